/* A sound bound for a board that fails on one stretch of its log, whatever went before. */
#ifndef YUT_CHECK_SWEEP_WINDOW_H
#define YUT_CHECK_SWEEP_WINDOW_H

#include "check/search/exact.h"

/* Sweeps as many plies around search->hardest_ply as `effort` pays for. Answers NO or nothing. The
 * search must be relaxed. */
yut_answer yut_sweep_window(const yut_exact *exact, uint64_t effort);

#endif
