/* Makes positions, sets them up, and answers questions about them. */
#include "rules/position.h"

#include <stdlib.h>
#include <string.h>

yut_position yut_position_start(const yut_rules *rules, int teams, int pieces) {
    static const int WAITING[] = {YUT_WAITING, YUT_WAITING, YUT_WAITING, YUT_WAITING};
    yut_position start = {rules, NEW_TURN, .teams = (uint8_t)teams, .pieces = (uint8_t)pieces};
    for (int team = 0; team < teams; team++) start.sides[team] = yut_side_of(WAITING, pieces);
    return start;
}

yut_status yut_position_new_teams(const yut_rules *rules, int teams, int pieces,
                                  yut_position **position) {
    *position = NULL;
    if (teams < 2 || teams > YUT_MAX_TEAMS || pieces < 1 || pieces > YUT_MAX_PIECES)
        return YUT_ERROR_ARGUMENT;
    yut_position start = yut_position_start(rules, teams, pieces);
    return yut_position_copy(&start, position);
}

yut_status yut_position_new(const yut_rules *rules, int pieces, yut_position **position) {
    return yut_position_new_teams(rules, 2, pieces, position);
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

int yut_position_teams(const yut_position *position) {
    return position->teams;
}

int yut_position_pieces(const yut_position *position) {
    return position->pieces;
}

yut_team yut_position_turn(const yut_position *position) {
    return position->turn;
}

int yut_position_count(const yut_position *position, yut_team team, int place) {
    if ((unsigned)team >= position->teams) return 0;
    return yut_side_count(&position->sides[team], position->pieces, place);
}

size_t yut_position_places(const yut_position *position, yut_team team,
                           int places[YUT_MAX_PIECES]) {
    if ((unsigned)team >= position->teams) return 0;
    for (int i = 0; i < position->pieces; i++)
        places[i] = yut_square_of[position->sides[team].at[i]];
    return position->pieces;
}

int yut_position_came_from(const yut_position *position, int square) {
    if ((unsigned)square >= YUT_SQUARES) return YUT_NO_MEMORY;
    return yut_memory_of(yut_side_place(&position->sides[yut_victim(position, square)], square));
}

const yut_rules *yut_position_rules(const yut_position *position) {
    return position->rules;
}

bool yut_position_equal(const yut_position *first, const yut_position *second) {
    return first->rules == second->rules && first->teams == second->teams &&
           first->pieces == second->pieces && first->turn == second->turn &&
           first->hand == second->hand &&
           memcmp(first->sides, second->sides, first->teams * sizeof *first->sides) == 0;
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
    for (yut_team team = YUT_TEAM_A; team < position->teams; team++) {
        if (!yut_side_is_home(position->sides[team])) continue;
        if (winner) *winner = team;
        return true;
    }
    return false;
}

/* Whether a team stands where the rules allow, and beside the teams before it. */
static bool fits_in(const yut_position *position, int team) {
    const yut_side *side = &position->sides[team];
    for (int i = 0; i < position->pieces; i++) {
        if (!yut_may_stand(position->rules, side->at[i])) return false;
        for (int other = 0; other < team; other++)
            if (yut_side_is_hit(&position->sides[other], side->at[i])) return false;
    }
    return true;
}

yut_status yut_position_set(yut_position *position, const int *a, const int *others,
                            yut_team turn) {
    yut_position set = yut_position_start(position->rules, position->teams, position->pieces);
    int home = 0;
    if ((unsigned)turn >= set.teams) return YUT_ERROR_ARGUMENT;
    for (int team = 0; team < set.teams; team++) {
        const int *places = team == YUT_TEAM_A ? a : others + (team - 1) * set.pieces;
        for (int i = 0; i < set.pieces; i++)
            if ((unsigned)places[i] >= BARE_PLACES) return YUT_ERROR_ARGUMENT;
        set.sides[team] = yut_side_of(places, set.pieces);
        home += yut_side_is_home(set.sides[team]);
        if (!fits_in(&set, team) || home > 1) return YUT_ERROR_ILLEGAL;
    }
    set.turn = turn;
    *position = set;
    return YUT_OK;
}

yut_status yut_position_remember(yut_position *position, int square, int came_from) {
    if ((unsigned)square >= YUT_SQUARES) return YUT_ERROR_ARGUMENT;
    yut_side *side = &position->sides[yut_victim(position, square)];
    int place = yut_place_at(square, came_from);
    if (yut_memory_of(place) != came_from || !yut_may_stand(position->rules, place) ||
        !yut_side_is_hit(side, square))
        return YUT_ERROR_ILLEGAL;
    *side = yut_side_moved(*side, place, place);
    return YUT_OK;
}

/* Each capture of this turn has left one of another team's pieces waiting. */
bool yut_may_hold(const yut_position *position, yut_hand hand) {
    int captures = 0;
    for (int turns = 1; turns < position->teams; turns++)
        captures += yut_position_count(position, yut_team_after(position, turns), YUT_WAITING);
    return yut_hand_is_possible(position->rules, hand, captures);
}

yut_status yut_position_set_bank(yut_position *position, const yut_throw *bank, size_t count,
                                 int owed) {
    for (size_t i = 0; i < count; i++)
        if (!yut_sticks_show(position->rules, bank[i])) return YUT_ERROR_ARGUMENT;
    if (yut_is_over(position) || count > YUT_MAX_BANK || (unsigned)owed > MOST_CREDIT_OF_ANY_GAME)
        return YUT_ERROR_ILLEGAL;
    yut_hand hand = (yut_hand)owed * ONE_OWED;
    for (size_t i = 0; i < count && yut_hand_credit(hand) <= MOST_CREDIT_OF_ANY_GAME; i++)
        hand += yut_hand_of(bank[i]);
    if (!yut_may_hold(position, hand)) return YUT_ERROR_ILLEGAL;
    position->hand = hand;
    return YUT_OK;
}
