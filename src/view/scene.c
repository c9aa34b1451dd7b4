/* Decides what the drawing of a position or a board shows. */
#include "view/scene.h"

#include "text/write.h"
#include "view/fields.h"

#include <stdio.h>
#include <string.h>

enum { LABEL_ROOM = NOTE_ROOM / 2 };

/* The board shows letters, so a team's name goes beside its letter: "A (Mum)". */
#define TEAM_LABEL(how, team) team_label((char[LABEL_ROOM]){0}, how, team)
static const char *team_label(char *out, const yut_drawing *how, yut_team team) {
    const char *letter = yut_team_name(NULL, team), *name = yut_team_name(how->names, team);
    if (!*name || strcmp(name, letter) == 0) return letter;
    int length = snprintf(out, LABEL_ROOM, "%s (%s)", letter, name);
    return length < LABEL_ROOM ? out : letter;
}

static void add_pieces(yut_scene_square *square, yut_team team, int count) {
    if (!count) return;
    size_t used = strlen(square->pieces);
    if (!used) square->team = team;
    yut_text label = yut_text_start(square->pieces + used, PIECES_ROOM - used, YUT_ENGLISH);
    yut_text_string(&label, yut_team_name(NULL, team));
    if (count > 1) yut_text_string(&label, NUMBER(count));
}

size_t yut_describe_bank(char *out, size_t room, yut_language language,
                         const yut_position *position) {
    yut_text text = yut_text_start(out, room, language);
    for (int i = 0; i < BANK_KINDS; i++) {
        int held = yut_position_banked(position, yut_bank_order[i]);
        if (!held) continue;
        if (text.length) yut_text_string(&text, ", ");
        yut_text_string(&text, yut_throw_name(language, yut_bank_order[i]));
        if (held > 1) ADD_MESSAGE(&text, " x{0}", NUMBER(held));
    }
    return text.length;
}

static void note_turn(yut_notes *notes, const yut_drawing *how, const yut_position *position) {
    yut_team team = yut_position_turn(position);
    const char *key = yut_position_throw_due(position) ? "board.to-throw" : "board.to-move";
    if (yut_position_over(position, &team)) key = "board.won";
    ADD_NOTE(notes, how->language, key, TEAM_LABEL(how, team));
}

/* Without a bank, the one throw in hand is worth a note only if nothing else tells the turn. */
static void note_hand(yut_notes *notes, const yut_drawing *how, const yut_position *position) {
    char bank[NOTE_ROOM];
    const char *team = TEAM_LABEL(how, yut_position_turn(position));
    bool banks = yut_rules_has(yut_position_rules(position), YUT_RULE_BANK);
    bool tells_bank =
        yut_describe_bank(bank, sizeof bank, how->language, position) && (banks || how->tells_turn);
    int owed = yut_position_owed(position);
    if (tells_bank) ADD_NOTE(notes, how->language, "board.bank", team, bank);
    if (owed > 1 || (owed && tells_bank))
        ADD_NOTE(notes, how->language, "board.owed", team, NUMBER(owed));
}

static void note_memories(yut_notes *notes, const yut_drawing *how, const yut_position *position) {
    for (int square = 0; square < YUT_SQUARES; square++) {
        int came_from = yut_position_came_from(position, square);
        if (came_from != YUT_NO_MEMORY)
            ADD_NOTE(notes, how->language, "board.memory", NUMBER(square), NUMBER(came_from));
    }
}

static size_t draw(char *out, size_t room, const yut_drawing *how, const yut_scene *scene) {
    yut_text text = yut_text_start(out, room, how->language);
    if (how->medium == YUT_SVG)
        yut_scene_as_svg(&text, scene);
    else
        yut_scene_as_text(&text, scene, how);
    return text.length;
}

size_t yut_draw_position(char *out, size_t room, const yut_drawing *how,
                         const yut_position *position) {
    yut_scene scene = {0};
    if (how->tells_turn) note_turn(&scene.turn, how, position);
    note_hand(&scene.turn, how, position);
    note_memories(&scene.turn, how, position);
    for (yut_team team = YUT_TEAM_A; (int)team < yut_position_teams(position); team++) {
        for (int square = 0; square < YUT_SQUARES; square++)
            add_pieces(&scene.squares[square], team, yut_position_count(position, team, square));
        ADD_NOTE(&scene.teams, how->language, "board.off", TEAM_LABEL(how, team),
                 NUMBER(yut_position_count(position, team, YUT_WAITING)),
                 NUMBER(yut_position_count(position, team, YUT_FINISHED)));
    }
    return draw(out, room, how, &scene);
}

static int count_on(const yut_board *board, yut_team team, int square) {
    int count = 0;
    for (int i = 0; i < board->count[team] && i < YUT_MAX_PIECES; i++)
        count += board->squares[team][i] == square;
    return count;
}

size_t yut_draw_board(char *out, size_t room, const yut_drawing *how, const yut_board *board) {
    yut_scene scene = {0};
    for (yut_team team = YUT_TEAM_A; board && team <= YUT_TEAM_B; team++)
        for (int square = 0; square < YUT_SQUARES; square++)
            add_pieces(&scene.squares[square], team, count_on(board, team, square));
    return draw(out, room, how, &scene);
}
