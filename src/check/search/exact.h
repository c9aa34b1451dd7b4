/* The exact search: every line of play, breadth first, from both ends of the game to the middle. */
#ifndef YUT_CHECK_SEARCH_EXACT_H
#define YUT_CHECK_SEARCH_EXACT_H

#include "check/search/trail.h"

typedef struct {
    yut_trail forward, backward;
    uint64_t expanded; /* states, so far */
} yut_exact;

yut_exact yut_exact_start(yut_search *search);
void yut_exact_free(yut_exact *exact);

/* Goes on until it has an answer, or until the next step would pass `limit` states expanded. */
yut_answer yut_exact_continue(yut_exact *exact, uint64_t limit);

#endif
