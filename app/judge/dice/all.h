/* Every dice input at once under wrong rules: how rare witnesses are found, and how a mistake is
 * proved to change no answer. */
#ifndef YUT_JUDGE_DICE_ALL_H
#define YUT_JUDGE_DICE_ALL_H

#include "judge/dice/rules.h"

bool dice_can_sweep(const dice_rules *rules);

/* The answers to all YUT_DICE_ALL_COUNT inputs in dictionary order, for rules that can be swept.
 * The caller frees them. */
int16_t *dice_all_answers(const dice_rules *rules);

/* The input at that place in the order. */
puzzle_case dice_case_at(size_t index);

#endif
