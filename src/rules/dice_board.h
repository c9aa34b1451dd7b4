/* The dice board's positions and moves. */
#ifndef YUT_RULES_DICE_BOARD_H
#define YUT_RULES_DICE_BOARD_H

#include <yut/dice.h>

/* Pieces are alike, so a position is a bit for each occupied square, plus DICE_ON_START for each
 * piece on Start. Pieces on Goal leave no trace, and 0 means that all are there. */
typedef uint64_t yut_dice_position;
#define DICE_ON_START ((yut_dice_position)1 << YUT_DICE_GOAL)

static inline yut_dice_position yut_dice_start(int pieces) {
    return (yut_dice_position)pieces * DICE_ON_START;
}

typedef struct {
    yut_dice_position after;
    int from, points;
} yut_dice_step;

/* Lists the legal moves, and returns how many. Some piece can always move unless all are on Goal,
 * and then the one step is from Goal and changes nothing. */
int yut_dice_steps(yut_dice_position position, int roll, yut_dice_step steps[YUT_DICE_MAX_PIECES]);

/* Whether the piece on `from` may move. */
yut_dice_fault yut_dice_fault_of(yut_dice_position position, int from, int roll);

/* The position after a legal move. */
yut_dice_position yut_dice_after(yut_dice_position position, int from, int roll);

#endif
