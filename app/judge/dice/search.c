/* Depth-first searches for the best dice score, with the faults that learners give them. */
#include "judge/base/key_set.h"
#include "judge/dice/rules.h"

#include <string.h>

enum { MOST_SCORE = 256 * DICE_ROLLS, PRICE = 24 };

typedef struct {
    const dice_rules *rules;
    int rolls[DICE_ROLLS];
    int best, plan[DICE_ROLLS], best_plan[DICE_ROLLS];
    int enough;                  /* a score that ends a sound search, unless it is 0 */
    const int *watched;          /* a plan, or NULL */
    int tried;                   /* how many of its moves have been */
    int highest[DICE_ROLLS + 1]; /* the highest score seen at each turn */
    int16_t surplus[DICE_ROLLS + 1][DICE_PLACES];
    key_set seen;
    uint64_t taken; /* a bit for each cell, or for each label */
} search;

static void reach_end(search *s, int score) {
    if (score <= s->best) return;
    s->best = s->enough && score >= s->enough ? MOST_SCORE : score;
    memcpy(s->best_plan, s->plan, sizeof s->plan);
}

/* Whether a line cannot beat the best, which holds for most of them. */
static bool is_hopeless(const search *s, int turn, int score) {
    return score + (s->rules->rolls - turn) * s->rules->most_points <= s->best;
}

/* A closer bound, by Lagrangian relaxation. Let each piece by itself buy any rolls that it likes at
 * one PRICE. No play scores more than the price of all the rolls left, plus each piece's surplus.
 */
static void find_surpluses(search *s) {
    const dice_rules *rules = s->rules;
    effort_spent += SETUP_EFFORT;
    for (int turn = rules->rolls - 1; turn >= 0; turn--) {
        const int16_t *later = s->surplus[turn + 1];
        int roll = s->rolls[turn] - 1;
        for (int place = 0; place < DICE_PLACES; place++) {
            int if_bought = rules->gain[place][roll] - PRICE + later[rules->to[place][roll]];
            s->surplus[turn][place] = (int16_t)MAX(later[place], if_bought);
        }
    }
}

static int most_to_come(const search *s, const dice_state *state, int turn) {
    int most = (s->rules->rolls - turn) * PRICE;
    for (int piece = 0; piece < YUT_DICE_CONTEST_PIECES; piece++)
        most += s->surplus[turn][state->at[piece]];
    return most;
}

static bool repeats_earlier_piece(const dice_state *state, int piece) {
    return piece && state->at[piece] == state->at[piece - 1];
}

static void visit_soundly(search *s, dice_state state, int turn, int score) {
    effort_spent++;
    if (s->rules->details & COUNTS_DEAD_ENDS) reach_end(s, score);
    for (int piece = 0; piece < s->rules->pieces; piece++) {
        if (repeats_earlier_piece(&state, piece)) continue;
        dice_state next = state;
        int points = dice_move(s->rules, &next, piece, s->rolls[turn]);
        if (points == ILLEGAL_MOVE || score + points + most_to_come(s, &next, turn + 1) <= s->best)
            continue;
        s->plan[turn] = piece;
        if (turn + 1 == s->rules->rolls)
            reach_end(s, score + points);
        else
            visit_soundly(s, next, turn + 1, score + points);
    }
}

static bool prunes_on_score(search *s, int turn, int score) {
    bool seen = !key_set_add(&s->seen, (uint64_t)turn * MOST_SCORE + (uint64_t)score);
    bool lower = score < s->highest[turn];
    s->highest[turn] = MAX(s->highest[turn], score);
    if (s->rules->prunes == PRUNES_EQUAL) return seen;
    return lower || (seen && s->rules->prunes == PRUNES_NO_HIGHER);
}

static bool was_visited(search *s, const dice_state *state, int turn) {
    uint32_t key = s->rules->details & SORTS_PIECES ? sorted_key(state) : ordered_key(state);
    return !key_set_add(&s->seen, (uint64_t)turn << 32 | key);
}

/* A visited set is marked by hopeless lines too, so it must go through them. */
static bool is_cut_off(search *s, const dice_state *state, int turn, int score) {
    const dice_rules *rules = s->rules;
    bool is_checked = turn < rules->rolls || rules->details & CHECKS_LAST_TURN;
    if (rules->has[VISITED_IGNORES_SCORE]) return is_checked && was_visited(s, state, turn);
    if (!s->watched && is_hopeless(s, turn, score)) return true;
    return rules->has[PRUNES_ON_SCORE] && is_checked && prunes_on_score(s, turn, score);
}

/* For faults under which it matters which piece is which, and which line comes first. */
static void visit_in_order(search *s, dice_state state, int turn, int score) {
    effort_spent++;
    const dice_rules *rules = s->rules;
    if (is_cut_off(s, &state, turn, score)) return;
    if (s->watched && turn > s->tried &&
        memcmp(s->plan, s->watched, (size_t)turn * sizeof *s->plan) == 0)
        s->tried = turn;
    if (turn == rules->rolls || rules->details & COUNTS_DEAD_ENDS) reach_end(s, score);
    if (turn == rules->rolls) return;
    dice_choice choices[YUT_DICE_CONTEST_PIECES];
    int count = dice_choices(rules, &state, s->rolls[turn], !turn, choices);
    for (int i = 0; i < count; i++) {
        s->plan[turn] = choices[i].piece;
        visit_in_order(s, choices[i].next, turn + 1, score + choices[i].points);
    }
}

