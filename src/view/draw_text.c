/* Draws the two boards in letters, on a canvas of fixed width with notes to its right. */
#include "base/macros.h"
#include "text/write.h"
#include "view/scene.h"

#include <stdio.h>
#include <string.h>

enum { BOARD_ROWS = 7, DICE_ROWS = 9, MOST_ROWS = 2 * MOST_NOTES };
enum { LAST_COLUMN = 40, MARGIN = 5, WIDTH = MARGIN + LAST_COLUMN + 8, NOTE_COLUMN = WIDTH + 1 };
enum { LABEL_ROOM = 32 };

/* Each team has its own ink, from TEAM_INK on. */
typedef enum { FAINT, PLAIN, MARK, TEAM_INK } ink;
static const char *const INK_CODES[] = {"\033[0;2m",    "\033[0m",      "\033[0;1;33m",
                                        "\033[0;1;31m", "\033[0;1;36m", "\033[0;1;32m",
                                        "\033[0;1;35m"};

typedef struct {
    int rows; /* of the board */
    char letters[MOST_ROWS][NOTE_COLUMN];
    ink inks[MOST_ROWS][NOTE_COLUMN];
} canvas;

static int scale(int coordinate, int last) {
    return (coordinate * last + YUT_GRID / 2) / YUT_GRID;
}

static void put_at(canvas *page, int row, int column, const char *label, ink colour) {
    for (int i = 0; label[i] && column + i < WIDTH; i++) {
        page->letters[row][column + i] = label[i];
        page->inks[row][column + i] = colour;
    }
}

/* Centres a label on a point. The star of a piece that has just moved hangs over. */
static void put(canvas *page, yut_point point, const char *label, ink colour) {
    int column = MARGIN + scale(point.x, LAST_COLUMN) - (int)strcspn(label, "*") / 2;
    put_at(page, scale(point.y, page->rows - 1), column, label, colour);
}

static void put_number(canvas *page, yut_point point, int number, bool just_left) {
    char label[LABEL_ROOM];
    snprintf(label, sizeof label, just_left ? "(%d)" : "%d", number);
    put(page, point, label, just_left ? PLAIN : FAINT);
}

static void put_pieces(canvas *page, yut_point point, const char *pieces, yut_team team,
                       bool just_moved) {
    char label[LABEL_ROOM];
    snprintf(label, sizeof label, "[%s]%s", pieces, just_moved ? "*" : "");
    put(page, point, label, (ink)(TEAM_INK + team));
}

/* A mark follows whatever is drawn on its square, or joins the marks already there. False if it
 * would hide another square. */
static bool put_mark(canvas *page, yut_point point, size_t number) {
    int row = scale(point.y, page->rows - 1), column = MARGIN + scale(point.x, LAST_COLUMN);
    const char *letters = page->letters[row];
    while (letters[column]) column++;
    bool joins = letters[column - 1] == '>';
    char label[LABEL_ROOM];
    int end = column - joins + snprintf(label, sizeof label, joins ? ",%zu>" : "<%zu>", number);
    for (int at = column; at <= end; at++)
        if (at > WIDTH || letters[at]) return false;
    put_at(page, row, column - joins, label, MARK);
    return true;
}

static void write_row(yut_text *text, const canvas *page, int row, const char *note, bool colour) {
    int width = NOTE_COLUMN;
    while (!*note && width > 0 && !page->letters[row][width - 1]) width--;
    ink current = PLAIN;
    for (int column = 0; column < width; column++) {
        const char *letter = &page->letters[row][column];
        if (colour && *letter && page->inks[row][column] != current) {
            current = page->inks[row][column];
            yut_text_string(text, INK_CODES[current]);
        }
        yut_text_add(text, *letter ? letter : " ", 1);
    }
    if (current != PLAIN) yut_text_string(text, INK_CODES[PLAIN]);
    yut_text_string(text, note);
    yut_text_string(text, "\n");
}

