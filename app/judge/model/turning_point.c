/* Follows a line of play under the right and the wrong rules until they part. */
#include "judge/model/turning_point.h"

/* The play that the library shows, as pieces from 0. */
static void right_plan(const puzzle_case *one, int *plan) {
    yut_dice_play best = best_dice_play(one, NULL);
    for (size_t i = 0; i < best.move_count; i++) plan[i] = best.moves[i].piece - 1;
}

static void follow_plan(const dice_rules *wrong, const puzzle_case *one, turning_point *point) {
    dice_rules right = make_dice_rules(NULL, 0);
    dice_state state = {0}, wrong_state = {0};
    int tried = point->is_right_play ? dice_moves_tried(wrong, one, point->pieces) : DICE_ROLLS;
    if (!point->is_right_play && wrong->details & DROPS_FIRST) return;
    for (int i = 0; i < DICE_ROLLS && !point->length; i++) {
        int piece = point->pieces[i], roll = steps_at(one, i);
        point->starts[i] = state.at[piece];
        if (piece >= wrong->pieces || i == tried ||
            dice_move(&right, &state, piece, roll) != dice_move(wrong, &wrong_state, piece, roll) ||
            state.at[piece] != wrong->square[wrong_state.at[piece]])
            point->length = i + 1;
    }
}

/* The game that the library shows, as slots. */
static void right_line(const puzzle_case *one, int *line) {
    yut_throw throws[LONGEST_LOG];
    yut_case question = library_case(one, throws);
    yut_verdict *verdict = explain_board(&question);
    size_t count;
    const yut_move *moves = yut_verdict_moves(verdict, &count);
    board_rules right = make_board_rules(NULL, 0);
    board_state state = board_start(one->pieces);
    for (size_t i = 0; i < count; i++) {
        line[i] = state.at[state.turn][0] != moves[i].from;
        board_move(&right, &state, line[i], steps_at(one, (int)i));
    }
    yut_verdict_free(verdict);
}

static bool same_state(const board_state *first, const board_state *second) {
    for (int team = 0; team < 2; team++)
        for (int i = 0; i < MOST_PIECES; i++)
            if (real_place(first->at[team][i]) != real_place(second->at[team][i])) return false;
    return first->turn == second->turn && first->owed == second->owed;
}

static void follow_line(const board_rules *wrong, const puzzle_case *one, turning_point *point) {
    board_rules right = make_board_rules(NULL, 0);
    board_state state = board_start(one->pieces), wrong_state = state;
    for (int i = 0; one->log[i] && !point->length; i++) {
        int slot = point->pieces[i], steps = steps_at(one, i);
        point->starts[i] = state.at[state.turn][slot];
        if (board_move(&right, &state, slot, steps) !=
                board_move(wrong, &wrong_state, slot, steps) ||
            !same_state(&state, &wrong_state))
            point->length = i + 1;
    }
}

static void follow(const model *wrong, const puzzle_case *one, turning_point *point) {
    point->length = 0;
    if (is_dice_case(one))
        follow_plan(&wrong->dice, one, point);
    else
        follow_line(&wrong->board, one, point);
}

turning_point find_turning_point(const model *wrong, const puzzle_case *one) {
    model right = right_model(wrong->set);
    turning_point point = {0};
    int answer = is_dice_case(one) ? dice_answer(&wrong->dice, one, point.pieces)
                                   : board_answer(&wrong->board, one, point.pieces);
    point.is_right_play = answer < model_answer(&right, one);
    if (point.is_right_play && is_dice_case(one)) right_plan(one, point.pieces);
    if (point.is_right_play && !is_dice_case(one)) right_line(one, point.pieces);
    follow(wrong, one, &point);
    return point;
}

turning_point first_throw_too_many(const puzzle_case *one) {
    board_rules right = make_board_rules(NULL, 0);
    board_state state = board_start(one->pieces);
    turning_point point = {0};
    for (bool goes_on = true; goes_on && one->log[point.length]; point.length++) {
        int slot = state.at[state.turn][0] == YUT_FINISHED;
        point.starts[point.length] = state.at[state.turn][slot];
        goes_on = board_move(&right, &state, slot, steps_at(one, point.length));
    }
    return point;
}

bool causes_turn(test_set set, const mistake *suspect, const puzzle_case *one,
                 const turning_point *point) {
    model right = right_model(set), alone = model_with(&right, suspect);
    turning_point own = *point;
    follow(&alone, one, &own);
    return own.length == point->length;
}
