/* From a program's answers alone: the move on which it goes wrong, and that mistake's name if it
 * has one. */
#ifndef YUT_JUDGE_FIT_DIAGNOSE_H
#define YUT_JUDGE_FIT_DIAGNOSE_H

#include "judge/fit/diagnosis.h"
#include "judge/fit/evidence.h"

/* Adds the program's answers to the evidence, for as many of the cases as it can afford. */
typedef void (*ask_fn)(void *context, const case_list *cases);

/* `failure` must be quick. */
diagnosis diagnose(test_set set, const evidence *known, observation failure, uint64_t seed,
                   ask_fn ask, void *context);

/* The same for a front end that cannot run the program. An answer is a dice score, or 1 for YES and
 * 0 for NO. The first `unprompted` cases are the suite's. Get answers to the `next_cases`, add them
 * at the end, and call it again. It can take seconds. */
diagnosis diagnose_answers(test_set set, const puzzle_case *cases, const int *answers, size_t count,
                           size_t unprompted);

/* The one mistake that best fits the answers so far, not yet put to any test. */
model likeliest_model(test_set set, const evidence *known, observation failure);

#endif
