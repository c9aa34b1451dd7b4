/* The steps that the exact search and the beam search share. Each fills the search's draft. */
#ifndef YUT_CHECK_SEARCH_STEPS_H
#define YUT_CHECK_SEARCH_STEPS_H

#include "check/model/search.h"

/* The state before the first move. */
void yut_draft_start(yut_search *search);

/* Every state at the last ply that shows the board. */
void yut_draft_goal(yut_search *search);

/* The successors of a layer's states, without repeats. */
void yut_draft_next(yut_search *search, const yut_layer *from);

/* Their predecessors, without repeats or states that a bound rules out. */
void yut_draft_previous(yut_search *search, const yut_layer *from);

/* False only if no legal game to the board has this state. */
bool yut_is_plausible(const yut_search *search, yut_state state);

#endif
