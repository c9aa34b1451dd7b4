/* What one throw does under rules with mistakes in them. */
#include "judge/models/board_rules.h"

#include <string.h>

board_state board_start(int pieces) {
    board_state state = {.pieces = (uint8_t)pieces};
    memset(state.at, YUT_WAITING, sizeof state.at);
    return state;
}

static bool has_won(const board_rules *rules, const board_state *state, int team) {
    int finished = (state->at[team][0] == YUT_FINISHED) + (state->at[team][1] == YUT_FINISHED);
    return finished >= (board_has(rules, FIRST_FINISH_ENDS_GAME) ? 1 : state->pieces);
}

bool board_game_over(const board_rules *rules, const board_state *state) {
    return has_won(rules, state, 0) || has_won(rules, state, 1);
}

static bool same_place(const board_rules *rules, int first, int second) {
    if (board_has(rules, CENTRE_HAS_TWO_NUMBERS)) return first == second;
    return real_place(first) == real_place(second);
}

static bool moves_as_stack(const board_rules *rules, int from) {
    if (from == YUT_WAITING) return board_has(rules, WAITING_ENTER_TOGETHER);
    return !(rules->no_stack & bit(real_place(from)));
}

static bool can_capture(const board_rules *rules, int to, int steps) {
    if (to == YUT_WAITING || (to == YUT_FINISHED && !board_has(rules, CAPTURES_FINISHED)))
        return false;
    if (steps >= 4 && board_has(rules, NO_CAPTURE_WITH_YUT_OR_MO)) return false;
    return !(rules->no_capture & bit(real_place(to)));
}

static bool capture(const board_rules *rules, board_state *state, int to) {
    uint8_t *others = state->at[!state->turn];
    bool captured = false;
    for (int i = 0; i < state->pieces; i++) {
        if (!same_place(rules, others[i], to)) continue;
        others[i] = YUT_WAITING;
        captured = true;
        if (board_has(rules, CAPTURES_ONE_OF_STACK)) break;
    }
    return captured;
}

static void end_throw(const board_rules *rules, board_state *state, int steps, bool captured) {
    bool for_throw = (steps == 4 && !board_has(rules, NO_THROW_AFTER_YUT)) ||
                     (steps == 5 && !board_has(rules, NO_THROW_AFTER_MO));
    bool for_capture = captured && !board_has(rules, NO_THROW_AFTER_CAPTURE);
    if (for_throw && for_capture && board_has(rules, TWO_EXTRA_THROWS)) state->owed++;
    if (for_throw || for_capture) return;
    if (state->owed)
        state->owed--;
    else
        state->turn ^= 1;
}

static bool move_piece(const board_rules *rules, board_state *state, int slot, int steps) {
    uint8_t *own = state->at[state->turn];
    int from = own[slot], to = rules->to[from][steps - 1];
    if (from == YUT_FINISHED) return false;
    for (int i = 0; i < state->pieces; i++)
        if (i == slot || (same_place(rules, own[i], from) && moves_as_stack(rules, from)))
            own[i] = (uint8_t)to;
    end_throw(rules, state, steps, can_capture(rules, to, steps) && capture(rules, state, to));
    return true;
}

bool board_move(const board_rules *rules, board_state *state, int slot, int steps) {
    if (!board_game_over(rules, state)) return move_piece(rules, state, slot, steps);
    if (board_has(rules, IGNORES_THROWS_AFTER_WIN)) return true;
    if (!board_has(rules, PLAYS_ON_AFTER_WIN)) return false;
    if (has_won(rules, state, state->turn) && rules->after_win == WINNER_PASSES) {
        end_throw(rules, state, steps, false);
        return true;
    }
    if (has_won(rules, state, state->turn) && rules->after_win == WINNER_IS_SKIPPED)
        state->turn ^= 1;
    return move_piece(rules, state, slot, steps);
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
