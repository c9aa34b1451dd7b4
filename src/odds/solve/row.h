/* Value iteration on a row: every mover against one other formation, with every hand. */
#ifndef YUT_ODDS_SOLVE_ROW_H
#define YUT_ODDS_SOLVE_ROW_H

#include "base/vectors.h"
#include "odds/solve/hands.h"
#include "odds/solve/values.h"

/* A row holds each level in turn, in sixteen bits: choosing among moves loses nothing by that. A
 * level holds, for each mover, the lanes of each of its cores. */
static inline size_t yut_level_start(const yut_values *values, const yut_hands *hands, int level) {
    return (size_t)values->span * (size_t)(hands->first_core[level] * hands->cap.lanes);
}

typedef struct {
    const yut_values *values;
    const yut_hands *hands;
    uint32_t other;
    int16_t *row;
    const int16_t *captured[YUT_SQUARES]; /* the row after a capture on each of its squares */
    float *fresh;                         /* by mover, at the start of a turn */
    uint16_t *movers;                     /* scratch, one for each formation */
} yut_row_job;

/* Reads the values, but writes none. */
typedef void yut_row_kernel(const yut_row_job *job);
DECLARE_KERNEL(yut_row_kernel, yut_compute_row);

#endif
