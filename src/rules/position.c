#include "rules/position.h"

#include <stdlib.h>
#include <string.h>

yut_position yut_position_start(const yut_rules *rules, int pieces) {
    static const int WAITING[] = {YUT_WAITING, YUT_WAITING, YUT_WAITING, YUT_WAITING};
    yut_side side = yut_side_of(WAITING, pieces);
    return (yut_position){rules, NEW_TURN, {side, side}, pieces, YUT_TEAM_A};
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

const yut_rules *yut_position_rules(const yut_position *position) {
    return position->rules;
}

bool yut_position_equal(const yut_position *first, const yut_position *second) {
    return first->rules == second->rules && first->pieces == second->pieces &&
           first->turn == second->turn && first->hand == second->hand &&
           memcmp(first->sides, second->sides, sizeof first->sides) == 0;
}

bool yut_position_throw_due(const yut_position *position) {
    return !yut_is_over(position) && yut_hand_throw_due(position->rules, position->hand);
}

int yut_position_owed(const yut_position *position) {
    return yut_is_over(position) ? 0 : yut_hand_owed(position->hand);
}

int yut_position_banked(const yut_position *position, yut_throw thrown) {
    return yut_sticks_show(position->rules, thrown) ? yut_hand_held(position->hand, thrown) : 0;
}

bool yut_position_over(const yut_position *position, yut_team *winner) {
    if (!yut_is_over(position)) return false;
    if (winner) *winner = yut_side_is_home(position->sides[YUT_TEAM_A]) ? YUT_TEAM_A : YUT_TEAM_B;
    return true;
}

yut_status yut_position_set(yut_position *position, const int *a, const int *b, yut_team turn) {
    int pieces = position->pieces;
    if ((unsigned)turn > YUT_TEAM_B) return YUT_ERROR_ARGUMENT;
    for (int i = 0; i < pieces; i++)
        if ((unsigned)a[i] >= PLACES || (unsigned)b[i] >= PLACES) return YUT_ERROR_ARGUMENT;
    yut_side first = yut_side_of(a, pieces), second = yut_side_of(b, pieces);
    for (int i = 0; i < pieces; i++)
        if (yut_side_is_hit(&second, a[i])) return YUT_ERROR_ILLEGAL;
    if (yut_side_is_home(first) && yut_side_is_home(second)) return YUT_ERROR_ILLEGAL;
    *position = (yut_position){position->rules, NEW_TURN, {first, second}, pieces, turn};
    return YUT_OK;
}

/* Each capture of this turn has left one of the other team's pieces waiting. */
bool yut_may_hold(const yut_position *position, yut_hand hand) {
    int captures = yut_position_count(position, yut_other_team(position->turn), YUT_WAITING);
    return yut_hand_is_possible(position->rules, hand, captures);
}

yut_status yut_position_set_bank(yut_position *position, const yut_throw *bank, size_t count,
                                 int owed) {
    for (size_t i = 0; i < count; i++)
        if (!yut_sticks_show(position->rules, bank[i])) return YUT_ERROR_ARGUMENT;
    if (yut_is_over(position) || count > YUT_MAX_BANK || (unsigned)owed > MOST_CREDIT)
        return YUT_ERROR_ILLEGAL;
    yut_hand hand = (yut_hand)owed * ONE_OWED;
    for (size_t i = 0; i < count && yut_hand_credit(hand) <= MOST_CREDIT; i++)
        hand += yut_hand_of(bank[i]);
    if (!yut_may_hold(position, hand)) return YUT_ERROR_ILLEGAL;
    position->hand = hand;
    return YUT_OK;
}

yut_status yut_position_throw(yut_position *position, yut_throw thrown) {
    if (!yut_rules_allow(position->rules, thrown)) return YUT_ERROR_ARGUMENT;
    bool has_room = thrown == YUT_NAK || yut_hand_size(position->hand) < YUT_MAX_BANK;
    if (!yut_position_throw_due(position) || !has_room) return YUT_ERROR_ILLEGAL;
    *position = yut_after_throw(position, thrown);
    return YUT_OK;
}

static unsigned what_follows(const yut_position *position, yut_step step) {
    yut_position next = yut_after_step(position, step);
    if (yut_is_over(&next)) return YUT_MOVE_WINS;
    if (next.turn != position->turn) return 0;
    return yut_position_throw_due(&next) ? YUT_MOVE_THROWS_AGAIN : YUT_MOVE_MOVES_AGAIN;
}

yut_move yut_move_of(const yut_position *position, yut_step step) {
    yut_team team = position->turn;
    yut_move move = {team, (yut_throw)step.kind, step.from, step.to};
    move.carried = step.from != YUT_WAITING ? yut_position_count(position, team, step.from)
                                            : step.to != YUT_WAITING;
    if (step.to < YUT_SQUARES) {
        move.joined = yut_position_count(position, team, step.to);
        move.captured = yut_position_count(position, yut_other_team(team), step.to);
    }
    move.flags = what_follows(position, step);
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
        yut_move legal = yut_move_of(position, steps[i]);
        if (!yut_is_same_move(&legal, wanted)) continue;
        *found = legal;
        return true;
    }
    return false;
}

yut_status yut_position_play(yut_position *position, const yut_move *move) {
    yut_move legal;
    if (!yut_find_move(position, move, &legal)) return YUT_ERROR_ILLEGAL;
    *position = yut_after_step(position, yut_step_of(&legal));
    return YUT_OK;
}
