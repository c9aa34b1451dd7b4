/* A subject that answers from a function, so that thousands of judgings need no process. Also
 * the proof that a model needs no judging. */
#ifndef YUT_TESTS_STAND_IN_H
#define YUT_TESTS_STAND_IN_H

#include "judge/examine/examine.h"

typedef int (*answer_fn)(const model *solver, const puzzle_case *one);

/* The time that each run claims to take. */
extern double stand_in_seconds;

/* Judges a program that answers as `answer` does, with two workers that finish out of order. */
judgement examine_stand_in(const examination *plan, const model *solver, answer_fn answer);

/* The default, with no random stage. */
examination suite_examination(test_set set);

/* Whether a search of every input shows that the model changes no answer. There is none for Large,
 * nor for a dice search with a memory. */
bool is_harmless(const model *wrong);

#endif
