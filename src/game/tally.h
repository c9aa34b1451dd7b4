/* Adds up how one player of a match did, game by game. */
#ifndef YUT_GAME_TALLY_H
#define YUT_GAME_TALLY_H

#include "rules/position.h"

#include <yut/players.h>

/* Starts as all zeros. */
typedef struct {
    yut_standing standing;
    yut_position positions[YUT_WORST_MOVES]; /* those that the standing points to */
    double shares, squared_shares;           /* the sums of each game's share without luck */
} yut_tally;

/* Keeps a move if it is among the worst so far, and its position is new. */
void yut_tally_costly_move(yut_tally *tally, yut_costly_move move);

/* Adds the tally of a single game. */
void yut_tally_add(yut_tally *whole, const yut_tally *game);

/* Sets the standing's share and margin. */
void yut_tally_finish(yut_tally *tally, uint64_t games);

#endif
