/* Layers at consecutive plies, grown from one end of the game or from one position. */
#ifndef YUT_CHECK_SEARCH_TRAIL_H
#define YUT_CHECK_SEARCH_TRAIL_H

#include "check/search/steps.h"

typedef struct {
    yut_search *search;
    bool forwards;
    size_t origin, ply; /* of the first layer and of the last */
    yut_layer *layers;  /* by distance from the origin */
    size_t count;
} yut_trail;

/* The first layer is the search's draft. If the work fails, layers come out empty. */
yut_trail yut_trail_from_draft(yut_search *search, size_t origin, bool forwards);
yut_trail yut_trail_from_start(yut_search *search);
yut_trail yut_trail_from_goal(yut_search *search);
void yut_trail_free(yut_trail *trail);

const yut_layer *yut_trail_at(const yut_trail *trail, size_t ply);
const yut_layer *yut_trail_last(const yut_trail *trail);

/* Growing takes two calls, so that the draft can be narrowed between them. */
void yut_trail_draft(yut_trail *trail);
void yut_trail_accept(yut_trail *trail);

/* Drops the layers after `ply`. Forward trails only. */
void yut_trail_cut(yut_trail *trail, size_t ply);

/* Drops from earlier layers the states that lead to none at `ply`. Forward trails only. */
void yut_trail_prune(yut_trail *trail, size_t ply);

/* Writes the way from a position at `ply` to the origin into the search's game, if it has one.
 */
void yut_trail_record(const yut_trail *trail, size_t ply, yut_state position);

#endif
