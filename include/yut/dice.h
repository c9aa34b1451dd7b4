/* Dice Yut: the best score for known rolls. yut.h states the conventions for errors and threads. */
#ifndef YUT_DICE_H
#define YUT_DICE_H

#include <yut/rules.h>

/* Squares run from YUT_DICE_START to YUT_DICE_GOAL; yut_dice_square_name tells them apart. */
enum {
    YUT_DICE_START = 0,
    YUT_DICE_GOAL = 32,
    YUT_DICE_FACES = 5,
    YUT_DICE_MAX_PIECES = 6,
    YUT_DICE_MAX_ROLLS = 200,
    YUT_DICE_CONTEST_PIECES = 4,
    YUT_DICE_CONTEST_ROLLS = 10
};

/* How many inputs of ten rolls there are. */
#define YUT_DICE_ALL_COUNT 9765625

/* One roll, played with one piece. */
typedef struct yut_dice_move {
    int piece; /* from 1 */
    int roll;
    int from, to; /* squares */
    int points;
} yut_dice_move;

/* What is wrong with a plan. The last move stored is the one at fault, and scores nothing. */
typedef enum yut_dice_fault {
    YUT_DICE_LEGAL = 0,
    YUT_DICE_OCCUPIED = 1,  /* it would stop on another piece */
    YUT_DICE_AT_GOAL = 2,   /* its piece has finished */
    YUT_DICE_INCOMPLETE = 3 /* every move is legal, but rolls remain that could be played */
} yut_dice_fault;

/* A plan, played out. */
typedef struct yut_dice_play {
    int score;
    yut_dice_fault fault;
    size_t move_count; /* fewer than the rolls if every piece reaches Goal early */
    yut_dice_move moves[YUT_DICE_MAX_ROLLS];
} yut_dice_play;

/* A square's name: "start", "goal" or "LANE:SCORE"; NULL for an unknown square. */
YUT_API const char *yut_dice_square_name(int square);

/* What stopping on a square scores; 0 for Start, Goal or an unknown square. */
YUT_API int yut_dice_square_points(int square);

/* Where a square is drawn, or (-1, -1) for Start, Goal or an unknown square. */
YUT_API yut_point yut_dice_square_point(int square);

/* Where a roll leads, whatever stands there; -1 from Goal or for an unknown square or roll. */
YUT_API int yut_dice_destination(int square, int roll);

/* Finds a plan with the best score for `count` rolls, and stores it in `best`.
 * Errors: YUT_ERROR_ARGUMENT unless pieces, count and each roll are from 1 to their limits above;
 * YUT_ERROR_MEMORY; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_dice_solve(int pieces, const int *rolls, size_t count,
                                  const yut_options *options, yut_dice_play *best);

/* Plays `plan`, a piece for each roll, up to its first illegal move. That is reported in
 * play->fault and is no error.
 * Errors: YUT_ERROR_ARGUMENT as yut_dice_solve, for an unknown piece, or if plan_count > count. */
YUT_API yut_status yut_dice_follow(int pieces, const int *rolls, size_t count, const int *plan,
                                   size_t plan_count, yut_dice_play *play);

/* Stores the best score of every ten-roll input, in dictionary order. `scores` must have room for
 * YUT_DICE_ALL_COUNT.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY, YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_dice_all(int pieces, const yut_options *options, uint16_t *scores);

#endif
