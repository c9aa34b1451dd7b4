/* Beam search: a breadth-first search that keeps only the most promising states of each ply. It
 * finds most games quickly, but can never prove a NO. */
#ifndef YUT_CHECK_SEARCH_BEAM_H
#define YUT_CHECK_SEARCH_BEAM_H

#include "check/search/trail.h"

/* Keeps at most `width` positions at each ply. */
yut_answer yut_beam_search(yut_search *search, size_t width);

/* Plays every throw, keeping the `width` positions that look likeliest to last. Near the end it
 * prefers low `cost[team][formation]` instead, unless that is NULL. The trail may stop short. */
yut_trail yut_beam_forward(yut_search *search, size_t width, const uint8_t *const *cost);

#endif
