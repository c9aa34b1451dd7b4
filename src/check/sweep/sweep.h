/* The sweep: a breadth-first search on bit matrices, which follows a link from every state at once.
 * The time for a link is bounded, whatever the log. */
#ifndef YUT_CHECK_SWEEP_SWEEP_H
#define YUT_CHECK_SWEEP_SWEEP_H

#include "check/sweep/wiring.h"

typedef struct {
    yut_search *search;
    yut_bit_layer now;
    yut_wiring movers, others;
    yut_tile *scratch; /* for each thread: a tile and a column */
} yut_matrix_sweep;

/* What sweeping one ply takes, or a whole timeline. */
typedef struct {
    uint64_t effort;    /* the states that a search produces in as much time */
    uint64_t ply_bytes; /* for the largest ply; the sweep holds up to two plies at once */
} yut_matrix_sweep_cost;

/* At the worst, were every state to be kept. It includes the relaxation's effort. */
uint64_t yut_full_sweep_effort(const yut_search *search);

/* The rest need a relaxed search. */
yut_matrix_sweep_cost yut_measure_ply(const yut_search *search, size_t ply);
yut_matrix_sweep_cost yut_measure_sweep(const yut_search *search);

/* False if the work failed; free it either way. Load `now` before running it. */
bool yut_matrix_sweep_init(yut_matrix_sweep *sweep, yut_search *search);
void yut_matrix_sweep_free(yut_matrix_sweep *sweep);

/* Plays on to `ply`. False if the work failed. */
bool yut_matrix_sweep_run(yut_matrix_sweep *sweep, size_t ply, const char *stage);

#endif
