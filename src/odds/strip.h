/* Value iteration on a strip: every mover against sixteen other teams, one in each vector lane. */
#ifndef YUT_ODDS_STRIP_H
#define YUT_ODDS_STRIP_H

#include "base/vectors.h"
#include "rules/teams.h"

/* A line of a strip is one cache line. */
enum { STRIP = 16 };

/* Set in `occupied` for the finished team and for padding, which no live position has as its other
 * team. */
#define NEVER_LIVE (1U << 31)

typedef struct {
    _Alignas(64) float lanes[STRIP];
} yut_line;

/* A team's moves for each throw. Short lists repeat their first move, so loops need no count. */
typedef struct {
    uint16_t after[THROW_KINDS][MAX_MOVES];
} yut_successors;

/* A value is the mover's chance less a half, so a change of turn negates it and fresh memory is a
 * fair first guess. Pairs that are no live position hold 0. */
typedef struct {
    yut_teams teams;
    uint32_t side;   /* the teams, padded to whole strips */
    yut_line *cells; /* see yut_line_of */
    uint32_t *occupied;
    yut_successors *successors;
    yut_line *lines; /* scratch for a sweep */
    float chances[THROW_KINDS];
} yut_values;

/* The values of sixteen movers, from a multiple of sixteen on, against one other team. The lines of
 * sixteen other teams lie together: a sweep reads both along and across, and with plain rows half
 * of its time went on address translation. */
static inline float *yut_line_of(const yut_values *values, uint32_t other, uint32_t movers) {
    return values->cells[(size_t)(other / STRIP) * values->side + movers + other % STRIP].lanes;
}

/* For each team just moved to, what that move is worth. */
typedef struct {
    yut_line *staying; /* after a throw that keeps the turn; also the strip's new values */
    yut_line *passing; /* after one that does not */
} yut_strip_lines;

typedef struct {
    /* Computes the strip whose first other team is `first`. Reads the values, but writes none. */
    void (*compute)(const yut_values *values, uint32_t first, yut_strip_lines lines);
    /* Returns the largest difference from the strip's old values, and replaces them if asked. */
    float (*compare)(yut_values *values, uint32_t first, const yut_line *fresh, bool replace);
} yut_strip_kernel;

DECLARE_KERNEL(extern const yut_strip_kernel, yut_strips);

#endif
