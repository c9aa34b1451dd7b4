/* The board check's rules with mistakes in them, for one or two pieces a team. */
#ifndef YUT_MODELS_BOARD_RULES_H
#define YUT_MODELS_BOARD_RULES_H

#include "judge/models/mistake.h"

/* Two routes cross at the centre. TWIN is the centre on the route that leaves it by the shortcut,
 * so that each place has one arrow out. */
enum { CENTRE = 22, TWIN = YUT_FINISHED + 1, BOARD_PLACES };

typedef struct {
    uint8_t to[BOARD_PLACES][MOST_STEPS];
    uint64_t kinds;                /* a bit for each mistake_kind present */
    uint64_t no_capture, no_stack; /* a bit for each square */
    winners_turn after_win;
} board_rules;

typedef struct {
    uint8_t at[2][MOST_PIECES];
    uint8_t pieces, turn;
    uint8_t owed; /* extra throws that the mover has saved up */
} board_state;

static inline int real_place(int place) {
    return place == TWIN ? CENTRE : place;
}

static inline bool board_has(const board_rules *rules, mistake_kind kind) {
    return rules->kinds & bit(kind);
}

mistake_list list_board_mistakes(void);

/* With no mistakes, these are the right rules. */
board_rules make_board_rules(const mistake *mistakes, int count);

board_state board_start(int pieces);
bool board_game_over(const board_rules *rules, const board_state *state);

/* Plays a throw with the mover's piece in `slot`. False if the rules forbid it. */
bool board_move(const board_rules *rules, board_state *state, int slot, int steps);

/* The pieces that stand on squares, in rising order. */
yut_board board_of(const board_state *state);

#endif
