/* Cases to try in place of one that fails. */
#ifndef YUT_JUDGE_SIMPLER_H
#define YUT_JUDGE_SIMPLER_H

#include "judge/base/case.h"

enum { SHORT_THROWS = 4 };

/* The simpler cases that one edit gives, the simplest first. The caller frees the items. */
case_list simpler_cases(const puzzle_case *one);

/* Every log of this length, up to SHORT_THROWS, with the boards that it can reach, then with a few
 * that only each general mistake accepts. The caller frees the items. */
case_list short_cases(int pieces, int length);

#endif
