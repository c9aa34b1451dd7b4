#include "support/plain_log.h"

#include <stdlib.h>
#include <string.h>

log_state log_start(int pieces) {
    return (log_state){plain_start(pieces), .owed = 1};
}

bool log_is_over(const log_state *state) {
    return plain_has_won(&state->game, 0) || plain_has_won(&state->game, 1);
}

static bool holds_any(const log_state *state) {
    return memcmp(state->bank, (uint16_t[LOG_KINDS]){0}, sizeof state->bank) != 0;
}

bool log_throw_due(const yut_rules *rules, const log_state *state) {
    return !log_is_over(state) && state->owed &&
           (yut_rules_has(rules, YUT_RULE_BANK) || !holds_any(state));
}

static log_state with_turn_passed_if_done(log_state state) {
    if (!state.owed && !holds_any(&state)) state.game.turn = !state.game.turn, state.owed = 1;
    return state;
}

static bool is_yut_or_mo(yut_throw thrown) {
    return thrown == YUT_YUT || thrown == YUT_MO;
}

log_state log_after_throw(log_state state, yut_throw thrown) {
    if (thrown != YUT_NAK) state.bank[thrown]++;
    if (!is_yut_or_mo(thrown)) state.owed--;
    return with_turn_passed_if_done(state);
}

/* Where the first or the second way from a place leads; -1 if there is no such way. */
static int end_of_way(const yut_rules *rules, int from, yut_throw thrown, bool second) {
    if (from == YUT_FINISHED) return -1;
    if (thrown == YUT_BACKDO) {
        if (second) return from == 15 ? 24 : from == 22 ? 26 : from == 0 ? 28 : -1;
        if (from == YUT_WAITING) return -1;
        return from == 0 ? 19 : from == 20 ? 5 : from == 25 ? 10 : from == 27 ? 22 : from - 1;
    }
    if (!second) return plain_destination(from, plain_steps(thrown));
    bool forks = from == 5 || from == 10 || from == 22;
    if (!forks || !yut_rules_has(rules, YUT_RULE_FREE_SHORTCUTS)) return -1;
    return plain_destination(from + 1, plain_steps(thrown) - 1);
}

static int compare_bytes(const void *first, const void *second) {
    return *(const uint8_t *)first - *(const uint8_t *)second;
}

static log_move play(const yut_rules *rules, log_state state, yut_throw thrown, int from, int to) {
    yut_move move = {(yut_team)state.game.turn, thrown, from, to};
    uint8_t *own = state.game.at[move.team], *other = state.game.at[!move.team];
    for (int i = 0; i < state.game.pieces && from != to; i++) {
        if (own[i] == from && (from != YUT_WAITING || !move.carried))
            own[i] = (uint8_t)to, move.carried++;
        if (other[i] == to && to != YUT_FINISHED) other[i] = YUT_WAITING, move.captured++;
    }
    for (int team = 0; team < 2; team++)
        qsort(state.game.at[team], state.game.pieces, 1, compare_bytes);
    state.bank[thrown]--;
    if (move.captured && (!is_yut_or_mo(thrown) || yut_rules_has(rules, YUT_RULE_BONUS_TWICE)))
        state.owed++;
    return (log_move){move, with_turn_passed_if_done(state)};
}

int log_moves(const yut_rules *rules, const log_state *state, log_move moves[LOG_MOVES]) {
    int count = 0;
    if (log_is_over(state) || log_throw_due(rules, state)) return 0;
    for (yut_throw thrown = YUT_DO; thrown <= YUT_BACKDO; thrown++) {
        int before = count;
        if (!state->bank[thrown]) continue;
        for (int i = 0; i < 2 * state->game.pieces; i++) {
            int from = state->game.at[state->game.turn][i / 2];
            int to = end_of_way(rules, from, thrown, i % 2);
            if (to >= 0) moves[count++] = play(rules, *state, thrown, from, to);
        }
        if (count == before) moves[count++] = play(rules, *state, thrown, YUT_WAITING, YUT_WAITING);
    }
    return count;
}