/* Where squares share a label's mark, a piece blocks only while that is set. */
static bool is_blocked_by_label(const search *s, const dice_state *state, int from, int roll) {
    const dice_rules *rules = s->rules;
    int to = rules->to[from][roll - 1], label = rules->points[to];
    bool stands = rules->blockers[from][roll - 1] & places_taken(state);
    if (label != 30 && !(rules->details & EVERY_LABEL)) return stands;
    return s->taken & bit(label) && label != rules->points[from] &&
           (stands || rules->square[to] == rules->blocked_by_mark);
}

/* Undoing a move can wipe another piece's mark for the lines to come, so then none is skipped. */
static void visit_by_label(search *s, dice_state state, int turn, int score) {
    effort_spent++;
    const dice_rules *rules = s->rules;
    bool undoes = rules->details & UNDOES_MARKS;
    if (!undoes && is_hopeless(s, turn, score)) return;
    if (turn == rules->rolls) reach_end(s, score);
    for (int piece = 0; turn < rules->rolls && piece < rules->pieces; piece++) {
        int from = state.at[piece], roll = s->rolls[turn], to = rules->to[from][roll - 1];
        if (from == GOAL || repeats_earlier_piece(&state, piece) ||
            is_blocked_by_label(s, &state, from, roll))
            continue;
        uint64_t before = s->taken, origin = bit(rules->points[from]),
                 destination = bit(rules->points[to]);
        dice_state next = state;
        next.at[piece] = (uint8_t)to;
        s->plan[turn] = piece;
        s->taken = (before & ~origin) | destination;
        visit_by_label(s, next, turn + 1, score + rules->gain[from][roll - 1]);
        s->taken = undoes ? (s->taken & ~destination) | origin : before;
    }
}

/* Every line can leave its trace on `taken`, so one is skipped only where it cannot: when origins
 * stay free, and no mark is left for it to wipe. */
static void visit_unrestored(search *s, dice_state state, int turn, int score) {
    effort_spent++;
    const dice_rules *rules = s->rules;
    bool wipes = rules->occupancy == ORIGIN_STAYS_FREE;
    if (turn == rules->rolls) reach_end(s, score);
    for (int piece = 0; turn < rules->rolls && piece < rules->pieces; piece++) {
        int from = state.at[piece], to = rules->to[from][s->rolls[turn] - 1];
        uint64_t origin = bit(rules->cell[from]) & ~bit(NEVER_TAKEN);
        uint64_t destination = bit(rules->cell[to]) & ~bit(NEVER_TAKEN);
        int points = rules->gain[from][s->rolls[turn] - 1];
        if (from == GOAL || s->taken & destination) continue;
        if (!rules->has[SQUARES_NEVER_FREED]) s->taken &= ~origin;
        if (wipes && !s->taken && is_hopeless(s, turn + 1, score + points)) continue;
        dice_state next = state;
        next.at[piece] = (uint8_t)to;
        s->plan[turn] = piece;
        s->taken |= destination;
        visit_unrestored(s, next, turn + 1, score + points);
        s->taken = wipes ? s->taken & ~destination : s->taken | origin;
    }
}

typedef void (*visit_fn)(search *s, dice_state state, int turn, int score);

static visit_fn visit_for(const dice_rules *rules) {
    if (rules->has[OCCUPANCY_NOT_RESTORED] || rules->has[SQUARES_NEVER_FREED])
        return visit_unrestored;
    if (rules->has[OCCUPANCY_BY_LABEL] && !(rules->details & FOR_ONE_MOVE)) return visit_by_label;
    bool remembers = rules->has[VISITED_IGNORES_SCORE] || rules->has[PRUNES_ON_SCORE];
    return remembers || dice_order_matters(rules) ? visit_in_order : visit_soundly;
}

bool dice_search_remembers(const dice_rules *rules) {
    visit_fn visit = visit_for(rules);
    return visit == visit_unrestored || visit == visit_by_label ||
           rules->has[VISITED_IGNORES_SCORE] || rules->has[PRUNES_ON_SCORE];
}

static search run_search(search s, const puzzle_case *one) {
    const dice_rules *rules = s.rules;
    for (int i = 0; i < rules->rolls; i++)
        s.rolls[i] =
            steps_at(one, rules->details & DROPS_FIRST ? DICE_ROLLS - rules->rolls + i : i);
    if (visit_for(rules) == visit_soundly) find_surpluses(&s);
    visit_for(rules)(&s, (dice_state){0}, 0, 0);
    effort_spent += HASHING_EFFORT * s.seen.count;
    key_set_free(&s.seen);
    return s;
}

int dice_answer(const dice_rules *rules, const puzzle_case *one, int *plan) {
    search done = run_search((search){rules}, one);
    if (plan) memcpy(plan, done.best_plan, sizeof done.best_plan);
    return done.best;
}

bool dice_answers(const dice_rules *rules, const puzzle_case *one, int score) {
    if (score <= 0 || score >= MOST_SCORE || visit_for(rules) != visit_soundly)
        return dice_answer(rules, one, NULL) == score;
    return run_search((search){rules, .best = score - 1, .enough = score + 1}, one).best == score;
}

int dice_moves_tried(const dice_rules *rules, const puzzle_case *one, const int *plan) {
    if (rules->details & DROPS_FIRST) return 0;
    return visit_for(rules) == visit_in_order
               ? run_search((search){rules, .watched = plan}, one).tried
               : rules->rolls;
}
