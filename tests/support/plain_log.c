/* Every rule set, spelt out case by case, and a search of every line of play through a log. */
#include "support/plain_log.h"

#include <stdlib.h>
#include <string.h>

static bool is(const yut_rules *rules, yut_rule key, const char *value) {
    return strcmp(yut_rule_value_name(key, yut_rules_value(rules, key)), value) == 0;
}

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

log_state log_after_throw(const yut_rules *rules, log_state state, yut_throw thrown) {
    if (thrown != YUT_NAK) state.bank[thrown]++;
    if (!is_yut_or_mo(thrown)) state.owed--;
    if (thrown == YUT_NAK && is(rules, YUT_RULE_NAK, "empties")) state = (log_state){state.game};
    return with_turn_passed_if_done(state);
}

/* Where a move ends, and what the piece then remembers. */
typedef struct {
    int place, came_from;
} landing;

static landing land(const yut_rules *rules, int place, int stepped_from) {
    bool lines_meet = place == 15 || place == 22 || place == 0;
    if (place == 0 && is(rules, YUT_RULE_FINISH, "reach")) return (landing){YUT_FINISHED};
    if (lines_meet && is(rules, YUT_RULE_WAY, "remembered")) return (landing){place, stepped_from};
    return (landing){place};
}

/* The functions that take `to` store a throw's landings there, and return how many there are. */
static int go_forward(const yut_rules *rules, int from, int steps, landing to[2]) {
    bool forks = from == 5 || from == 10 || from == 22;
    to[0] = land(rules, plain_destination(from, steps), plain_destination(from, steps - 1));
    if (!forks || !is(rules, YUT_RULE_FREE_SHORTCUTS, "free")) return 1;
    int before_last = steps == 1 ? from : plain_destination(from + 1, steps - 2);
    to[1] = land(rules, plain_destination(from + 1, steps - 1), before_last);
    return 2;
}

static landing back_from_1(const yut_rules *rules) {
    if (is(rules, YUT_RULE_ONE, "waiting")) return (landing){YUT_WAITING};
    landing on_0 = land(rules, 0, 19);
    if (on_0.place == 0 && is(rules, YUT_RULE_ONE, "returns")) on_0.came_from = 1;
    return on_0;
}

static int go_back(const yut_rules *rules, int from, int came_from, landing to[2]) {
    int first = from == 0 ? 19 : from == 20 ? 5 : from == 25 ? 10 : from == 27 ? 22 : from - 1;
    int second = from == 15 ? 24 : from == 22 ? 26 : from == 0 ? 28 : -1;
    to[0] = from == 1 ? back_from_1(rules) : (landing){came_from ? came_from : first};
    to[1] = (landing){second};
    return second < 0 || came_from || is(rules, YUT_RULE_WAY, "fixed") ? 1 : 2;
}

static int backdo_with_no_piece_out(const yut_rules *rules, const log_state *state, landing *to) {
    bool holds_others = false;
    for (yut_throw thrown = YUT_DO; thrown <= YUT_MO; thrown++)
        holds_others |= state->bank[thrown] > 0;
    *to = (landing){YUT_WAITING};
    if (is(rules, YUT_RULE_EMPTY, "do")) *to = (landing){1};
    if (is(rules, YUT_RULE_EMPTY, "enters")) *to = land(rules, 0, 19);
    return holds_others && is(rules, YUT_RULE_EMPTY, "held") ? 0 : 1;
}

static int landings(const yut_rules *rules, const log_state *state, int from, yut_throw thrown,
                    landing to[2]) {
    const plain_game *game = &state->game;
    bool has_piece_out = game->at[game->turn][0] < YUT_SQUARES;
    if (from == YUT_FINISHED) return 0;
    if (thrown != YUT_BACKDO) return go_forward(rules, from, plain_steps(thrown), to);
    if (from != YUT_WAITING) return go_back(rules, from, plain_came_from(game, from), to);
    return has_piece_out ? 0 : backdo_with_no_piece_out(rules, state, to);
}

static int compare_bytes(const void *first, const void *second) {
    return *(const uint8_t *)first - *(const uint8_t *)second;
}

static log_move play(const yut_rules *rules, log_state state, yut_throw thrown, int from,
                     landing end) {
    int to = end.place;
    yut_move move = {(yut_team)state.game.turn, thrown, from, to, .came_from = end.came_from};
    uint8_t *own = state.game.at[move.team], *other = state.game.at[!move.team];
    for (int i = 0; i < state.game.pieces && from != to; i++) {
        if (own[i] == from && (from != YUT_WAITING || !move.carried))
            own[i] = (uint8_t)to, move.carried++;
        if (other[i] == to && to < YUT_SQUARES) other[i] = YUT_WAITING, move.captured++;
    }
    for (int team = 0; team < 2; team++)
        qsort(state.game.at[team], state.game.pieces, 1, compare_bytes);
    plain_remember(&state.game, from, YUT_NO_MEMORY);
    plain_remember(&state.game, to, end.came_from);
    state.bank[thrown]--;
    if (move.captured && (!is_yut_or_mo(thrown) || yut_rules_has(rules, YUT_RULE_BONUS_TWICE)))
        state.owed++;
    return (log_move){move, with_turn_passed_if_done(state)};
}

int log_moves(const yut_rules *rules, const log_state *state, log_move moves[LOG_MOVES]) {
    int count = 0;
    if (log_is_over(state) || log_throw_due(rules, state)) return 0;
    for (yut_throw thrown = YUT_DO; thrown <= YUT_BACKDO; thrown++) {
        for (int i = 0; state->bank[thrown] && i < state->game.pieces; i++) {
            landing to[2];
            int from = state->game.at[state->game.turn][i];
            for (int way = 0, ways = landings(rules, state, from, thrown, to); way < ways; way++)
                moves[count++] = play(rules, *state, thrown, from, to[way]);
        }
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
                    append(&next, log_after_throw(rules, now.states[i], thrown));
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
    told.joined = 0, told.flags = 0, told.victim = 0;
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
        state = log_after_throw(rules, state, throws[made]);
        while (!log_throw_due(rules, &state) && !log_is_over(&state))
            if (played == move_count || !play_told(rules, &state, moves[played++])) return false;
    }
    return played == move_count && plain_same_board(plain_board(&state.game), question->board);
}
