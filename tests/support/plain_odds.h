/* Value iteration in double precision over a sorted list of games, sharing nothing with the
 * library. */
#ifndef YUT_TESTS_PLAIN_ODDS_H
#define YUT_TESTS_PLAIN_ODDS_H

#include "support/plain_yut.h"

typedef struct {
    plain_games live; /* every one has team A to throw */
    double *wins;
} plain_odds;

/* Stops when a sweep changes nothing by more than `tolerance`. */
plain_odds plain_solve(int pieces, double flat, double tolerance);
void plain_odds_free(plain_odds *odds);

/* The chance of the team to throw, in a game that is not over. */
double plain_win(const plain_odds *odds, plain_game game);

/* The library's position for a game. The caller frees it. */
yut_position *position_of(const yut_rules *rules, const plain_game *game);

/* What `odds` says of the team that is to throw. */
double stored_chance(const yut_odds *odds, plain_game game);

#endif
