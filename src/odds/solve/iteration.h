/* Value iteration, a step at a time.
 *
 * There are two sweeps. The full one (rows.h) follows any rules. The fast one (strip.h) costs a
 * twentieth as much, but plays every turn as the contest does. Where that is right, a step is one
 * fast sweep.
 *
 * Elsewhere a step is a round of defect correction. It makes a full sweep, notes at each position
 * how far that differs from a fast one, and goes on with several fast ones, each corrected by that
 * difference. They only speed the way: it stops when a full sweep changes nothing, which is at the
 * solution and only there. */
#ifndef YUT_ODDS_SOLVE_ITERATION_H
#define YUT_ODDS_SOLVE_ITERATION_H

#include "odds/solve/rows.h"
#include "odds/solve/strip.h"
#include "odds/table/format.h"

typedef struct {
    yut_values values;
    yut_strips strips;
    yut_rows rows;   /* unless the fast sweep is exact */
    int fast_sweeps; /* in a step; fewer once they stop helping */
    double reported; /* progress so far, which must never go back */
} yut_iteration;

uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads);

/* False if the work failed. Free it either way. */
bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_header *game);
void yut_iteration_free(yut_iteration *iteration, yut_work *work);

/* Takes a step and, unless the work fails, records it in the header. */
void yut_iterate(yut_iteration *iteration, yut_work *work, yut_header *header);

/* The most that any value differs from what its successors give. */
float yut_residual(yut_iteration *iteration, yut_work *work);

/* The most that it may in a solved table. */
double yut_allowed_residual(const yut_header *game);

#endif
