/* Hands a model's work to its puzzle's rules and search. */
#include "judge/model/model.h"

#include <string.h>

model model_of(test_set set, const mistake *mistakes, int count) {
    model solver = {set, count};
    for (int i = 0; i < count; i++) solver.mistakes[i] = mistakes[i];
    effort_spent += SETUP_EFFORT;
    if (set == SET_DICE)
        solver.dice = make_dice_rules(mistakes, count);
    else
        solver.board = make_board_rules(mistakes, count);
    return solver;
}

model right_model(test_set set) {
    return model_of(set, NULL, 0);
}

model model_with(const model *base, const mistake *one) {
    mistake all[MOST_MISTAKES];
    memcpy(all, base->mistakes, sizeof all);
    all[base->count] = *one;
    return model_of(base->set, all, base->count + 1);
}

model model_without(const model *base, int index) {
    mistake rest[MOST_MISTAKES];
    int count = 0;
    for (int i = 0; i < base->count; i++)
        if (i != index) rest[count++] = base->mistakes[i];
    return model_of(base->set, rest, count);
}

bool is_same_model(const model *first, const model *second) {
    return first->count == second->count &&
           memcmp(first->mistakes, second->mistakes, sizeof first->mistakes) == 0;
}

int model_answer(const model *solver, const puzzle_case *one) {
    if (solver->set == SET_DICE) return dice_answer(&solver->dice, one, NULL);
    return board_answer(&solver->board, one, NULL);
}

bool model_answers(const model *solver, const puzzle_case *one, int answer) {
    if (solver->set != SET_DICE) return model_answer(solver, one) == answer;
    return dice_answers(&solver->dice, one, answer);
}
