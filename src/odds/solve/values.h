/* Every start of a turn, with its value, in memory. */
#ifndef YUT_ODDS_SOLVE_VALUES_H
#define YUT_ODDS_SOLVE_VALUES_H

#include "odds/solve/successors.h"

/* So many values are one cache line. */
enum { STRIP = 16 };

/* Stands in `occupied` for a formation that no live position has: the finished one, padding, and
 * any that the rules cannot give. It is two bits, so that it never looks like a capture's square.
 */
#define NEVER_LIVE (3U << 30)

typedef struct {
    _Alignas(64) float lanes[STRIP];
} yut_line;

/* A value is the mover's chance less a half, so a change of turn negates it and fresh memory is a
 * fair first guess. Pairs that are no live position hold 0. */
typedef struct {
    yut_formations formations;
    yut_successors successors;
    uint32_t span;
    yut_line *cells; /* see yut_line_of */
    uint32_t *occupied;
    int16_t *corrections; /* laid out like the cells, or NULL; see iteration.h */
} yut_values;

/* The formations, padded to whole lines. */
uint32_t yut_span(const yut_rules *rules, int pieces);

/* The values of sixteen movers, from a multiple of sixteen on, against one other formation. The
 * lines of sixteen other formations lie together: a sweep reads both along and across, and with
 * plain rows half of its time went on address translation. */
static inline float *yut_line_of(const yut_values *values, uint32_t other, uint32_t movers) {
    return values->cells[(size_t)(other / STRIP) * values->span + movers + other % STRIP].lanes;
}

static inline float *yut_value_of(const yut_values *values, uint32_t mover, uint32_t other) {
    return yut_line_of(values, other, mover / STRIP * STRIP) + mover % STRIP;
}

static inline int16_t *yut_corrections_of(const yut_values *values, const float *line) {
    return values->corrections + (line - values->cells->lanes);
}

static inline bool yut_is_live(const yut_values *values, uint32_t mover, uint32_t other) {
    uint32_t own = values->occupied[mover], others = values->occupied[other];
    return !(own & others) && !((own | others) & NEVER_LIVE);
}

uint64_t yut_values_memory(const yut_rules *rules, int pieces);

/* False if the work failed. Free them either way. */
bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces);
void yut_values_free(yut_values *values, yut_work *work);

/* Makes every position even again. */
void yut_values_clear(yut_values *values);

/* Replaces each value by the target that a sweep has left in its correction's place. */
void yut_values_take_targets(yut_values *values);

#endif
