/* Depth-first searches for the best dice score, with the faults that learners give them. */
#include "judge/models/dice_rules.h"

#include <string.h>

enum { MOST_SCORE = 64 * DICE_ROLLS };

typedef struct {
    const dice_rules *rules;
    int rolls[DICE_ROLLS];
    int best, plan[DICE_ROLLS], best_plan[DICE_ROLLS];
    int highest[DICE_ROLLS];  /* the highest score seen at each turn */
    bool (*seen)[MOST_SCORE]; /* by turn; only for PRUNES_ON_SCORE */
    uint64_t taken;           /* a bit for each cell; only for OCCUPANCY_NOT_RESTORED */
} search;

static void reach_end(search *s, int score) {
    if (score <= s->best) return;
    s->best = score;
    memcpy(s->best_plan, s->plan, sizeof s->plan);
}

static bool prunes_wrongly(search *s, int turn, int score) {
    bool seen = s->seen[turn][score], lower = score < s->highest[turn];
    s->seen[turn][score] = true;
    s->highest[turn] = MAX(s->highest[turn], score);
    if (s->rules->prunes == PRUNES_EQUAL) return seen;
    return lower || (seen && s->rules->prunes == PRUNES_NO_HIGHER);
}

static bool repeats_earlier_piece(const dice_state *state, int piece) {
    return piece && state->at[piece] == state->at[piece - 1];
}

/* The bound skips only lines that cannot beat the best, which is most of them. */
static void visit(search *s, dice_state state, int turn, int score) {
    if (s->seen && prunes_wrongly(s, turn, score)) return;
    int most_to_come = (DICE_ROLLS - turn - 1) * s->rules->most_points;
    bool stops = dice_has(s->rules, STOPS_AT_BLOCKED_PIECE); /* then the pieces' order matters */
    for (int piece = 0; piece < s->rules->pieces; piece++) {
        if (!stops && repeats_earlier_piece(&state, piece)) continue;
        dice_state next = state;
        int points = dice_move(s->rules, &next, piece, s->rolls[turn]);
        if (stops && points == ILLEGAL_MOVE && state.at[piece] != YUT_DICE_GOAL) return;
        if (points == ILLEGAL_MOVE || score + points + most_to_come <= s->best) continue;
        s->plan[turn] = piece;
        if (turn + 1 == DICE_ROLLS)
            reach_end(s, score + points);
        else
            visit(s, next, turn + 1, score + points);
    }
}

/* Every line can leave its trace on `taken`, so one is skipped only where it cannot: when origins
 * stay free, and no mark is left for it to wipe. */
static void visit_unrestored(search *s, dice_state state, int turn, int score) {
    const dice_rules *rules = s->rules;
    int most_to_come = (DICE_ROLLS - turn - 1) * rules->most_points;
    bool wipes = rules->occupancy == ORIGIN_STAYS_FREE;
    if (turn == DICE_ROLLS) reach_end(s, score);
    for (int piece = 0; turn < DICE_ROLLS && piece < rules->pieces; piece++) {
        int from = state.at[piece], to = rules->to[from][s->rolls[turn] - 1];
        uint64_t origin = bit(rules->cell[from]) & ~bit(NEVER_TAKEN);
        uint64_t destination = bit(rules->cell[to]) & ~bit(NEVER_TAKEN);
        if (from == YUT_DICE_GOAL || s->taken & destination) continue;
        s->taken &= ~origin;
        if (wipes && !s->taken && score + rules->points[to] + most_to_come <= s->best) continue;
        dice_state next = state;
        next.at[piece] = (uint8_t)to;
        s->plan[turn] = piece;
        s->taken |= destination;
        visit_unrestored(s, next, turn + 1, score + rules->points[to]);
        s->taken = wipes ? s->taken & ~destination : s->taken | origin;
    }
}

int dice_answer(const dice_rules *rules, const puzzle_case *one, int *plan) {
    search s = {rules};
    library_rolls(one, s.rolls);
    if (dice_has(rules, PRUNES_ON_SCORE)) s.seen = allocate(DICE_ROLLS, sizeof *s.seen);
    (dice_has(rules, OCCUPANCY_NOT_RESTORED) ? visit_unrestored : visit)(&s, (dice_state){0}, 0, 0);
    if (plan) memcpy(plan, s.best_plan, sizeof s.best_plan);
    free(s.seen);
    return s.best;
}

bool dice_search_is_faulty(const dice_rules *rules) {
    return dice_has(rules, STOPS_AT_BLOCKED_PIECE) || dice_has(rules, PRUNES_ON_SCORE) ||
           dice_has(rules, OCCUPANCY_NOT_RESTORED);
}
