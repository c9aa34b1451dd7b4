/* Each formation's moves, in the shape that the sweeps' kernels want: the same number for every
 * throw, and only a few different numbers, so that their loops can be unrolled. */
#ifndef YUT_ODDS_SOLVE_SUCCESSORS_H
#define YUT_ODDS_SOLVE_SUCCESSORS_H

#include "rules/formations.h"

/* A formation with no piece on the board has one move for each throw, and no other has so few: the
 * rest have 3, 4, 5 or the most, which are those of four pieces on all three squares with two ways.
 */
enum { SUCCESSORS_IF_EMPTY = 1, FEWEST_SUCCESSORS = 3, MOST_SUCCESSORS = 7 };

/* The formation that one move leads to, for each throw. */
typedef uint16_t yut_after_each_throw[THROW_KINDS];

/* Formation f's moves are after[first[f]] up to after[first[f + 1]]. A throw that has fewer moves
 * repeats its first. */
typedef struct {
    uint32_t *first;
    yut_after_each_throw *after;
} yut_successors;

static inline int yut_successor_count(const yut_successors *successors, size_t formation) {
    return (int)(successors->first[formation + 1] - successors->first[formation]);
}

static inline yut_after_each_throw *yut_successors_of(const yut_successors *successors,
                                                      size_t formation) {
    return successors->after + successors->first[formation];
}

/* A failure is left in the work's status. Free them either way. */
void yut_successors_init(yut_successors *successors, yut_work *work,
                         const yut_formations *formations);
void yut_successors_free(yut_successors *successors, yut_work *work);

#endif
