/* What one throw does under rules with mistakes in them. */
#include "judge/board/rules.h"

#include <string.h>

board_state board_start(int pieces) {
    board_state state = {.pieces = (uint8_t)pieces};
    memset(state.at, YUT_WAITING, sizeof state.at);
    memset(state.route, RING, sizeof state.route);
    return state;
}

static int count_on(const board_state *state, int team, int place) {
    return (state->at[team][0] == place) + (state->at[team][1] == place);
}

static bool has_won(const board_rules *rules, const board_state *state, int team) {
    int finished = count_on(state, team, YUT_FINISHED);
    return finished && (finished + count_on(state, team, LOST) >= state->pieces ||
                        rules->has[FIRST_FINISH_ENDS_GAME] || rules->has[ONE_PIECE_ONLY]);
}

bool board_game_over(const board_rules *rules, const board_state *state) {
    return has_won(rules, state, 0) || has_won(rules, state, 1);
}

static void put_piece(board_state *state, int team, int slot, int place, int route) {
    state->at[team][slot] = (uint8_t)place;
    state->route[team][slot] = (uint8_t)(real_place(place) < YUT_SQUARES ? route : RING);
}

static bool same_place(const board_rules *rules, int first, int second) {
    if (rules->has[CENTRE_HAS_TWO_NUMBERS]) return first == second;
    return real_place(first) == real_place(second);
}

/* Either slot moves a stack, so where one may split, the second moves alone. */
static bool carries_other(const board_rules *rules, const board_state *state, int slot) {
    const uint8_t *at = state->at[state->turn], *route = state->route[state->turn];
    if (state->pieces == 1 || !same_place(rules, at[0], at[1])) return false;
    if (at[slot] == YUT_WAITING) return rules->has[WAITING_ENTER_TOGETHER];
    if (slot && rules->has[STACK_MAY_SPLIT]) return false;
    return !(rules->no_stack[at[slot]] & route_pair(route[slot], route[!slot]));
}

static bool can_capture(const board_rules *rules, int to, int steps) {
    if (to == YUT_WAITING || (to == YUT_FINISHED && !rules->has[CAPTURES_FINISHED])) return false;
    return steps < 4 || !rules->has[NO_CAPTURE_WITH_YUT_OR_MO];
}

static int place_after_capture(const board_rules *rules) {
    if (rules->has[CAPTURED_GOES_TO_ZERO]) return 0;
    if (!rules->has[CAPTURED_NEVER_RETURNS]) return YUT_WAITING;
    return rules->after_capture == LOST_IS_FINISHED ? YUT_FINISHED : LOST;
}

static bool meets(const board_rules *rules, int to, int route, int place, int its_route) {
    if (rules->no_capture[to] & route_pair(route, its_route)) return false;
    if (!rules->has[CAPTURES_BY_INDEX]) return same_place(rules, place, to);
    return rules->index[route][to] && rules->index[route][to] == rules->index[its_route][place];
}

static void send_back(const board_rules *rules, board_state *state, int team, int slot) {
    int route = state->route[team][slot];
    if (rules->turns_on_landing) route = route_from(state->at[team][slot], route);
    put_piece(state, team, slot, place_after_capture(rules), RING);
    if (rules->has[CAPTURED_KEEPS_ROUTE]) state->route[team][slot] = (uint8_t)route;
}

static bool capture(const board_rules *rules, board_state *state, int to, int route) {
    int team = !state->turn;
    bool captured = false;
    for (int i = 0; i < state->pieces; i++) {
        if (!meets(rules, to, route, state->at[team][i], state->route[team][i])) continue;
        if (!rules->has[CAPTURED_STAYS]) send_back(rules, state, team, i);
        captured = true;
        if (rules->has[CAPTURES_ONE_OF_STACK]) break;
    }
    return captured;
}

static void end_throw(const board_rules *rules, board_state *state, int steps, bool captured) {
    bool for_throw = (steps == 4 && !rules->has[NO_THROW_AFTER_YUT]) ||
                     (steps == 5 && !rules->has[NO_THROW_AFTER_MO]);
    bool for_capture = captured && !rules->has[NO_THROW_AFTER_CAPTURE];
    if (for_throw && for_capture && rules->has[TWO_EXTRA_THROWS]) state->owed++;
    if (for_throw || for_capture) return;
    if (state->owed)
        state->owed--;
    else
        state->turn ^= 1;
}

/* A throw as the program reads it: how far it moves, and which it counts as for the turn. */
typedef struct {
    int distance, steps;
} reading;

static int route_taken(const board_rules *rules, const board_state *state, int slot) {
    int team = state->turn;
    return rules->keeps_routes ? route_from(state->at[team][slot], state->route[team][slot]) : RING;
}

