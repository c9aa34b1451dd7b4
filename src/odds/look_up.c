/* Expectimax to the end of the turn, with a probability budget and with pruning.
 *
 * A run of Yuts and Mos can go on for ever, so each multiplies the budget by its chance. Once too
 * little is left, the next is guessed at from the other throws. Those cost no budget: on a crowded
 * board a turn is often a chain of captures, in so many ways that each is unlikely, and a table's
 * error leaves no room to drop them. */
#include "odds/look_up.h"

#include "base/macros.h"
#include "base/memory.h"

#include <math.h>

/* What these leave out changes a chance by less than the error of a table of 16 or 32 bits. */
static const float COARSE_TABLE_BUDGET = 5e4F, FINE_TABLE_BUDGET = 5e5F, QUICK_BUDGET = 100;

/* A bank seldom wins alone without so many throws more than there are pieces. */
enum { SPARE_THROWS = 2 };

static const double NOTHING_TO_BEAT = -1;

/* Each of these gives the mover's chance, if that is above `to_beat`. Otherwise it may give any
 * upper bound that is not above it. */
static double chance_of(yut_look_up *look, const yut_position *position, float budget,
                        double to_beat);

/* Moves that earn a throw go first: they are often the best, and the sooner that is found, the less
 * of the others is searched. Then come the longest throws, which are the likeliest to win. */
static double best_move(yut_look_up *look, const yut_position *position, float budget,
                        double to_beat) {
    yut_step steps[MAX_MOVES];
    yut_position nexts[MAX_MOVES];
    int count = yut_legal_steps(position, steps);
    for (int i = 0; i < count; i++) {
        nexts[i] = yut_after_step(position, steps[i]);
        yut_memo_prefetch(&look->memo, &nexts[i]);
    }
    double best = 0;
    for (int i = count; i-- > 0 && best < 1;) {
        if (nexts[i].turn != position->turn || !yut_hand_owed(nexts[i].hand)) continue;
        double chance = chance_of(look, &nexts[i], budget, MAX(best, to_beat));
        best = MAX(best, chance);
    }
    for (int i = count; i-- > 0 && best < 1;) {
        bool passes = nexts[i].turn != position->turn;
        if (!passes && yut_hand_owed(nexts[i].hand)) continue;
        double chance =
            chance_of(look, &nexts[i], budget, passes ? NOTHING_TO_BEAT : MAX(best, to_beat));
        best = MAX(best, passes ? 1 - chance : chance);
    }
    return best;
}

/* The chance after a Yut or Mo. `risk` is that of losing after one of the other throws. */
static double chance_after_free_throw(yut_look_up *look, const yut_position *next, float budget,
                                      double to_beat, double risk) {
    static const double LEAST_AT_STAKE = 0.01;
    bool is_banked = yut_has(next->rules, YUT_RULE_BANK);
    if (is_banked && risk == 0) return 1; /* it can be left unspent */
    double at_stake = is_banked ? MAX(risk, LEAST_AT_STAKE) : 1;
    if (budget * at_stake >= 1) return chance_of(look, next, budget, to_beat);
    /* Measured: at the end of a long run, one more leaves about this share of the risk. */
    double share_left = 0.16 + 0.7 * risk;
    return 1 - share_left * risk;
}

/* Takes each throw for a win until it has been searched, and stops once even that is not enough.
 * Summing both what is won and what is lost keeps a sure result at exactly 1 or 0. */
static double mean_over_throws(yut_look_up *look, const yut_position *position, float budget,
                               double to_beat) {
    static const yut_throw FREE_LAST[] = {YUT_GAE, YUT_GUL, YUT_DO, YUT_BACKDO, YUT_YUT, YUT_MO};
    double won = 0, lost = 0, risk = 1;
    for (int i = 0; i < THROW_KINDS; i++) {
        yut_throw kind = FREE_LAST[i];
        double chance = look->odds->chances[kind];
        if (chance == 0) continue;
        yut_position next = yut_after_throw(position, kind);
        double needed = 1 - (1 - lost - to_beat) / chance;
        double win =
            yut_is_free_throw(kind)
                ? chance_after_free_throw(look, &next, budget * (float)chance, needed, risk)
                : chance_of(look, &next, budget, needed);
        won += chance * win;
        lost += chance * (1 - win);
        if (win <= needed) return MIN(1 - lost, to_beat);
        if (!yut_is_free_throw(kind)) risk = lost / (won + lost);
    }
    return won / (won + lost);
}

/* Only a long search gains by keeping track of the blocks that it has checked. */
static double stored_chance(yut_look_up *look, const yut_position *position) {
    enum { LONG_SEARCH = 200 };
    const yut_table *table = &look->odds->table;
    if (!look->checked && look->memo.count > LONG_SEARCH)
        look->checked = yut_work_alloc(look->work, yut_block_count(&table->header) / 8 + 1, 1);
    return yut_table_look_up(table, look->checked, look->work, yut_mover(position),
                             yut_opponent(position));
}

static double search(yut_look_up *look, const yut_position *position, float budget,
                     double to_beat) {
    if (position->hand == NEW_TURN) return stored_chance(look, position);
    if (yut_hand_size(position->hand) >= position->pieces + SPARE_THROWS &&
        yut_bank_wins_alone(&look->prover, position))
        return 1;
    bool throws = yut_hand_throw_due(position->rules, position->hand);
    return throws ? mean_over_throws(look, position, budget, to_beat)
                  : best_move(look, position, budget, to_beat);
}

/* Where a larger budget would search no more, one note serves for both. */
static float budget_served(const yut_position *position, float budget, double chance) {
    static const float UNDER_ONE = 0.999F;
    return position->hand == NEW_TURN || chance == 1 ? INFINITY : MAX(budget, UNDER_ONE);
}

static double chance_of(yut_look_up *look, const yut_position *position, float budget,
                        double to_beat) {
    if (yut_is_over(position)) return yut_side_is_home(yut_mover(position));
    uint32_t number = yut_memo_number(&look->memo, position);
    if (look->work->status != YUT_OK) return 0;
    yut_note note = look->memo.entries[number].note;
    if (note.budget > 0 && note.budget >= budget &&
        (!note.is_upper_bound || note.chance <= to_beat))
        return note.chance;
    double chance = search(look, position, budget, to_beat);
    bool is_upper_bound = chance <= to_beat && position->hand != NEW_TURN;
    look->memo.entries[number].note =
        (yut_note){chance, budget_served(position, budget, chance), is_upper_bound};
    return chance;
}

void yut_look_up_start(yut_look_up *look, const yut_odds *odds, bool is_thorough, yut_work *work) {
    float full_budget = yut_cell_bytes(odds->pieces) == 2 ? COARSE_TABLE_BUDGET : FINE_TABLE_BUDGET;
    *look = (yut_look_up){odds, work, is_thorough ? full_budget : QUICK_BUDGET, .memo = {work}};
    yut_prover_init(&look->prover, work);
}

void yut_look_up_end(yut_look_up *look) {
    yut_work_free(look->work, look->checked);
    yut_memo_free(&look->memo);
    yut_prover_free(&look->prover);
}

void yut_look_up_wins(yut_look_up *look, const yut_position *position, double wins[YUT_MAX_TEAMS]) {
    double win = chance_of(look, position, look->budget, NOTHING_TO_BEAT);
    wins[position->turn] = win;
    wins[yut_other_team(position->turn)] = 1 - win;
}
