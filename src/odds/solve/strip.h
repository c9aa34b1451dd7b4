/* The fast sweep, which plays each throw at once, as the contest does. It works on a strip:
 * every mover against sixteen other formations, one in each vector lane. */
#ifndef YUT_ODDS_SOLVE_STRIP_H
#define YUT_ODDS_SOLVE_STRIP_H

#include "base/vectors.h"
#include "odds/solve/sweep.h"

/* The contest has no Backdo. */
enum { CONTEST_KINDS = YUT_MO + 1 };

typedef struct {
    yut_line *lines; /* scratch */
    float chances[CONTEST_KINDS];
} yut_strips;

uint64_t yut_strips_memory(const yut_rules *rules, int pieces);

/* False if the work failed. Free them either way. */
bool yut_strips_init(yut_strips *strips, yut_work *work, const yut_values *values, double flat);
void yut_strips_free(yut_strips *strips, yut_work *work);

float yut_strips_sweep(const yut_strips *strips, const yut_sweep *sweep);

/* For each formation just moved to, what that move is worth. */
typedef struct {
    yut_line *staying; /* after a throw that keeps the turn; also the strip's new values */
    yut_line *passing; /* after one that does not */
} yut_strip_lines;

typedef struct {
    /* Computes the strip whose first other formation is `first`. Reads the values, but writes none.
     */
    void (*compute)(const yut_values *values, const yut_strips *strips, uint32_t first,
                    yut_strip_lines lines);
    /* Returns the largest difference from the strip's old values. */
    float (*compare)(yut_values *values, uint32_t first, const yut_line *fresh,
                     yut_sweep_mode mode);
} yut_strip_kernel;

DECLARE_KERNEL(extern const yut_strip_kernel, yut_strip_code);

#endif
