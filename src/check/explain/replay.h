/* A game that a search has found, as throws and moves. */
#ifndef YUT_CHECK_EXPLAIN_REPLAY_H
#define YUT_CHECK_EXPLAIN_REPLAY_H

#include "check/model/search.h"

/* Each array has room for the log's throws. */
typedef struct {
    yut_throw *throws;
    yut_move *moves;
    size_t throw_count, move_count;
} yut_replay;

/* Tells search->game, after a YES. */
void yut_replay_game(const yut_search *search, yut_replay *replay);

#endif
