/* The board check's rules with mistakes in them, for one or two pieces a team. */
#ifndef YUT_JUDGE_BOARD_RULES_H
#define YUT_JUDGE_BOARD_RULES_H

#include "judge/board/layout.h"
#include "judge/mistakes/slip.h"

/* Arrays by route leave index 0 unused. A set of pairs of routes has the bit `route_pair` for each.
 */
typedef struct {
    uint8_t to[1 + LANES][BOARD_PLACES][1 + MOST_STEPS];
    uint8_t index[1 + LANES][BOARD_PLACES]; /* steps from the start, or 0 off the route */
    bool has[MISTAKE_KINDS];
    int details;       /* of all its mistakes */
    bool keeps_routes; /* or else every piece counts as on the ring */
    uint16_t no_capture[BOARD_PLACES], no_stack[BOARD_PLACES]; /* pairs of routes */
    mistake misread[1 + MOST_STEPS]; /* by the throw's steps; `value` is what it counts as */
    winners_turn after_win;
    lost_piece after_capture;
    bool turns_on_landing;

    /* Squares whose pieces go unseen in the game, unseen on either board, and match nothing. */
    uint64_t unseen, ignored, unmatched[1 + LANES];
    bool ignores_team[2];

    int slip_count;
    mistake slips[MOST_MISTAKES];
} board_rules;

typedef struct {
    uint8_t at[2][MOST_PIECES], route[2][MOST_PIECES];
    uint8_t pieces, turn;
    uint8_t owed;       /* extra throws that the mover has saved up */
    uint8_t last_steps; /* kept only for REPEATS_LAST */
} board_state;

static inline uint16_t route_pair(int mover, int stander) {
    return (uint16_t)bit((mover - RING) * LANES + stander - RING);
}

mistake_list list_board_mistakes(void);

/* With no mistakes, these are the right rules. */
board_rules make_board_rules(const mistake *mistakes, int count);

board_state board_start(int pieces);
bool board_game_over(const board_rules *rules, const board_state *state);

/* The move of the mover's piece in `slot`, as a slip sees it. */
seen_move see_board_move(const board_rules *rules, const board_state *state, int slot, int steps);

/* Plays a throw with the mover's piece in `slot`. False if the rules forbid it. */
bool board_move(const board_rules *rules, board_state *state, int slot, int steps);

/* The pieces that stand on squares, in rising order. */
yut_board board_of(const board_state *state);

/* Under 2^56, and the same for either order of a team's pieces. It leaves out the turn. */
uint64_t board_state_key(const board_state *state);

#endif
