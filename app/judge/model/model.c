/* Hands a model's work to its puzzle's rules and search. */
#include "judge/model/model.h"

static model with_rules(model solver) {
    if (solver.set == SET_DICE)
        solver.dice = make_dice_rules(solver.mistakes, solver.count);
    else
        solver.board = make_board_rules(solver.mistakes, solver.count);
    return solver;
}

model right_model(test_set set) {
    return with_rules((model){set});
}

model model_with(const model *base, const mistake *one) {
    model solver = *base;
    solver.mistakes[solver.count++] = *one;
    return with_rules(solver);
}

model model_without(const model *base, int index) {
    model solver = {base->set};
    for (int i = 0; i < base->count; i++)
        if (i != index) solver.mistakes[solver.count++] = base->mistakes[i];
    return with_rules(solver);
}

int model_answer(const model *solver, const puzzle_case *one) {
    if (solver->set == SET_DICE) return dice_answer(&solver->dice, one, NULL);
    return board_answer(&solver->board, one, NULL);
}

bool model_answers(const model *solver, const puzzle_case *one, int answer) {
    if (solver->set != SET_DICE) return model_answer(solver, one) == answer;
    return dice_answers(&solver->dice, one, answer);
}
