#include "rules/position.h"

#include <stdlib.h>
#include <string.h>

yut_position yut_position_start(const yut_rules *rules, int pieces) {
    yut_position position = {.rules = rules, .pieces = pieces, .turn = YUT_TEAM_A};
    memset(position.sides, YUT_WAITING, sizeof position.sides);
    return position;
}

yut_status yut_position_new(const yut_rules *rules, int pieces, yut_position **position) {
    *position = NULL;
    if (pieces < 1 || pieces > YUT_MAX_PIECES) return YUT_ERROR_ARGUMENT;
    yut_position start = yut_position_start(rules, pieces);
    return yut_position_copy(&start, position);
}

yut_status yut_position_copy(const yut_position *position, yut_position **copy) {
    *copy = malloc(sizeof **copy);
    if (!*copy) return YUT_ERROR_MEMORY;
    **copy = *position;
    return YUT_OK;
}

void yut_position_free(yut_position *position) {
    free(position);
}

int yut_position_pieces(const yut_position *position) {
    return position->pieces;
}

yut_team yut_position_turn(const yut_position *position) {
    return position->turn;
}

int yut_position_count(const yut_position *position, yut_team team, int place) {
    if ((unsigned)team > YUT_TEAM_B) return 0;
    return yut_side_count(&position->sides[team], position->pieces, place);
}

static bool has_finished(const yut_position *position, yut_team team) {
    return yut_position_count(position, team, YUT_FINISHED) == position->pieces;
}

bool yut_position_over(const yut_position *position, yut_team *winner) {
    yut_team leader = has_finished(position, YUT_TEAM_A) ? YUT_TEAM_A : YUT_TEAM_B;
    if (!has_finished(position, leader)) return false;
    if (winner) *winner = leader;
    return true;
}

yut_status yut_position_set(yut_position *position, const int *a, const int *b, yut_team turn) {
    yut_position next = yut_position_start(position->rules, position->pieces);
    if ((unsigned)turn > YUT_TEAM_B) return YUT_ERROR_ARGUMENT;
    next.turn = turn;
    for (int i = 0; i < next.pieces; i++) {
        if ((unsigned)a[i] >= PLACES || (unsigned)b[i] >= PLACES) return YUT_ERROR_ARGUMENT;
        next.sides[YUT_TEAM_A].at[i] = (uint8_t)a[i];
        next.sides[YUT_TEAM_B].at[i] = (uint8_t)b[i];
    }
    for (int i = 0; i < next.pieces; i++)
        if (a[i] < YUT_SQUARES && yut_position_count(&next, YUT_TEAM_B, a[i]))
            return YUT_ERROR_ILLEGAL;
    if (has_finished(&next, YUT_TEAM_A) && has_finished(&next, YUT_TEAM_B))
        return YUT_ERROR_ILLEGAL;
    *position = next;
    return YUT_OK;
}

yut_status yut_position_throw(yut_position *position, yut_throw thrown) {
    if (!yut_throw_is_known(thrown)) return YUT_ERROR_ARGUMENT;
    if (position->move_due || yut_position_over(position, NULL)) return YUT_ERROR_ILLEGAL;
    position->move_due = true;
    position->thrown = thrown;
    return YUT_OK;
}

static yut_move move_from(const yut_position *position, yut_throw thrown, int from) {
    yut_team team = position->turn;
    yut_side after = position->sides[team];
    yut_move move = {.team = team, .thrown = thrown, .from = from};
    move.to = yut_destination(position->rules, from, thrown);
    move.carried = yut_side_move(&after, position->pieces, from, move.to);
    if (move.to != YUT_FINISHED) {
        move.joined = yut_position_count(position, team, move.to);
        move.captured = yut_position_count(position, yut_other_team(team), move.to);
    }
    if (yut_side_count(&after, position->pieces, YUT_FINISHED) == position->pieces)
        move.flags = YUT_MOVE_WINS;
    else if (yut_keeps_turn(position->rules, thrown, move.captured))
        move.flags = YUT_MOVE_THROWS_AGAIN;
    return move;
}

size_t yut_moves_for(const yut_position *position, yut_throw thrown, yut_move moves[MAX_MOVES]) {
    if (yut_position_over(position, NULL)) return 0;
    uint32_t held = 0;
    size_t count = 0;
    for (int i = 0; i < position->pieces; i++) held |= 1U << position->sides[position->turn].at[i];
    for (int i = 0; i < PLACES; i++) {
        int from = position->rules->in_travel_order[i];
        if (from != YUT_FINISHED && held >> from & 1)
            moves[count++] = move_from(position, thrown, from);
    }
    return count;
}

size_t yut_position_moves(const yut_position *position, yut_move *moves, size_t room) {
    yut_move all[MAX_MOVES];
    size_t count = position->move_due ? yut_moves_for(position, position->thrown, all) : 0;
    for (size_t i = 0; i < count && i < room; i++) moves[i] = all[i];
    return count;
}

yut_position yut_position_after(const yut_position *position, const yut_move *move) {
    yut_position next = *position;
    yut_team other = yut_other_team(move->team);
    yut_side_move(&next.sides[move->team], next.pieces, move->from, move->to);
    if (move->captured) yut_side_move(&next.sides[other], next.pieces, move->to, YUT_WAITING);
    if (!yut_keeps_turn(next.rules, move->thrown, move->captured)) next.turn = other;
    next.move_due = false;
    return next;
}

yut_status yut_position_play(yut_position *position, const yut_move *move) {
    yut_move legal[MAX_MOVES];
    size_t count = yut_position_moves(position, legal, MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        if (legal[i].thrown != move->thrown || legal[i].from != move->from ||
            legal[i].to != move->to)
            continue;
        *position = yut_position_after(position, &legal[i]);
        return YUT_OK;
    }
    return YUT_ERROR_ILLEGAL;
}
