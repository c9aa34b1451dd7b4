/* A position is a plain value inside the library, so solvers may copy it by assignment. */
#ifndef YUT_RULES_POSITION_H
#define YUT_RULES_POSITION_H

#include "rules/board.h"

struct yut_position {
    const yut_rules *rules;
    int pieces;
    yut_side sides[2];
    yut_team turn;
    bool move_due;
    yut_throw thrown; /* when a move is due */
};

yut_position yut_position_start(const yut_rules *rules, int pieces);

/* The moves that `thrown` would allow, whether or not it has been thrown. */
size_t yut_moves_for(const yut_position *position, yut_throw thrown, yut_move moves[MAX_MOVES]);

/* The position after a move that yut_moves_for listed. */
yut_position yut_position_after(const yut_position *position, const yut_move *move);

#endif
