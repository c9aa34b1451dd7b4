/* Numbers dice positions 0, 1, 2... in the order that they are first seen. */
#ifndef YUT_DICE_INDEX_H
#define YUT_DICE_INDEX_H

#include "base/work.h"
#include "rules/dice_board.h"

typedef struct {
    yut_dice_position *positions;
    uint32_t count;
    uint32_t *slots; /* a position's number plus one */
    uint32_t slot_mask;
} yut_dice_index;

/* An empty index with room for `most` positions. */
bool yut_dice_index_init(yut_dice_index *index, yut_work *work, uint64_t most);
void yut_dice_index_free(yut_dice_index *index, yut_work *work);

/* A position's number, which is the old count if the position is new. */
static inline uint32_t yut_dice_index_add(yut_dice_index *index, yut_dice_position position) {
    uint32_t slot = (uint32_t)(position * 0x9e3779b97f4a7c15U >> 40) & index->slot_mask;
    for (; index->slots[slot]; slot = (slot + 1) & index->slot_mask)
        if (index->positions[index->slots[slot] - 1] == position) return index->slots[slot] - 1;
    index->positions[index->count] = position;
    index->slots[slot] = ++index->count;
    return index->count - 1;
}

/* The most positions that `pieces` can make. */
uint64_t yut_dice_position_limit(int pieces);

#endif
