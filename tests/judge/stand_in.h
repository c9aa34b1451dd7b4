/* A subject that answers from a function, so that thousands of judgings need no process. */
#ifndef YUT_TESTS_STAND_IN_H
#define YUT_TESTS_STAND_IN_H

#include "judge/examine/examine.h"

typedef int (*answer_fn)(const model *solver, const puzzle_case *one);

/* Judges a program that answers as `answer` does, with two workers that finish out of order. */
judgement examine_stand_in(const examination *plan, const model *solver, answer_fn answer);

/* The default, with no random stage. */
examination suite_examination(test_set set);

#endif
