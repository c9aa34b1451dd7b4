/* A game's values with the sweep that suits its rules. */
#ifndef YUT_ODDS_ITERATION_H
#define YUT_ODDS_ITERATION_H

#include "odds/rows.h"
#include "odds/strip.h"

typedef struct {
    yut_values values;
    yut_strips strips;
    yut_rows rows; /* under any rules but the contest's */
} yut_iteration;

/* 0 for a game that cannot be solved. */
uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads);

/* False if the work failed. Free it either way. */
bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_rules *rules,
                        int pieces, double flat);
void yut_iteration_free(yut_iteration *iteration, yut_work *work);

/* Sets the sweep's values itself. A rough sweep is the contest's whatever the rules. It is far
 * cheaper, and the first few of them save a quarter of the others. */
float yut_iterate(yut_iteration *iteration, yut_sweep sweep, bool rough);
uint32_t yut_rough_sweeps(const yut_rules *rules);

/* A sweep that changes no value by more than this is the last. */
float yut_tolerance(const yut_rules *rules, int pieces);

/* How far a sweep's own rounding may move a value. */
float yut_sweep_rounding(const yut_rules *rules);

#endif