typedef struct {
    log_state *states;
    size_t count;
} state_list;

static void append(state_list *list, log_state state) {
    if (!(list->count & (list->count - 1))) {
        log_state *longer = realloc(list->states, (2 * list->count + 1) * sizeof state);
        if (!longer) abort();
        list->states = longer;
    }
    list->states[list->count++] = state;
}

static int compare_states(const void *first, const void *second) {
    return memcmp(first, second, sizeof(log_state));
}

/* Frees the list. */
static state_list without_repeats(state_list list) {
    state_list distinct = {0};
    if (list.count) qsort(list.states, list.count, sizeof *list.states, compare_states);
    for (size_t i = 0; i < list.count; i++)
        if (!i || compare_states(&list.states[i - 1], &list.states[i]) != 0)
            append(&distinct, list.states[i]);
    free(list.states);
    return distinct;
}

/* Plays on until a throw is due or the game is over. Frees the list. */
static state_list after_all_moves(const yut_rules *rules, state_list playing) {
    state_list resting = {0};
    while (playing.count) {
        state_list next = {0};
        for (size_t i = 0; i < playing.count; i++) {
            log_move moves[LOG_MOVES];
            int count = log_moves(rules, &playing.states[i], moves);
            if (!count) append(&resting, playing.states[i]);
            while (count--) append(&next, moves[count].after);
        }
        free(playing.states);
        playing = without_repeats(next);
    }
    free(playing.states);
    return without_repeats(resting);
}

static bool fills_in(const yut_rules *rules, yut_throw entry, yut_throw thrown) {
    if (entry != YUT_FORGOTTEN) return thrown == entry;
    return thrown <= (yut_rules_has(rules, YUT_RULE_BACKDO) ? YUT_BACKDO : YUT_MO);
}

plain_games log_endings(const yut_rules *rules, const yut_case *question) {
    state_list now = {0};
    append(&now, log_start(question->pieces));
    for (size_t made = 0; made < question->throw_count; made++) {
        state_list next = {0};
        for (size_t i = 0; i < now.count; i++)
            for (yut_throw thrown = YUT_DO; thrown <= YUT_NAK; thrown++)
                if (fills_in(rules, question->throws[made], thrown) && !log_is_over(&now.states[i]))
                    append(&next, log_after_throw(now.states[i], thrown));
        free(now.states);
        now = after_all_moves(rules, next);
    }
    plain_games endings = {calloc(now.count + 1, sizeof(plain_game)), now.count};
    if (!endings.games) abort();
    for (size_t i = 0; i < now.count; i++) endings.games[i] = now.states[i].game;
    free(now.states);
    return endings;
}

bool log_check(const yut_rules *rules, const yut_case *question) {
    plain_games endings = log_endings(rules, question);
    bool reached = plain_ends_on(&endings, &question->board);
    free(endings.games);
    return reached;
}

static bool play_told(const yut_rules *rules, log_state *state, yut_move told) {
    log_move legal[LOG_MOVES];
    told.joined = 0, told.flags = 0;
    for (int i = log_moves(rules, state, legal); i--;) {
        if (memcmp(&legal[i].move, &told, sizeof told) != 0) continue;
        *state = legal[i].after;
        return true;
    }
    return false;
}

bool log_replays(const yut_rules *rules, const yut_case *question, const yut_throw *throws,
                 const yut_move *moves, size_t move_count) {
    log_state state = log_start(question->pieces);
    size_t played = 0;
    for (size_t made = 0; made < question->throw_count; made++) {
        if (!log_throw_due(rules, &state) || !fills_in(rules, question->throws[made], throws[made]))
            return false;
        state = log_after_throw(state, throws[made]);
        while (!log_throw_due(rules, &state) && !log_is_over(&state))
            if (played == move_count || !play_told(rules, &state, moves[played++])) return false;
    }
    return played == move_count && plain_same_board(plain_board(&state.game), question->board);
}
