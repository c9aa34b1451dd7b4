/* Value iteration on a strip: every mover against sixteen other formations, one in each vector
 * lane. */
#ifndef YUT_ODDS_STRIP_H
#define YUT_ODDS_STRIP_H

#include "base/vectors.h"
#include "rules/formations.h"

/* A line of a strip is one cache line. */
enum { STRIP = 16 };

/* The contest has five throws, and each piece has one way to go. */
enum { CONTEST_KINDS = YUT_MO + 1, CONTEST_STEPS = YUT_MAX_PIECES };

/* Set in `occupied` for the finished formation and for padding, which no live position has as its
 * other formation. */
#define NEVER_LIVE (1U << 31)

typedef struct {
    _Alignas(64) float lanes[STRIP];
} yut_line;

/* A formation's moves for each throw. Short lists repeat their first move, so loops need no count.
 */
typedef struct {
    uint16_t after[CONTEST_KINDS][CONTEST_STEPS];
} yut_successors;

/* A value is the mover's chance less a half, so a change of turn negates it and fresh memory is a
 * fair first guess. Pairs that are no live position hold 0. */
typedef struct {
    yut_formations formations;
    uint32_t span;   /* the formations, padded to whole strips */
    yut_line *cells; /* see yut_line_of */
    uint32_t *occupied;
    yut_successors *successors;
    yut_line *lines; /* scratch for a sweep */
    float chances[CONTEST_KINDS];
} yut_values;

/* The values of sixteen movers, from a multiple of sixteen on, against one other formation. The
 * lines of sixteen other formations lie together: a sweep reads both along and across, and with
 * plain rows half of its time went on address translation. */
static inline float *yut_line_of(const yut_values *values, uint32_t other, uint32_t movers) {
    return values->cells[(size_t)(other / STRIP) * values->span + movers + other % STRIP].lanes;
}

/* For each formation just moved to, what that move is worth. */
typedef struct {
    yut_line *staying; /* after a throw that keeps the turn; also the strip's new values */
    yut_line *passing; /* after one that does not */
} yut_strip_lines;

typedef struct {
    /* Computes the strip whose first other formation is `first`. Reads the values, but writes none.
     */
    void (*compute)(const yut_values *values, uint32_t first, yut_strip_lines lines);
    /* Returns the largest difference from the strip's old values, and replaces them if asked. */
    float (*compare)(yut_values *values, uint32_t first, const yut_line *fresh, bool replace);
} yut_strip_kernel;

DECLARE_KERNEL(extern const yut_strip_kernel, yut_strips);

#endif
