/* A depth-first search with a memo, as learners write it, so that a bad memo key fails as theirs
 * does. */
#include "judge/board/search.h"

#include "judge/base/key_set.h"

#include <string.h>

enum { PLACE_BITS = 5, TEAM_BITS = 2 * PLACE_BITS };
static const uint32_t NO_KEY = UINT32_MAX;

typedef struct {
    const board_rules *rules;
    const puzzle_case *one;
    board_endings *endings; /* if set, gather these instead of looking for the case's board */
    move_list *moves;       /* if set, gather every move that is played on the way */
    key_set seen;
    int line[LONGEST_LOG];
} search;

static uint32_t pair_key(int first, int second) {
    return (uint32_t)(MIN(first, second) << PLACE_BITS | MAX(first, second));
}

static uint32_t team_key(const board_rules *rules, const yut_board *board, int team) {
    int at[MOST_PIECES] = {YUT_WAITING, YUT_WAITING};
    for (int i = 0; i < board->count[team] && i < MOST_PIECES && !rules->ignores_team[team]; i++)
        if (!(rules->ignored & bit(board->squares[team][i]))) at[i] = board->squares[team][i];
    if (at[0] == at[1] && rules->has[COMPARES_AS_SETS]) at[1] = YUT_WAITING;
    return pair_key(at[0], at[1]);
}

static bool is_sorted(const yut_board *board, int team) {
    return board->count[team] < 2 || board->squares[team][0] <= board->squares[team][1];
}

/* Equal for boards that these rules take for the same. NO_KEY matches no ending. */
static uint32_t board_key(const board_rules *rules, const yut_board *board) {
    if (rules->has[ASSUMES_SORTED] && !(is_sorted(board, 0) && is_sorted(board, 1))) return NO_KEY;
    uint32_t a = team_key(rules, board, 0), b = team_key(rules, board, 1);
    bool swaps = rules->has[ACCEPTS_SWAPPED_TEAMS] && b < a;
    return swaps ? b << TEAM_BITS | a : a << TEAM_BITS | b;
}

bool compares_exactly(const board_rules *rules) {
    return !(rules->ignored || rules->ignores_team[0] || rules->ignores_team[1] ||
             rules->has[COMPARES_AS_SETS] || rules->has[ASSUMES_SORTED] ||
             rules->has[ACCEPTS_SWAPPED_TEAMS]);
}

static uint64_t memo_key(const board_rules *rules, const board_state *state, int index) {
    uint64_t key = board_state_key(state) << 1 | (rules->has[MEMO_WITHOUT_TURN] ? 0 : state->turn);
    return key << 7 | (rules->has[MEMO_WITHOUT_INDEX] ? 0 : (unsigned)index);
}

/* The game as the comparison sees it. False if no board can match it. */
static bool view_ending(const board_rules *rules, const board_state *state, board_state *seen) {
    if (rules->has[REJECTS_FINAL_WIN] && board_game_over(rules, state)) return false;
    *seen = *state;
    for (int team = 0; team < 2; team++) {
        for (int i = 0; i < MOST_PIECES; i++) {
            int place = real_place(state->at[team][i]);
            if (rules->unmatched[state->route[team][i]] & bit(place)) return false;
            if (place == YUT_FINISHED && rules->has[UNLISTED_MEANS_WAITING]) return false;
            if (place == YUT_FINISHED && rules->has[FINISHED_SHOWS_ON_ZERO]) place = 0;
            seen->at[team ^ rules->has[B_THROWS_FIRST]][i] =
                (uint8_t)(rules->unseen & bit(place) ? YUT_WAITING : place);
        }
    }
    return true;
}

static bool matches(search *s, const board_state *seen) {
    yut_board board = board_of(seen);
    uint32_t key = board_key(s->rules, &board);
    if (s->endings) APPEND(s->endings, (board_ending){key, board});
    return !s->endings && key == board_key(s->rules, &s->one->board);
}

