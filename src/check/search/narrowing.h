/* Chooses the states that a beam search keeps. Each function cuts the search's draft, whose
 * states are at `ply`, down to `width`. */
#ifndef YUT_CHECK_SEARCH_NARROWING_H
#define YUT_CHECK_SEARCH_NARROWING_H

#include "check/model/search.h"

/* Prefers states that look like those of `guide`, which may be empty. Beyond that it prefers pieces
 * that have travelled least: those outlast a long log, and are the easiest to reach. */
void yut_narrow(yut_search *search, size_t ply, size_t width, const yut_layer *guide,
                bool forwards);

/* Prefers low `cost[team][formation]`. */
void yut_narrow_by_cost(yut_search *search, size_t ply, size_t width, const uint8_t *const *cost);

#endif
