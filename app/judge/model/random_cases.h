/* Seeded random cases. */
#ifndef YUT_JUDGE_MODEL_RANDOM_CASES_H
#define YUT_JUDGE_MODEL_RANDOM_CASES_H

#include "judge/base/case.h"
#include "judge/base/random.h"

/* Each case draws its own odds for the five steps, since runs of one value reach what even odds
 * seldom do. */
puzzle_case random_rolls(uint64_t *random);

/* What a stress tester would write: even odds, and half the boards taken from a real game. */
puzzle_case plain_random_case(test_set set, uint64_t *random);

/* A random game and the board that it ends on. With `lasting`, its throws avoid an early win.
 * Otherwise throws may be left over after one. */
puzzle_case random_game(int pieces, int length, bool lasting, uint64_t *random);

/* Gives a case the board on which a random line of play through its log ends. */
void play_at_random(puzzle_case *one, uint64_t *random);

/* Moves, adds, removes or reorders a piece, or swaps the teams. */
void disturb_board(puzzle_case *one, uint64_t *random);

/* Changes, moves, adds or removes a throw or roll. A board case stays within `longest` throws. */
void disturb_log(puzzle_case *one, int longest, uint64_t *random);

#endif
