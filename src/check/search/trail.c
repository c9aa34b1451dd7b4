/* Grows, prunes and walks back the layers of a search in one direction. */
#include "check/search/trail.h"

#include "base/macros.h"
#include "base/memory.h"

static const yut_layer NO_LAYER;

static void push_draft(yut_trail *trail) {
    yut_layer layer = yut_draft_finish(&trail->search->builder);
    if (layer.entries && yut_work_reserve(trail->search->work, &trail->layers,
                                          MAX(trail->count + 1, 64), sizeof layer))
        trail->layers[trail->count++] = layer;
    else
        yut_work_free(trail->search->work, layer.entries);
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
    while (trail->count) yut_work_free(trail->search->work, trail->layers[--trail->count].entries);
    yut_work_free(trail->search->work, trail->layers);
    trail->layers = NULL;
}

const yut_layer *yut_trail_at(const yut_trail *trail, size_t ply) {
    size_t index = trail->forwards ? ply - trail->origin : trail->origin - ply;
    return index < trail->count ? &trail->layers[index] : &NO_LAYER;
}

const yut_layer *yut_trail_last(const yut_trail *trail) {
    return yut_trail_at(trail, trail->ply);
}

void yut_trail_draft(yut_trail *trail) {
    (trail->forwards ? yut_draft_next : yut_draft_previous)(trail->search, yut_trail_last(trail));
}

void yut_trail_accept(yut_trail *trail) {
    push_draft(trail);
    if (trail->search->work->status == YUT_OK) trail->ply += trail->forwards ? 1 : -1;
}

void yut_trail_cut(yut_trail *trail, size_t ply) {
    for (; trail->ply > ply; trail->ply--)
        yut_work_free(trail->search->work, trail->layers[--trail->count].entries);
}

/* Keeps the parents of `children` and renumbers them. False if it dropped none. */
static bool keep_parents(yut_work *work, yut_layer *parents, yut_layer *children) {
    uint32_t *new_index = yut_work_alloc(work, parents->count, sizeof *new_index);
    if (!new_index) return false;
    size_t kept = 0, before = parents->count;
    for (size_t i = 0; i < children->count; i++) new_index[children->entries[i].parent] = 1;
    for (size_t i = 0; i < before; i++) {
        if (!new_index[i]) continue;
        new_index[i] = (uint32_t)kept;
        parents->entries[kept++] = parents->entries[i];
    }
    for (size_t i = 0; i < children->count; i++)
        children->entries[i].parent = new_index[children->entries[i].parent];
    yut_work_free(work, new_index);
    parents->count = kept;
    yut_work_shrink(work, &parents->entries, kept, sizeof(yut_entry));
    return kept < before;
}

void yut_trail_prune(yut_trail *trail, size_t ply) {
    size_t index = ply - trail->origin;
    while (index &&
           keep_parents(trail->search->work, &trail->layers[index - 1], &trail->layers[index]))
        index--;
}

void yut_trail_record(const yut_trail *trail, size_t ply, yut_state position) {
    yut_state *game = trail->search->game;
    if (!game) return;
    yut_entry entry = yut_layer_entry(yut_trail_at(trail, ply), position);
    game[ply] = position;
    while (ply != trail->origin) {
        ply += trail->forwards ? -1 : 1;
        entry = yut_trail_at(trail, ply)->entries[entry.parent];
        game[ply] = entry.state;
    }
}
