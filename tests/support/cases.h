/* Seeded board-check cases, for tests and benchmarks. */
#ifndef YUT_TESTS_CASES_H
#define YUT_TESTS_CASES_H

#include "support/plain_log.h"

typedef enum {
    REAL_GAME,    /* random legal moves for sticks' throws: always possible */
    NEAR_MISS,    /* the same, with one piece a step or two out of place */
    CROWDED,      /* most pieces on squares chosen at random */
    ANY_THROWS,   /* a real game's board, after throws that are all equally likely */
    LASTING_GAME, /* throws and moves chosen to put off the end: always possible */
    CASE_KINDS
} case_kind;

/* `throws` has room for `length`. A real game that ends early gives fewer. If `game` is not NULL it
 * gets the position at each moment, which for the two possible kinds leads to the board. */
yut_case make_case(uint64_t *seed, case_kind kind, int pieces, size_t length, yut_throw *throws,
                   plain_game *game);

/* How to make a case under any rule set. */
typedef struct {
    const yut_rules *rules;
    case_kind kind;
    int pieces;
    size_t length;
    /* By throw, up to Nak; those that the rules lack are ignored. All 0 stands for the sticks. */
    int weights[YUT_NAK + 1];
    int forgotten; /* at most so many throws become "?" */
} log_recipe;

/* The same for a recipe. Here a lasting game keeps to the weights, by taking back bad stretches. */
yut_case make_log_case(uint64_t *seed, const log_recipe *recipe, yut_throw *throws);

/* Leaves out some throws, and makes others rare. */
void choose_lopsided_weights(uint64_t *seed, log_recipe *recipe);

/* Makes Backdo and Nak common, with the throws that lead to the squares where Backdo has rules. */
void choose_backdo_weights(log_recipe *recipe);

#endif
