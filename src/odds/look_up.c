/* Expectimax to the end of the turn, with a probability budget.
 *
 * A run of Yuts and Mos can go on for ever, so each multiplies the budget by its chance. Once that
 * is under 1, the search is cut short: the bank is spent before the next throw. Other throws cost
 * no budget. On a crowded board a turn is often a chain of captures, in so many ways that each is
 * unlikely, and a table's error leaves no room to drop those. */
#include "odds/look_up.h"

#include "base/macros.h"

#include <math.h>

/* What these leave out changes a chance by less than the error of a table of 16 or 32 bits. */
static const float COARSE_TABLE_BUDGET = 1e5F, FINE_TABLE_BUDGET = 3e5F, QUICK_BUDGET = 100;

/* A bank seldom wins alone without so many throws more than there are pieces. */
enum { SPARE_THROWS = 2 };

/* Each of these gives the mover's chance, if that is above `to_beat`. Otherwise it may give any
 * upper bound that is not above it. */
static double chance_of(yut_look_up *look, const yut_position *position, float budget,
                        double to_beat);

/* Moves that capture go last. They are the slow ones, and by then there is more for them to beat.
 * The longest throws come last in the list, and are the likeliest to end the search with a win. */
static double best_move(yut_look_up *look, const yut_position *position, float budget,
                        double to_beat) {
    yut_step steps[MAX_MOVES];
    yut_position captures[MAX_MOVES];
    int capture_count = 0;
    double best = 0;
    for (int i = yut_bank_steps(position, steps); i-- > 0 && best < 1;) {
        yut_position next = yut_after_step(position, steps[i]);
        if (next.turn != position->turn) {
            double chance = 1 - chance_of(look, &next, budget, 0);
            best = MAX(best, chance);
        } else if (yut_hand_owed(next.hand) == yut_hand_owed(position->hand)) {
            double chance = chance_of(look, &next, budget, MAX(best, to_beat));
            best = MAX(best, chance);
        } else {
            captures[capture_count++] = next;
        }
    }
    for (int i = 0; i < capture_count && best < 1; i++) {
        double chance = chance_of(look, &captures[i], budget, MAX(best, to_beat));
        best = MAX(best, chance);
    }
    return best;
}

/* Takes each throw for a win until it has been searched, and stops once even that is not enough.
 * Yut and Mo, which are slow to search, go last. */
static double mean_over_throws(yut_look_up *look, const yut_position *position, float budget,
                               double to_beat) {
    static const yut_throw ORDER[THROW_KINDS] = {YUT_GAE,    YUT_GUL, YUT_DO,
                                                 YUT_BACKDO, YUT_YUT, YUT_MO};
    double most = 1;
    bool is_lost = true;
    for (int i = 0; i < THROW_KINDS; i++) {
        double chance = look->odds->chances[ORDER[i]];
        if (chance == 0) continue;
        if (most <= to_beat) return most;
        yut_position next = yut_after_throw(position, ORDER[i]);
        float share = yut_is_free_throw(ORDER[i]) ? budget * (float)chance : budget;
        double needed = 1 - (most - to_beat) / chance, win = chance_of(look, &next, share, needed);
        most -= chance * (1 - win);
        if (win <= needed) return MIN(most, to_beat);
        is_lost &= win == 0;
    }
    return is_lost ? 0 : MAX(most, 0);
}

static double search(yut_look_up *look, const yut_position *position, float budget,
                     double to_beat) {
    if (position->hand == NEW_TURN)
        return yut_table_look_up(&look->odds->table, look->work, yut_mover(position),
                                 yut_opponent(position));
    if (yut_hand_size(position->hand) >= position->pieces + SPARE_THROWS &&
        yut_bank_wins_alone(&look->prover, position))
        return 1;
    bool throws = yut_hand_throw_due(position->rules, position->hand) &&
                  (budget >= 1 || !yut_hand_bank(position->hand));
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
    yut_memo_free(&look->memo);
    yut_prover_free(&look->prover);
}

void yut_look_up_wins(yut_look_up *look, const yut_position *position, double wins[YUT_MAX_TEAMS]) {
    double win = chance_of(look, position, look->budget, -1);
    wins[position->turn] = win;
    wins[yut_other_team(position->turn)] = 1 - win;
}
