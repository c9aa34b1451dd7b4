/* Sizes and allocates the hash table that numbers dice positions. */
#include "dice/index.h"

#include "base/memory.h"

bool yut_dice_index_init(yut_dice_index *index, yut_work *work, uint64_t most) {
    uint32_t slots = 4;
    while (slots < most + most / 2) slots *= 2;
    *index = (yut_dice_index){.slot_mask = slots - 1};
    index->positions = yut_work_alloc(work, most, sizeof *index->positions);
    index->slots = yut_work_alloc(work, slots, sizeof *index->slots);
    return index->positions && index->slots;
}

void yut_dice_index_free(yut_dice_index *index, yut_work *work) {
    yut_work_free(work, index->positions);
    yut_work_free(work, index->slots);
    *index = (yut_dice_index){0};
}

/* The pieces on the board take different squares, and any number of the others are on Start. */
uint64_t yut_dice_position_limit(int pieces) {
    uint64_t total = 0, ways = 1;
    for (int on_board = 0; on_board <= pieces; on_board++) {
        total += ways * (uint64_t)(pieces - on_board + 1);
        ways = ways * (uint64_t)(YUT_DICE_GOAL - 1 - on_board) / (uint64_t)(on_board + 1);
    }
    return total;
}
