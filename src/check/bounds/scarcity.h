/* A sound bound on the log's rarest throws: are there enough of them for both teams' pieces? */
#ifndef YUT_CHECK_BOUNDS_SCARCITY_H
#define YUT_CHECK_BOUNDS_SCARCITY_H

#include "check/model/search.h"

/* Answers NO or nothing. The search must have a board. */
yut_answer yut_share_scarce_throws(yut_search *search);

#endif
