/* Positions packed into words, and sets of them at one ply of a game. */
#ifndef YUT_CHECK_MODEL_LAYER_H
#define YUT_CHECK_MODEL_LAYER_H

#include "check/model/timeline.h"
#include "rules/formations.h"

/* From the low end: the other team's formation, the mover's, a bit for whose turn it is, and the
 * node of the timeline. */
typedef uint64_t yut_state;
#define NO_STATE UINT64_MAX
enum { FORMATION_MASK = (1 << FORMATION_BITS) - 1, TURN_SHIFT = 2 * FORMATION_BITS };
_Static_assert(MOST_NODES < 1 << (63 - TURN_SHIFT), "a state has room for any node");

static inline yut_state yut_state_of(uint32_t node, uint32_t turn, uint32_t mover, uint32_t other) {
    return (yut_state)(node << 1 | turn) << TURN_SHIFT | (yut_state)mover << FORMATION_BITS | other;
}
static inline uint32_t yut_state_other(yut_state state) {
    return state & FORMATION_MASK;
}
static inline uint32_t yut_state_mover(yut_state state) {
    return state >> FORMATION_BITS & FORMATION_MASK;
}
static inline uint32_t yut_state_turn(yut_state state) {
    return state >> TURN_SHIFT & 1;
}
static inline uint32_t yut_state_node(yut_state state) {
    return (uint32_t)(state >> (TURN_SHIFT + 1));
}
static inline uint32_t yut_state_formation(yut_state state, uint32_t team) {
    return team == yut_state_turn(state) ? yut_state_mover(state) : yut_state_other(state);
}

/* Where `turn` leaves the game by following a link. */
static inline yut_state yut_state_at(yut_target target, uint32_t turn, uint32_t mover,
                                     uint32_t other) {
    bool passes = yut_target_passes(target);
    return yut_state_of(yut_target_node(target), turn ^ passes, passes ? other : mover,
                        passes ? mover : other);
}

typedef struct __attribute__((packed, aligned(4))) {
    yut_state state;
    uint32_t parent; /* the index of the entry that led here, in the neighbouring layer */
} yut_entry;

typedef struct {
    yut_entry *entries;
    size_t count;
} yut_layer;

/* Memory that one layer after another is built in. */
typedef struct {
    yut_work *work;
    yut_layer draft;
    size_t room; /* in the draft */
    void *slots; /* a hash table while repeats are dropped, and scratch at other times */
} yut_layer_builder;

bool yut_draft_grow(yut_layer_builder *builder, size_t more);

/* Makes room for `more` entries at the end of the draft. */
static inline bool yut_draft_reserve(yut_layer_builder *builder, size_t more) {
    return builder->draft.count + more < builder->room || yut_draft_grow(builder, more);
}

void yut_draft_add(yut_layer_builder *builder, yut_state state);

/* Keeps the first of each state in the draft. */
void yut_draft_drop_repeats(yut_layer_builder *builder);

/* Moves the draft into a layer of its own, which is empty if the work has failed. */
yut_layer yut_draft_finish(yut_layer_builder *builder);
void yut_layer_builder_free(yut_layer_builder *builder);

/* A state that both layers hold, or NO_STATE. */
yut_state yut_layers_meet(yut_layer_builder *builder, const yut_layer *first,
                          const yut_layer *second);

/* The layer's entry for a state that it holds. */
yut_entry yut_layer_entry(const yut_layer *layer, yut_state state);

#endif
