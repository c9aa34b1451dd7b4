/* Throwing and moving, as callers do it: each is checked against the rules. */
#include "rules/position.h"

yut_status yut_position_throw(yut_position *position, yut_throw thrown) {
    if (!yut_rules_allow(position->rules, thrown)) return YUT_ERROR_ARGUMENT;
    bool has_room = thrown == YUT_NAK || yut_hand_size(position->hand) < YUT_MAX_BANK;
    if (!yut_position_throw_due(position) || !has_room) return YUT_ERROR_ILLEGAL;
    *position = yut_after_throw(position, thrown);
    return YUT_OK;
}

static unsigned what_follows(const yut_position *position, const yut_move *move) {
    if (move->to == YUT_FINISHED &&
        move->carried + yut_position_count(position, move->team, YUT_FINISHED) == position->pieces)
        return YUT_MOVE_WINS;
    yut_hand hand =
        yut_hand_after_move(position->rules, position->hand, move->thrown, move->captured > 0);
    if (hand == TURN_OVER) return 0;
    return yut_hand_throw_due(position->rules, hand) ? YUT_MOVE_THROWS_AGAIN : YUT_MOVE_MOVES_AGAIN;
}

yut_move yut_move_of(const yut_position *position, yut_step step) {
    yut_team team = position->turn;
    yut_move move = {team,
                     (yut_throw)step.kind,
                     yut_square_of[step.from],
                     yut_square_of[step.to],
                     .victim = yut_victim(position, step.to),
                     .came_from = yut_memory_of(step.to)};
    move.carried = move.from != YUT_WAITING ? yut_position_count(position, team, move.from)
                                            : move.to != YUT_WAITING;
    if (move.to < YUT_SQUARES) move.joined = yut_position_count(position, team, move.to);
    if (move.victim != team) move.captured = yut_position_count(position, move.victim, move.to);
    move.flags = what_follows(position, &move);
    return move;
}

size_t yut_position_moves(const yut_position *position, yut_move *moves, size_t room) {
    yut_step steps[MAX_MOVES];
    size_t count = (size_t)yut_legal_steps(position, steps);
    for (size_t i = 0; i < count && i < room; i++) moves[i] = yut_move_of(position, steps[i]);
    return count;
}

bool yut_find_move(const yut_position *position, const yut_move *wanted, yut_move *found) {
    yut_step steps[MAX_MOVES];
    for (int i = yut_legal_steps(position, steps); i--;) {
        yut_move legal = {.thrown = (yut_throw)steps[i].kind,
                          .from = yut_square_of[steps[i].from],
                          .to = yut_square_of[steps[i].to]};
        if (!yut_is_same_move(&legal, wanted)) continue;
        *found = yut_move_of(position, steps[i]);
        return true;
    }
    return false;
}

yut_status yut_position_play(yut_position *position, const yut_move *move) {
    yut_move legal;
    if (!yut_find_move(position, move, &legal)) return YUT_ERROR_ILLEGAL;
    *position = yut_after_move(position, &legal);
    return YUT_OK;
}
