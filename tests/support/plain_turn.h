/* One step of value iteration under any rule set, by a plain search of a whole turn. */
#ifndef YUT_TESTS_PLAIN_TURN_H
#define YUT_TESTS_PLAIN_TURN_H

#include "support/plain_log.h"

/* The chance of team A, which is to throw, if `odds` is right about the other team's next turn. */
double plain_turn(const yut_odds *odds, plain_game game);

#endif
