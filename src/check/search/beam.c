/* Beam search forwards from the start, then backwards from the board, until the two meet. */
#include "check/search/beam.h"

#include "base/macros.h"
#include "check/search/narrowing.h"

enum {
    MEETING_WINDOW = 96, /* plies before the end in which the forward search keeps all it finds */
    PRUNE_EVERY = 32,
    STEERED_PLIES = 24
};

/* Once a narrow search has lasted through a long log, the difficulty lies near the end. The rest of
 * the log then gets only about as much effort as the meeting window. */
static size_t width_at(const yut_search *search, size_t ply, size_t width) {
    if (!search->lasting_width || ply + MEETING_WINDOW >= search->length) return width;
    size_t share = width * MEETING_WINDOW / search->length;
    return MAX(search->lasting_width, share);
}

static bool can_grow(const yut_trail *trail) {
    const yut_search *search = trail->search;
    return trail->ply != (trail->forwards ? search->length : 0) && yut_trail_last(trail)->count &&
           yut_search_continues(search, "stage.beam", trail->ply);
}

yut_trail yut_beam_forward(yut_search *search, size_t width, const uint8_t *const *cost) {
    yut_trail trail = yut_trail_from_start(search);
    while (can_grow(&trail)) {
        yut_trail_draft(&trail);
        if (cost && trail.ply + STEERED_PLIES >= search->length)
            yut_narrow_by_cost(search, trail.ply + 1, width, cost);
        else
            yut_narrow(search, trail.ply + 1, width_at(search, trail.ply, width), &(yut_layer){0},
                       true);
        yut_trail_accept(&trail);
        if (trail.ply % PRUNE_EVERY == 0 && trail.ply + MEETING_WINDOW < search->length)
            yut_trail_prune(&trail, trail.ply);
    }
    return trail;
}

/* Grows a trail towards what the opposite one holds, until they have a state in common. */
static bool grow_to_meet(yut_trail *trail, const yut_trail *opposite, size_t width) {
    yut_search *search = trail->search;
    yut_state common = yut_layers_meet(&search->builder, yut_trail_at(opposite, trail->ply),
                                       yut_trail_last(trail));
    while (common == NO_STATE && can_grow(trail)) {
        size_t ply = trail->forwards ? trail->ply + 1 : trail->ply - 1;
        const yut_layer *guide = yut_trail_at(opposite, ply);
        yut_trail_draft(trail);
        common = yut_layers_meet(&search->builder, guide, &search->builder.draft);
        if (common == NO_STATE)
            yut_narrow(search, ply, width_at(search, ply, width), guide, trail->forwards);
        yut_trail_accept(trail);
    }
    if (common == NO_STATE || search->work->status != YUT_OK) return false;
    yut_trail_record(opposite, trail->ply, common);
    yut_trail_record(trail, trail->ply, common);
    return true;
}

static yut_answer meet_board(yut_trail *forward, size_t width) {
    yut_trail backward = yut_trail_from_goal(forward->search);
    bool found = grow_to_meet(&backward, forward, width);
    if (!found && forward->ply > backward.ply) {
        yut_trail_cut(forward, backward.ply);
        found = grow_to_meet(forward, &backward, width);
    }
    yut_trail_free(&backward);
    return found ? ANSWER_YES : ANSWER_UNKNOWN;
}

yut_answer yut_beam_search(yut_search *search, size_t width) {
    yut_trail forward = yut_beam_forward(search, width, NULL);
    const yut_layer *last = yut_trail_at(&forward, search->length);
    yut_answer answer = ANSWER_UNKNOWN;
    search->hardest_ply = forward.ply;
    if (!last->count)
        search->lasting_width = 0;
    else if (!search->lasting_width)
        search->lasting_width = width;
    if (search->board) {
        answer = meet_board(&forward, width);
    } else if (last->count) {
        yut_trail_record(&forward, search->length, last->entries[0].state);
        answer = ANSWER_YES;
    }
    yut_trail_free(&forward);
    return answer;
}
