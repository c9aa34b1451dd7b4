/* Positions packed into words, and sets of them at one moment of a game. */
#ifndef YUT_CHECK_LAYER_H
#define YUT_CHECK_LAYER_H

#include "base/work.h"

#include <yut/rules.h>

/* From the low end: the other team (16 bits), the mover (16), whose turn it is (1), and the index
 * of the state that led here, in the neighbouring layer (31). */
typedef uint64_t yut_state;
enum { PARENT_SHIFT = 33 };
#define NO_STATE UINT64_MAX

static inline yut_state yut_state_of(uint32_t turn, uint32_t mover, uint32_t other) {
    return (yut_state)turn << 32 | mover << 16 | other;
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
static inline uint32_t yut_state_formation(yut_state state, uint32_t team) {
    return team == yut_state_turn(state) ? yut_state_mover(state) : yut_state_other(state);
}
static inline size_t yut_state_parent(yut_state state) {
    return (size_t)(state >> PARENT_SHIFT);
}
static inline yut_state yut_state_position(yut_state state) {
    return state & (((yut_state)1 << PARENT_SHIFT) - 1);
}

typedef struct {
    yut_state *states;
    size_t count;
} yut_layer;

/* Memory that one layer after another is built in. */
typedef struct {
    yut_work *work;
    yut_layer draft;
    yut_state *slots;
} yut_layer_builder;

/* Makes room for `more` states at the end of the draft. */
bool yut_draft_reserve(yut_layer_builder *builder, size_t more);
void yut_draft_add(yut_layer_builder *builder, yut_state state);

/* Keeps the first of each position in the draft. */
void yut_draft_drop_repeats(yut_layer_builder *builder);

/* Moves the draft into a layer of its own, which is empty if the work has failed. */
yut_layer yut_draft_finish(yut_layer_builder *builder);
void yut_layer_builder_free(yut_layer_builder *builder);

/* A position that both layers hold, or NO_STATE. */
yut_state yut_layers_meet(yut_layer_builder *builder, const yut_layer *first,
                          const yut_layer *second);

/* The layer's entry for a position that it holds. */
yut_state yut_layer_entry(const yut_layer *layer, yut_state position);

#endif