seen_move see_board_move(const board_rules *rules, const board_state *state, int slot, int steps) {
    int team = state->turn, from = state->at[team][slot], route = route_taken(rules, state, slot);
    const uint8_t *ahead = rules->to[route][from];
    seen_move move = {real_place(from), real_place(ahead[steps]), steps, state->route[team][slot],
                      route};
    for (int fewer = steps; fewer > 0 && ahead[fewer] == YUT_FINISHED; fewer--)
        move.to_finish = fewer;
    move.details = team ? BY_B : BY_A;
    if (move.to < YUT_SQUARES && count_on(state, !team, ahead[steps]))
        move.details |= WHEN_CAPTURING;
    if (carries_other(rules, state, slot)) move.details |= WITH_STACK;
    return move;
}

/* The first slip that covers the move. Its kind is MISTAKE_KINDS if none does. */
static mistake slip_on(const board_rules *rules, const board_state *state, int slot, int steps) {
    if (rules->slip_count) {
        seen_move move = see_board_move(rules, state, slot, steps);
        for (int i = 0; i < rules->slip_count; i++)
            if (slip_covers(&rules->slips[i], &move)) return rules->slips[i];
    }
    return (mistake){MISTAKE_KINDS};
}

static bool move_piece(const board_rules *rules, board_state *state, int slot, reading thrown) {
    int team = state->turn, from = state->at[team][slot];
    if (from == LOST || (from == YUT_FINISHED && !rules->has[FINISHED_PIECE_MOVES])) return false;
    if (slot && rules->has[ONE_PIECE_ONLY]) return false;
    mistake slip = slip_on(rules, state, slot, thrown.distance);
    if (slip.kind == SLIP_MISSED) return false;
    int route = route_taken(rules, state, slot);
    int to = slip.kind == SLIP_ELSEWHERE ? slip.value : rules->to[route][from][thrown.distance];
    if (carries_other(rules, state, slot)) put_piece(state, team, !slot, to, route);
    put_piece(state, team, slot, to, route);
    bool captured = slip.kind != SLIP_UNCHECKED && can_capture(rules, to, thrown.steps) &&
                    capture(rules, state, to, route);
    if (to == YUT_FINISHED && rules->details & FINISH_KEEPS_TURN) return true;
    if (to == YUT_FINISHED && rules->details & FINISH_ENDS_TURN) thrown.steps = 0;
    if (slip.kind != SLIP_TURN)
        end_throw(rules, state, thrown.steps, captured);
    else if (slip.value != ALWAYS_KEEPS)
        end_throw(rules, state, slip.value == NOT_FOR_CAPTURE ? thrown.steps : 0, false);
    return true;
}

static bool pass(const board_rules *rules, board_state *state, int steps) {
    end_throw(rules, state, steps, false);
    return true;
}

static bool move_after_win(const board_rules *rules, board_state *state, int slot, reading thrown) {
    if (rules->has[IGNORES_THROWS_AFTER_WIN]) return true;
    if (!rules->has[PLAYS_ON_AFTER_WIN]) return false;
    if (has_won(rules, state, state->turn)) {
        if (rules->after_win == WINNER_PASSES) return pass(rules, state, thrown.steps);
        if (rules->after_win == WINNER_LOSES_TURN) return pass(rules, state, 0);
        if (rules->after_win == WINNER_IS_SKIPPED) state->turn ^= 1;
    }
    return move_piece(rules, state, slot, thrown);
}

bool board_move(const board_rules *rules, board_state *state, int slot, int steps) {
    const mistake *misread = &rules->misread[steps];
    if (misread->details & (IS_SKIPPED | IS_REFUSED)) return misread->details & IS_SKIPPED;
    int distance = misread->details & REPEATS_LAST ? state->last_steps : misread->value;
    reading thrown = {distance, misread->details & DISTANCE_ONLY ? steps : distance};
    if (rules->details & REPEATS_LAST) state->last_steps = (uint8_t)distance;
    if (board_game_over(rules, state)) return move_after_win(rules, state, slot, thrown);
    if (rules->after_capture == LOSER_PASSES && count_on(state, state->turn, LOST) == state->pieces)
        return pass(rules, state, thrown.steps);
    return move_piece(rules, state, slot, thrown);
}

yut_board board_of(const board_state *state) {
    yut_board board = {0};
    for (int team = 0; team < 2; team++) {
        int first = real_place(state->at[team][0]), second = real_place(state->at[team][1]);
        int rising[] = {MIN(first, second), MAX(first, second)};
        for (int i = 0; i < MOST_PIECES && rising[i] < YUT_SQUARES; i++)
            board.squares[team][board.count[team]++] = rising[i];
    }
    return board;
}

uint64_t board_state_key(const board_state *state) {
    enum { PIECE_BITS = 9, ROUTE_BITS = 3 };
    uint64_t key = (uint64_t)state->owed << 8 | state->last_steps;
    for (int team = 0; team < 2; team++) {
        unsigned first = (unsigned)state->at[team][0] << ROUTE_BITS | state->route[team][0];
        unsigned second = (unsigned)state->at[team][1] << ROUTE_BITS | state->route[team][1];
        key = (key << PIECE_BITS | MIN(first, second)) << PIECE_BITS | MAX(first, second);
    }
    return key;
}
