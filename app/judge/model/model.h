/* A solver of either puzzle that makes a few mistakes at once, or none. */
#ifndef YUT_JUDGE_MODEL_MODEL_H
#define YUT_JUDGE_MODEL_MODEL_H

#include "judge/board/search.h"
#include "judge/dice/rules.h"

typedef struct {
    test_set set;
    int count;
    mistake mistakes[MOST_MISTAKES];
    union {
        board_rules board;
        dice_rules dice;
    };
} model;

model right_model(test_set set);

model model_of(test_set set, const mistake *mistakes, int count);

/* `base` must have room for one more. */
model model_with(const model *base, const mistake *one);
model model_without(const model *base, int index);

bool is_same_model(const model *first, const model *second);

/* A dice score, or 1 for YES and 0 for NO. */
int model_answer(const model *solver, const puzzle_case *one);

/* Whether that is its answer. */
bool model_answers(const model *solver, const puzzle_case *one, int answer);

#endif
