/* Bidirectional breadth-first search, which always extends its smaller frontier. */
#include "check/search/exact.h"

yut_exact yut_exact_start(yut_search *search) {
    yut_trail forward = yut_trail_from_start(search);
    return (yut_exact){forward, yut_trail_from_goal(search), 0};
}

void yut_exact_free(yut_exact *exact) {
    yut_trail_free(&exact->forward);
    yut_trail_free(&exact->backward);
}

static yut_answer meet(yut_exact *exact) {
    yut_search *search = exact->forward.search;
    const yut_layer *reached = yut_trail_last(&exact->forward);
    yut_state common = reached->entries[0].state;
    if (search->board)
        common = yut_layers_meet(&search->builder, reached, yut_trail_last(&exact->backward));
    if (search->work->status != YUT_OK) return ANSWER_UNKNOWN;
    if (common == NO_STATE) return ANSWER_NO;
    yut_trail_record(&exact->forward, exact->forward.ply, common);
    if (search->board) yut_trail_record(&exact->backward, exact->backward.ply, common);
    return ANSWER_YES;
}

static yut_trail *narrower_trail(yut_exact *exact) {
    if (!exact->forward.search->board) return &exact->forward;
    size_t ahead = yut_trail_last(&exact->forward)->count,
           behind = yut_trail_last(&exact->backward)->count;
    return ahead < behind ? &exact->forward : &exact->backward;
}

yut_answer yut_exact_continue(yut_exact *exact, uint64_t limit) {
    yut_search *search = exact->forward.search;
    while (search->work->status == YUT_OK) {
        yut_trail *trail = narrower_trail(exact);
        size_t width = yut_trail_last(trail)->count, gap = exact->backward.ply - exact->forward.ply;
        if (!width) return ANSWER_NO;
        if (!gap) return meet(exact);
        if (exact->expanded + width > limit) break;
        exact->expanded += width;
        yut_trail_draft(trail);
        yut_trail_accept(trail);
        yut_search_continues(search, "stage.exact", search->length - gap);
    }
    return ANSWER_UNKNOWN;
}
