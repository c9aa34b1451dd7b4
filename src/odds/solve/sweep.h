/* A sweep is one pass of value iteration: it recomputes every value from its successors, and
 * returns the largest change. Its result does not depend on threads or vectors. */
#ifndef YUT_ODDS_SOLVE_SWEEP_H
#define YUT_ODDS_SOLVE_SWEEP_H

#include "odds/solve/values.h"

/* What a sweep does with each value that it computes. iteration.h explains the corrections. */
typedef enum {
    MEASURE,        /* only compares it with the old one */
    REPLACE,        /* stores it, with any correction added */
    SET_TARGET,     /* keeps it in the correction's place */
    SET_CORRECTION, /* subtracts it from the target kept there, which leaves the correction */
} yut_sweep_mode;

typedef struct {
    yut_values *values;
    yut_work *work;
    yut_sweep_mode mode;
    const char *stage;
    double from, to; /* the part of the stage's progress that it stands for */
} yut_sweep;

/* Reports that the share `done` of the sweep is done. False once the work is cancelled. */
static inline bool yut_sweep_continues(const yut_sweep *sweep, double done) {
    return yut_work_continues(sweep->work, sweep->stage,
                              sweep->from + (sweep->to - sweep->from) * done);
}

#endif
