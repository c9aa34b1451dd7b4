/* Draws the board as an SVG picture, with the notes under it. */
#include "base/macros.h"
#include "text/write.h"
#include "view/scene.h"

enum { MARGIN = 12, SIDE = YUT_GRID + 2 * MARGIN, LINE_HEIGHT = 9, ZOOM = 2 };

#define PAPER "#faf4e6"
#define INK "#4a4036"
static const char *const TEAM_COLOURS[] = {"#b8372b", "#1f5f9e", "#2c7040", "#7a3f94"};

/* A note may hold a team's name, which must stay text. */
static void write_escaped(yut_text *text, const char *words) {
    for (; *words; words++) {
        if (*words == '<' || *words == '>' || *words == '&')
            ADD_MESSAGE(text, "&#{0};", NUMBER(*words));
        else
            yut_text_add(text, (unsigned char)*words < ' ' ? " " : words, 1);
    }
}

/* Also counts the lines that meet on each square. */
static void write_lines(yut_text *text, int meeting[YUT_SQUARES]) {
    yut_segment lines[2 * YUT_SQUARES];
    size_t count = yut_board_lines(yut_rules_family(), lines, COUNT_OF(lines));
    yut_text_string(text, "<path d=\"");
    for (size_t i = 0; i < count; i++) {
        yut_point from = yut_square_point(lines[i].from), to = yut_square_point(lines[i].to);
        ADD_MESSAGE(text, "M{0} {1}L{2} {3}", NUMBER(from.x), NUMBER(from.y), NUMBER(to.x),
                    NUMBER(to.y));
        meeting[lines[i].from]++;
        meeting[lines[i].to]++;
    }
    yut_text_string(text, "\" stroke=\"" INK "\" stroke-width=\".6\"/>");
}

static void write_square(yut_text *text, int square, const yut_scene_square *shown,
                         bool is_junction) {
    yut_point point = yut_square_point(square);
    bool taken = *shown->pieces;
    const char *radius = taken ? "7" : "5.5";
    ADD_MESSAGE(text,
                "<circle cx=\"{0}\" cy=\"{1}\" r=\"{2}\" fill=\"{3}\" stroke=\"" INK "\""
                " stroke-width=\".6\"/>"
                "<text x=\"{0}\" y=\"{1}\" dy=\".35em\" text-anchor=\"middle\" {4}>{5}</text>",
                NUMBER(point.x), NUMBER(point.y), is_junction ? "8" : radius,
                taken ? TEAM_COLOURS[shown->team] : PAPER,
                taken ? "fill=\"#fff\" font-size=\"7\" font-weight=\"bold\"" : "font-size=\"5.5\"",
                taken ? shown->pieces : NUMBER(square));
}

static void write_note(yut_text *text, int line, const char *colour, const char *words) {
    ADD_MESSAGE(text, "<text x=\"-8\" y=\"{0}\" font-size=\"6.5\" fill=\"{1}\">",
                NUMBER(YUT_GRID + (line + 2) * LINE_HEIGHT), colour);
    write_escaped(text, words);
    yut_text_string(text, "</text>");
}

void yut_scene_as_svg(yut_text *text, const yut_scene *scene) {
    int height = SIDE + LINE_HEIGHT * (scene->turn.count + scene->teams.count);
    int meeting[YUT_SQUARES] = {0};
    ADD_MESSAGE(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{0} -{0} {1} {2}\""
                " width=\"{3}\" height=\"{4}\" font-family=\"sans-serif\" fill=\"" INK "\">"
                "<rect x=\"-{0}\" y=\"-{0}\" width=\"{1}\" height=\"{2}\" rx=\"4\""
                " fill=\"" PAPER "\"/>",
                NUMBER(MARGIN), NUMBER(SIDE), NUMBER(height), NUMBER(ZOOM * SIDE),
                NUMBER(ZOOM * height));
    write_lines(text, meeting);
    for (int square = 0; square < YUT_SQUARES; square++)
        write_square(text, square, &scene->squares[square], meeting[square] > 2);
    for (int i = 0; i < scene->turn.count; i++) write_note(text, i, INK, scene->turn.lines[i]);
    for (int i = 0; i < scene->teams.count; i++)
        write_note(text, scene->turn.count + i, TEAM_COLOURS[i], scene->teams.lines[i]);
    yut_text_string(text, "</svg>");
}
