/* A faster sweep for the contest's own size of case: one or two pieces, and no choice of throw. */
#ifndef YUT_CHECK_SWEEP_SMALL_H
#define YUT_CHECK_SWEEP_SMALL_H

#include "check/search/exact.h"

/* It applies if the formations fit one tile, every ply is one move with a known throw, and the
 * question has a board and wants no game. */
bool yut_small_sweep_applies(const yut_search *search);

/* Crosses the gap between the exact search's two ends. Always answers, unless the work fails. */
yut_answer yut_small_sweep(yut_exact *exact);

#endif
