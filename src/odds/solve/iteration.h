/* Value iteration, a step at a time.
 *
 * Under the contest's rules a step is one sweep of strips. Under others a sweep of rows is needed,
 * which costs twenty times as much. So a step makes one, notes at each position how far it differs
 * from a sweep of strips, and goes on with several of those, each corrected by that difference. At
 * the solution, and only there, a sweep of rows changes nothing. */
#ifndef YUT_ODDS_SOLVE_ITERATION_H
#define YUT_ODDS_SOLVE_ITERATION_H

#include "odds/solve/rows.h"
#include "odds/solve/strip.h"
#include "odds/table/format.h"

typedef struct {
    yut_values values;
    yut_strips strips;
    yut_rows rows;   /* under any rules but the contest's */
    int fast_sweeps; /* in a step; fewer once they stop helping */
    double reported; /* progress so far, which must never go back */
} yut_iteration;

uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads);

/* False if the work failed. Free it either way. */
bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_header *game);
void yut_iteration_free(yut_iteration *iteration, yut_work *work);

/* Takes a step and, unless the work fails, records it in the header. */
void yut_iterate(yut_iteration *iteration, yut_work *work, yut_header *header);

/* The most that any value differs from what its successors give, and the most that it may in a
 * solved game. */
float yut_residual(yut_iteration *iteration, yut_work *work);
double yut_allowed_residual(const yut_header *game);

#endif
