/* Builds layers: a growing list of states, and a hash set that drops its repeats. */
#include "check/model/layer.h"

#include "base/macros.h"
#include "base/memory.h"

#include <string.h>

enum { PREFETCH_AHEAD = 16, SPARSE_SLOTS = 4096 };

/* Open addressing. A slot holds a state plus one. */
typedef struct {
    yut_state *slots;
    size_t mask;
    int shift;
} state_set;

static bool start_set(yut_layer_builder *builder, size_t most, state_set *set) {
    int bits = 4;
    /* A set that fits the cache is kept sparse, since each collision is a mispredicted branch. */
    while (((uint64_t)1 << bits) < MAX(most + most / 2, MIN(6 * most, SPARSE_SLOTS))) bits++;
    size_t size = (size_t)1 << bits;
    if (!yut_work_reserve(builder->work, &builder->slots, size, sizeof(yut_state))) return false;
    memset(builder->slots, 0, size * sizeof(yut_state));
    *set = (state_set){builder->slots, size - 1, 64 - bits};
    return true;
}

static inline size_t home_of(const state_set *set, yut_state state) {
    return (size_t)(state * 0x9e3779b97f4a7c15U >> set->shift);
}

/* The slot that holds the layer's state `index`, or the empty one where it belongs. Taking a
 * minimum tests for both in one branch, which is then easy to predict. */
static inline yut_state *slot_for(const state_set *restrict set, const yut_layer *layer,
                                  size_t index) {
    if (index + PREFETCH_AHEAD < layer->count)
        __builtin_prefetch(&set->slots[home_of(set, layer->entries[index + PREFETCH_AHEAD].state)]);
    yut_state wanted = layer->entries[index].state + 1;
    size_t at = home_of(set, layer->entries[index].state);
    while (MIN(set->slots[at], set->slots[at] ^ wanted)) at = (at + 1) & set->mask;
    return &set->slots[at];
}

bool yut_draft_grow(yut_layer_builder *builder, size_t more) {
    uint64_t room = MAX(builder->draft.count + more + 1, 2 * (uint64_t)builder->room);
    if (!yut_work_reserve(builder->work, &builder->draft.entries, room, sizeof(yut_entry)))
        return false;
    builder->room = (size_t)room;
    return true;
}

void yut_draft_add(yut_layer_builder *builder, yut_state state) {
    if (yut_draft_reserve(builder, 1))
        builder->draft.entries[builder->draft.count++] = (yut_entry){state};
}

void yut_draft_drop_repeats(yut_layer_builder *builder) {
    yut_layer draft = builder->draft;
    state_set seen;
    size_t kept = 0;
    if (!start_set(builder, draft.count, &seen)) return;
    for (size_t i = 0; i < draft.count; i++) {
        yut_entry entry = draft.entries[i];
        yut_state *slot = slot_for(&seen, &draft, i);
        draft.entries[kept] = entry;
        kept += !*slot;
        *slot = entry.state + 1;
    }
    builder->draft.count = kept;
}

yut_layer yut_draft_finish(yut_layer_builder *builder) {
    yut_layer layer = {yut_work_alloc(builder->work, builder->draft.count, sizeof(yut_entry)), 0};
    if (layer.entries) layer.count = builder->draft.count;
    if (layer.count) memcpy(layer.entries, builder->draft.entries, layer.count * sizeof(yut_entry));
    builder->draft.count = 0;
    return layer;
}

void yut_layer_builder_free(yut_layer_builder *builder) {
    yut_work_free(builder->work, builder->draft.entries);
    yut_work_free(builder->work, builder->slots);
    *builder = (yut_layer_builder){.work = builder->work};
}

yut_state yut_layers_meet(yut_layer_builder *builder, const yut_layer *first,
                          const yut_layer *second) {
    if (first->count > second->count) return yut_layers_meet(builder, second, first);
    state_set held;
    if (!start_set(builder, 2 * first->count, &held)) return NO_STATE;
    for (size_t i = 0; i < first->count; i++)
        *slot_for(&held, first, i) = first->entries[i].state + 1;
    for (size_t i = 0; i < second->count; i++)
        if (*slot_for(&held, second, i)) return second->entries[i].state;
    return NO_STATE;
}

yut_entry yut_layer_entry(const yut_layer *layer, yut_state state) {
    const yut_entry *entry = layer->entries;
    while (entry->state != state) entry++;
    return *entry;
}
