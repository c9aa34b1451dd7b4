/* Positions packed into words, and sets of them at one ply of a game. */
#ifndef YUT_CHECK_MODEL_LAYER_H
#define YUT_CHECK_MODEL_LAYER_H

#include "check/model/timeline.h"

/* From the low end: the other team's formation (16 bits), the mover's (16), whose turn it is (1),
 * and the node of the timeline (31). */
typedef uint64_t yut_state;
#define NO_STATE UINT64_MAX

static inline yut_state yut_state_of(uint32_t node, uint32_t turn, uint32_t mover, uint32_t other) {
    return (yut_state)(node << 1 | turn) << 32 | mover << 16 | other;
}
static inline uint32_t yut_state_other(yut_state state) {
    return (uint16_t)state;
}
static inline uint32_t yut_state_mover(yut_state state) {
    return (uint16_t)(state >> 16);
}
static inline uint32_t yut_state_turn(yut_state state) {
    return state >> 32 & 1;
}
static inline uint32_t yut_state_node(yut_state state) {
    return (uint32_t)(state >> 33);
}
static inline uint32_t yut_state_formation(yut_state state, uint32_t team) {
    return team == yut_state_turn(state) ? yut_state_mover(state) : yut_state_other(state);
}

/* Where `turn` leaves the game by following a link. */
static inline yut_state yut_state_at(yut_target target, uint32_t turn, uint32_t mover,
                                     uint32_t other) {
    uint32_t formations = yut_target_passes(target) ? other << 16 | mover : mover << 16 | other;
    return (yut_state)(target ^ turn) << 32 | formations;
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