/* Tries the board with each choice of pieces left off that the comparison would not miss. */
static bool matches_in_part(search *s, board_state seen, int team) {
    enum { NEITHER, FIRST, SECOND, BOTH };
    if (team == 2) return matches(s, &seen);
    for (int hidden = NEITHER; hidden <= (s->rules->has[UNLISTED_UNCHECKED] ? BOTH : NEITHER);
         hidden++) {
        if (s->rules->details & EMPTY_LISTS_ONLY && (hidden == FIRST || hidden == SECOND)) continue;
        board_state part = seen;
        if (hidden & FIRST) part.at[team][0] = YUT_WAITING;
        if (hidden & SECOND) part.at[team][1] = YUT_WAITING;
        if (matches_in_part(s, part, team + 1)) return true;
    }
    return false;
}

static bool reach_end(search *s, const board_state *state) {
    board_state seen;
    return view_ending(s->rules, state, &seen) && matches_in_part(s, seen, 0);
}

static bool visit(search *s, const board_state *state, int index) {
    if (!s->one->log[index]) return reach_end(s, state);
    if (index && s->rules->has[ACCEPTS_EARLIER_BOARD] && reach_end(s, state)) return true;
    if (!key_set_add(&s->seen, memo_key(s->rules, state, index))) return false;
    for (int slot = 0; slot < state->pieces; slot++) {
        board_state next = *state;
        s->line[index] = slot;
        int steps = steps_at(s->one, index);
        if (!board_move(s->rules, &next, slot, steps)) continue;
        if (s->moves) APPEND(s->moves, see_board_move(s->rules, state, slot, steps));
        if (visit(s, &next, index + 1)) return true;
    }
    return false;
}

/* The number of positions seen outlasts the set. */
static bool run_search(search *s, size_t *positions) {
    board_state start = board_start(s->one->pieces);
    bool found = visit(s, &start, 0);
    if (positions) *positions = s->seen.count;
    effort_spent += HASHING_EFFORT * s->seen.count;
    key_set_free(&s->seen);
    return found;
}

bool board_answer(const board_rules *rules, const puzzle_case *one, int *line) {
    search s = {rules, one};
    bool found = run_search(&s, NULL);
    for (int i = 0; found && line && one->log[i]; i++) line[i] = s.line[i];
    return found;
}

static int compare_endings(const void *first, const void *second) {
    uint32_t a = ((const board_ending *)first)->key, b = ((const board_ending *)second)->key;
    return (a > b) - (a < b);
}

/* Boards with one key stay apart, in an order that does not depend on the system's qsort. */
static int compare_endings_fully(const void *first, const void *second) {
    static const board_rules EXACT = {0};
    int order = compare_endings(first, second);
    if (order) return order;
    return (int)board_key(&EXACT, &((const board_ending *)first)->board) -
           (int)board_key(&EXACT, &((const board_ending *)second)->board);
}

board_endings find_endings(const board_rules *rules, const puzzle_case *one) {
    board_endings found = {0};
    run_search(&(search){rules, one, &found}, NULL);
    found.count =
        sort_distinct(found.items, found.count, sizeof *found.items, compare_endings_fully);
    return found;
}

static int compare_moves(const void *first, const void *second) {
    return memcmp(first, second, sizeof(seen_move));
}

move_list playable_board_moves(const board_rules *rules, const puzzle_case *one) {
    board_endings endings = {0};
    move_list moves = {0};
    run_search(&(search){rules, one, &endings, &moves}, NULL);
    free(endings.items);
    moves.count = sort_distinct(moves.items, moves.count, sizeof *moves.items, compare_moves);
    return moves;
}

bool endings_accept(const board_rules *rules, const board_endings *endings,
                    const yut_board *board) {
    board_ending wanted = {board_key(rules, board)};
    return endings->count &&
           bsearch(&wanted, endings->items, endings->count, sizeof wanted, compare_endings);
}

size_t count_positions(const puzzle_case *one) {
    board_rules right = make_board_rules(NULL, 0);
    board_endings found = {0};
    size_t positions;
    run_search(&(search){&right, one, &found}, &positions);
    free(found.items);
    return positions;
}