/* One set of notes starts at the top, and the other ends at the bottom. */
static void write_canvas(yut_text *text, const canvas *page, const yut_notes *top,
                         const yut_notes *bottom, const yut_drawing *how) {
    int rows = MAX(page->rows, top->count + bottom->count), bottom_start = rows - bottom->count;
    for (int row = 0; row < rows; row++) {
        const char *note = "";
        if (row < top->count) note = top->lines[row];
        if (row >= bottom_start) note = bottom->lines[row - bottom_start];
        write_row(text, page, row, note, how->medium == YUT_COLOURED_TEXT);
    }
}

/* Lists under the board the choices that land on `place` and have no mark on it. */
static void write_unmarked(yut_text *text, const yut_drawing *how, int place,
                           size_t first_unmarked) {
    bool started = false;
    for (size_t i = first_unmarked; i < how->choice_count; i++) {
        if (how->choices[i].to != place) continue;
        const char *off_board = place == YUT_WAITING ? "board.waiting" : "board.finished";
        const char *name =
            place < YUT_SQUARES ? NUMBER(place) : yut_message(how->language, off_board);
        ADD_MESSAGE(text, started ? ",{1}" : "    {0}<{1}", name, NUMBER(i + 1));
        started = true;
    }
    if (started) yut_text_string(text, ">\n");
}

/* Returns the index of the first choice for this place that found no room on the board. */
static size_t mark_choices(canvas *page, const yut_drawing *how, int place) {
    if (place >= YUT_SQUARES) return 0;
    size_t i = 0;
    while (i < how->choice_count &&
           (how->choices[i].to != place || put_mark(page, yut_square_point(place), i + 1)))
        i++;
    return i;
}

void yut_scene_as_text(yut_text *text, const yut_scene *scene, const yut_drawing *how) {
    canvas page = {.rows = BOARD_ROWS};
    const yut_move *last = how->last;
    for (int square = 0; square < YUT_SQUARES; square++) {
        const yut_scene_square *shown = &scene->squares[square];
        yut_point point = yut_square_point(square);
        if (*shown->pieces)
            put_pieces(&page, point, shown->pieces, shown->team, last && last->to == square);
        else
            put_number(&page, point, square, last && last->from == square);
    }
    size_t first_unmarked[YUT_FINISHED + 1];
    for (int place = 0; place <= YUT_FINISHED; place++)
        first_unmarked[place] = mark_choices(&page, how, place);
    write_canvas(text, &page, &scene->turn, &scene->teams, how);
    for (int place = 0; place <= YUT_FINISHED; place++)
        write_unmarked(text, how, place, first_unmarked[place]);
}

static void put_dice_square(canvas *page, int square, int piece, const yut_dice_move *last) {
    yut_point point = yut_dice_square_point(square);
    const char label[] = {'#', (char)('0' + piece), '\0'};
    if (piece)
        put_pieces(page, point, label, YUT_TEAM_A, last && last->to == square);
    else
        put_number(page, point, yut_dice_square_points(square), last && last->from == square);
}

size_t yut_draw_dice(char *out, size_t room, const yut_drawing *how, int pieces,
                     const yut_dice_play *play, size_t played) {
    canvas page = {.rows = DICE_ROWS};
    int piece_on[YUT_DICE_GOAL + 1] = {0}, entered = 0, finished = 0;
    const yut_dice_move *last = NULL;
    for (size_t i = 0; i < played; i++) {
        last = &play->moves[i];
        piece_on[last->from] = 0;
        piece_on[last->to] = last->piece;
        entered += last->from == YUT_DICE_START;
        finished += last->to == YUT_DICE_GOAL;
    }
    for (int square = YUT_DICE_START + 1; square < YUT_DICE_GOAL; square++)
        put_dice_square(&page, square, piece_on[square], last);
    yut_notes none = {0}, off_board = {0};
    if (pieces)
        ADD_NOTE(&off_board, how->language, "board.dice-off", NUMBER(pieces - entered),
                 NUMBER(finished));
    yut_text text = yut_text_start(out, room, how->language);
    write_canvas(&text, &page, &none, &off_board, how);
    return text.length;
}
