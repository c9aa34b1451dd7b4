/* The dice board as arrows and lanes, which mistakes bend. */
#ifndef YUT_JUDGE_DICE_LAYOUT_H
#define YUT_JUDGE_DICE_LAYOUT_H

#include "judge/mistakes/mistake.h"

enum { DICE_SQUARES = YUT_DICE_GOAL + 1, GOAL = YUT_DICE_GOAL, INNER_LANES = LANES - 1 };
enum { AT_25, AT_30, AT_35, AT_40, SHARED_SQUARES };

typedef struct {
    uint8_t first[DICE_SQUARES]; /* for a move that starts here */
    uint8_t next[DICE_SQUARES];  /* for a move that passes through */
    uint8_t lane[DICE_SQUARES];  /* that a move from here takes; OUTER if it is shared */
    uint8_t junctions[INNER_LANES], shared[SHARED_SQUARES];
} dice_layout;

const dice_layout *right_layout(void);

static inline bool is_dice_junction(const dice_layout *board, int square) {
    return board->first[square] != board->next[square];
}

int dice_walk(const dice_layout *board, int from, int steps);

/* A bit for each lane that a piece on this square may have come by. */
uint64_t lanes_to(int square);

/* The lowest square with the same score: the outer one, if there are two. */
int first_with_label(int square);

#endif
