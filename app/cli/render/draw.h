/* The two boards in plain text. Colour is only ever added to what the letters already say. */
#ifndef YUT_CLI_RENDER_DRAW_H
#define YUT_CLI_RENDER_DRAW_H

#include "cli/io/output.h"

/* NULL draws the empty board. */
void draw_board(const yut_board *board);

/* `last`, which may be NULL, is the move to mark. */
void draw_position(const yut_position *position, const yut_move *last);

/* Marks where each move would land with its number, from 1. */
void draw_choices(const yut_position *position, const yut_move *moves, size_t count);

/* `flat_sides` is as yut_toss gives it. */
void draw_sticks(unsigned flat_sides, const char *caption);

/* The dice board after the first `played` moves of `play`, which may be NULL if there are none. */
void draw_dice(int pieces, const yut_dice_play *play, size_t played);

/* "Yut x2, Gae"; empty for an empty bank. */
#define BANK_TEXT(position) bank_text((char[LINE_ROOM]){0}, position)
const char *bank_text(char *out, const yut_position *position);

#endif
