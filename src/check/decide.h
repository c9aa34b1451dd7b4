/* Runs the stages in turn, each with more effort than the last, until one of them answers. */
#ifndef YUT_CHECK_DECIDE_H
#define YUT_CHECK_DECIDE_H

#include "check/model/search.h"

/* Always answers for a whole timeline, unless the work fails. */
yut_answer yut_decide(yut_search *search, uint64_t replay_limit);

/* Gives up once search->effort passes `effort`. A partial timeline never gets a NO. */
yut_answer yut_try_to_decide(yut_search *search, uint64_t effort);

#endif
