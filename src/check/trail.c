#include "check/trail.h"

static const yut_layer NO_LAYER;

static void push_draft(yut_trail *trail) {
    yut_layer layer = yut_draft_finish(&trail->search->builder);
    if (layer.states && yut_work_reserve(trail->search->work, &trail->layers,
                                         MAX(trail->count + 1, 64), sizeof layer))
        trail->layers[trail->count++] = layer;
    else
        yut_work_free(trail->search->work, layer.states);
}

yut_trail yut_trail_from_draft(yut_search *search, size_t origin, bool forwards) {
    yut_trail trail = {search, forwards, origin, origin, NULL, 0};
    push_draft(&trail);
    return trail;
}

yut_trail yut_trail_from_start(yut_search *search) {
    yut_draft_start(search);
    return yut_trail_from_draft(search, 0, true);
}

yut_trail yut_trail_from_goal(yut_search *search) {
    if (search->board) yut_draft_goal(search);
    return yut_trail_from_draft(search, search->length, false);
}

void yut_trail_free(yut_trail *trail) {
    while (trail->count) yut_work_free(trail->search->work, trail->layers[--trail->count].states);
    yut_work_free(trail->search->work, trail->layers);
    trail->layers = NULL;
}

const yut_layer *yut_trail_at(const yut_trail *trail, size_t moment) {
    size_t index = trail->forwards ? moment - trail->origin : trail->origin - moment;
    return index < trail->count ? &trail->layers[index] : &NO_LAYER;
}

const yut_layer *yut_trail_last(const yut_trail *trail) {
    return yut_trail_at(trail, trail->moment);
}

void yut_trail_draft(yut_trail *trail) {
    (trail->forwards ? yut_draft_next : yut_draft_previous)(trail->search, yut_trail_last(trail),
                                                            trail->moment);
}

void yut_trail_accept(yut_trail *trail) {
    push_draft(trail);
    if (trail->search->work->status == YUT_OK) trail->moment += trail->forwards ? 1 : -1;
}

/* Keeps the parents of `children` and renumbers them. False if it dropped none. */
static bool keep_parents(yut_work *work, yut_layer *parents, yut_layer *children) {
    uint32_t *new_index = yut_work_alloc(work, parents->count, sizeof *new_index);
    if (!new_index) return false;
    size_t kept = 0, before = parents->count;
    for (size_t i = 0; i < children->count; i++)
        new_index[yut_state_parent(children->states[i])] = 1;
    for (size_t i = 0; i < before; i++) {
        if (!new_index[i]) continue;
        new_index[i] = (uint32_t)kept;
        parents->states[kept++] = parents->states[i];
    }
    for (yut_state *child = children->states; child < children->states + children->count; child++)
        *child = yut_state_position(*child) | (yut_state)new_index[yut_state_parent(*child)]
                                                  << PARENT_SHIFT;
    yut_work_free(work, new_index);
    parents->count = kept;
    yut_work_shrink(work, &parents->states, kept, sizeof(yut_state));
    return kept < before;
}

void yut_trail_prune(yut_trail *trail, size_t moment) {
    size_t index = moment - trail->origin;
    while (index &&
           keep_parents(trail->search->work, &trail->layers[index - 1], &trail->layers[index]))
        index--;
}

void yut_trail_record(const yut_trail *trail, size_t moment, yut_state position) {
    yut_state *game = trail->search->game;
    if (!game) return;
    yut_state state = yut_layer_entry(yut_trail_at(trail, moment), position);
    game[moment] = position;
    while (moment != trail->origin) {
        moment += trail->forwards ? -1 : 1;
        state = yut_trail_at(trail, moment)->states[yut_state_parent(state)];
        game[moment] = yut_state_position(state);
    }
}
