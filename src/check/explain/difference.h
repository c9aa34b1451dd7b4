/* Boards as people list them, and how far apart two of them are. */
#ifndef YUT_CHECK_EXPLAIN_DIFFERENCE_H
#define YUT_CHECK_EXPLAIN_DIFFERENCE_H

#include "rules/side.h"

#include <yut/check.h>

/* One piece moved, added or removed. YUT_WAITING stands for off the board. */
typedef struct {
    int given, actual;
} yut_change;

typedef struct {
    int count, length;
    yut_change changes[YUT_MAX_PIECES];
} yut_difference;

/* How far a knocked piece goes between two places: in a straight line across the drawn board, where
 * neighbours on the outer ring are STEP_LENGTH apart. Off the board is as far from every square. */
enum { STEP_LENGTH = 4, OFF_BOARD_LENGTH = 3 * STEP_LENGTH };
typedef struct {
    uint8_t between[YUT_WAITING + 1][YUT_WAITING + 1];
} yut_distances;
void yut_measure_distances(yut_distances *distances);

bool yut_board_is_valid(const yut_board *board, int pieces);

/* The lowest square that both teams stand on, or -1. */
int yut_shared_square(const yut_board *board);

/* The fewest changes to one team, and of those the ones of the least length. */
yut_difference yut_team_difference(const yut_distances *distances, const yut_board *given,
                                   const yut_board *actual, int team);

/* Sorts each team's squares and clears the unused slots, so that equal boards have equal bytes. */
void yut_board_normalise(yut_board *board);

/* Lists those of a side's pieces that stand on squares as the board's `team`. */
void yut_board_set_team(yut_board *board, int team, const yut_side *side, int pieces);

#endif
