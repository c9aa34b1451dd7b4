/* Prints the library's drawings of the two boards, and draws the sticks. */
#include "cli/render/draw.h"

#include <stdlib.h>

/* Prints what a yut_draw_* function writes. */
#define PRINT_DRAWING(draw, ...)                                                                   \
    do {                                                                                           \
        size_t room = draw(NULL, 0, __VA_ARGS__) + 1;                                              \
        char *drawn = require_memory(malloc(room));                                                \
        draw(drawn, room, __VA_ARGS__);                                                            \
        fputs(drawn, stdout);                                                                      \
        free(drawn);                                                                               \
    } while (0)

static yut_drawing for_terminal(void) {
    return (yut_drawing){use_colour() ? YUT_COLOURED_TEXT : YUT_PLAIN_TEXT, language,
                         .names = team_names()};
}

const char *bank_text(char *out, const yut_position *position) {
    yut_describe_bank(out, LINE_ROOM, language, position);
    return out;
}

void draw_board(const yut_board *board) {
    yut_drawing how = for_terminal();
    PRINT_DRAWING(yut_draw_board, &how, board);
}

void draw_position(const yut_position *position, const yut_move *last) {
    yut_drawing how = for_terminal();
    how.last = last;
    PRINT_DRAWING(yut_draw_position, &how, position);
}

void draw_choices(const yut_position *position, const yut_move *moves, size_t count) {
    yut_drawing how = for_terminal();
    how.choices = moves;
    how.choice_count = count;
    PRINT_DRAWING(yut_draw_position, &how, position);
}

void draw_dice(int pieces, const yut_dice_play *play, size_t played) {
    yut_drawing how = for_terminal();
    PRINT_DRAWING(yut_draw_dice, &how, pieces, play, played);
}

/* The round side of a stick is the one with crosses cut into it. */
void draw_sticks(unsigned flat_sides, const char *caption) {
    enum { STICK_ROWS = 3 };
    for (int row = 0; row < STICK_ROWS; row++) {
        printf("  ");
        for (int stick = 0; stick < YUT_STICKS; stick++)
            fputs(flat_sides >> stick & 1 ? "  | |" : "  (x)", stdout);
        if (row == STICK_ROWS / 2) printf("    %s", caption);
        putchar('\n');
    }
}
