/* A sound bound that follows one team exactly and the other only by the steps that its surviving
 * pieces can have spent. docs/board-check.md shows why no legal game breaks it. */
#ifndef YUT_CHECK_RELAXATION_H
#define YUT_CHECK_RELAXATION_H

#include "check/search.h"

/* Later on, nearly every position passes, so the tables would not repay their memory. */
enum { RELAXED_MOMENTS = 64 };

/* For each kept moment, team, turn and arrangement of that team: 0 if it cannot be reached, else
 * one more than the most steps that the other team can have spent. */
struct yut_relaxation {
    size_t moments;
    uint8_t allowance[];
};

/* Sets search->relaxation, and answers NO if that alone rules the question out. */
yut_answer yut_relax(yut_search *search);

static inline size_t yut_relaxation_row(size_t moment, uint32_t team, bool to_move) {
    return (moment * 2 + team) * 2 + to_move;
}

/* False only if no game can reach the position. */
static inline bool yut_relaxation_allows(const yut_search *search, yut_state state, size_t moment) {
    if (moment >= search->relaxation->moments) return true;
    const uint8_t *allowance = search->relaxation->allowance;
    const yut_formation_facts *facts = search->tables->facts;
    uint32_t count = search->tables->formations.count, turn = yut_state_turn(state);
    uint32_t mover = yut_state_mover(state), other = yut_state_other(state);
    return facts[other].need < allowance[yut_relaxation_row(moment, turn, true) * count + mover] &&
           facts[mover].need < allowance[yut_relaxation_row(moment, !turn, false) * count + other];
}

#endif
