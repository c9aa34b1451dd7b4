/* Every position's value in memory, and one sweep of value iteration over them. */
#ifndef YUT_ODDS_VALUES_H
#define YUT_ODDS_VALUES_H

#include "odds/strip.h"

static inline bool yut_is_game(int pieces, double flat) {
    return pieces >= 1 && pieces <= YUT_MAX_PIECES && flat > 0 && flat < 1;
}

/* For the values and for a sweep. */
uint64_t yut_values_memory(int pieces);

/* False if the work failed. Free them either way. */
bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces,
                     double flat);
void yut_values_free(yut_values *values, yut_work *work);

/* Makes every position even again. */
void yut_values_clear(yut_values *values);

/* The part of a stage's progress that one sweep stands for. */
typedef struct {
    const char *stage;
    double from, to;
} yut_progress_span;

/* Recomputes each value from its successors, and returns the largest change. Unless `replace` is
 * set, that change is only measured. The result does not depend on threads or vectors. */
float yut_values_sweep(yut_values *values, yut_work *work, bool replace, yut_progress_span span);

#endif
