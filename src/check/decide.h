/* Runs the stages in turn, each with more effort than the last, until one of them answers. */
#ifndef YUT_CHECK_DECIDE_H
#define YUT_CHECK_DECIDE_H

#include "check/search.h"

/* Always answers, unless the work fails. */
yut_answer yut_decide(yut_search *search, uint64_t replay_limit);

/* Gives up once search->effort passes `effort`, and never sweeps. */
yut_answer yut_try_to_decide(yut_search *search, uint64_t effort);

/* The width of a layer that costs about as much to expand as one throw costs to sweep. */
uint64_t yut_sweep_width(const yut_formations *formations);

#endif
