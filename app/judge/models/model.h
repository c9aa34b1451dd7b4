/* A solver of either puzzle that makes a few mistakes at once, or none. */
#ifndef YUT_MODELS_MODEL_H
#define YUT_MODELS_MODEL_H

#include "judge/models/board_search.h"
#include "judge/models/dice_rules.h"

enum { MOST_MISTAKES = 4 };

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

/* `base` must have room for one more. */
model model_with(const model *base, const mistake *one);
model model_without(const model *base, int index);

/* Called before each answer, unless it is NULL, so that a front end can heed an interruption. */
extern void (*on_each_answer)(void);

int model_answer(const model *solver, const puzzle_case *one);

/* Whether that is its answer. */
bool model_answers(const model *solver, const puzzle_case *one, int answer);

#endif
