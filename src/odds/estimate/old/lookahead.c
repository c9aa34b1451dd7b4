#include "odds/estimate/old/lookahead.h"

#include "base/macros.h"

/* Below these a start of a turn is guessed, and a bank is spent before a throw. */
static const float TURN_REACH = 1, BANK_REACH = 0.1F;

/* With a table, the throws left out change a chance by less than the table's own error. */
static const float COARSE_TABLE_REACH = 1e4F, FINE_TABLE_REACH = 3e4F;

/* The estimator searches again and again, each time further, until it has seen so many positions.
 */
static const float FIRST_REACH = 0.5F, DEEPENING = 2, LAST_REACH = 5000;
enum { ENOUGH_POSITIONS = 2000 };

/* Every move gets a share of the reach at first, and those then close to the best get all of it. */
static const float FIRST_SHARE = 0.125F;
static const double CLOSE = 0.01;

static double chance_of(yut_lookahead *look, const yut_position *position, float reach);

static double chance_after(yut_lookahead *look, const yut_position *position, yut_step step,
                           float reach) {
    yut_position next = yut_after_step(position, step);
    double chance = chance_of(look, &next, reach);
    return next.turn == position->turn ? chance : 1 - chance;
}

/* The longest throws come last in the list, and are the likeliest to end the search with a win. */
static double best_move(yut_lookahead *look, const yut_position *position, float reach) {
    yut_step steps[MAX_MOVES];
    double at_first_sight[MAX_MOVES] = {0}, best = 0;
    int count = yut_bank_steps(position, steps);
    float share = MAX(reach * FIRST_SHARE, MIN(reach, FIRST_REACH));
    float first_reach = look->odds->exact || count == 1 ? reach : share;
    for (int i = count; i-- > 0 && best < 1;) {
        at_first_sight[i] = chance_after(look, position, steps[i], first_reach);
        best = MAX(best, at_first_sight[i]);
    }
    if (best == 1 || first_reach == reach) return best;
    double bar = best - CLOSE;
    best = 0;
    for (int i = count; i-- > 0;) {
        double chance = at_first_sight[i];
        if (chance >= bar) chance = chance_after(look, position, steps[i], reach);
        best = MAX(best, chance);
    }
    return best;
}

/* A Yut or Mo that may be left in the bank cannot spoil a win within the turn. */
static bool is_harmless(const yut_position *position, yut_throw thrown) {
    return yut_is_free_throw(thrown) && yut_has(position->rules, YUT_RULE_BANK);
}

/* On a crowded board a turn is often a chain of captures, in so many ways that each is unlikely. A
 * table's error leaves no room to drop those, and there can be only one capture for each piece. */
static float reach_after(const yut_lookahead *look, yut_throw thrown, float reach) {
    bool fades = !look->odds->exact || yut_is_free_throw(thrown);
    return fades ? reach * (float)look->odds->chances[thrown] : reach;
}

/* While every throw so far wins, the next keeps enough reach to prove that it does too. Do comes
 * first, and nearly always ends that. Summing both what is won and what is lost keeps a sure result
 * at exactly 1 or 0. */
static double average_throw(yut_lookahead *look, const yut_position *position, float reach) {
    double won = 0, lost = 0;
    bool is_sure = !look->odds->exact;
    for (yut_throw kind = YUT_DO; yut_sticks_show(position->rules, kind); kind++) {
        double chance = look->odds->chances[kind];
        bool tests_the_win = is_sure && !is_harmless(position, kind);
        yut_position next = yut_after_throw(position, kind);
        float least = tests_the_win ? BANK_REACH : 0;
        double win = chance_of(look, &next, MAX(reach_after(look, kind, reach), least));
        if (tests_the_win) is_sure = win == 1;
        won += chance * win;
        lost += chance * (1 - win);
    }
    return is_sure ? 1 : won / (won + lost);
}

/* The same proof with no guesses, for a turn that is not searched. */
static bool wins_for_sure(const yut_position *position) {
    yut_step steps[MAX_MOVES];
    int count = yut_legal_steps(position, steps);
    for (int i = 0; i < count; i++) {
        yut_position next = yut_after_step(position, steps[i]);
        if (yut_is_over(&next) || (next.turn == position->turn && wins_for_sure(&next)))
            return true;
    }
    for (yut_throw kind = YUT_DO; !count && yut_sticks_show(position->rules, kind); kind++) {
        yut_position next = yut_after_throw(position, kind);
        if (!is_harmless(position, kind) && !wins_for_sure(&next)) return false;
    }
    return !count;
}

static double start_of_turn(yut_lookahead *look, const yut_position *position, float reach) {
    const yut_odds *odds = look->odds;
    yut_side mover = yut_mover(position), other = yut_opponent(position);
    if (odds->exact) return yut_table_look_up(&odds->table, NULL, &look->work, mover, other);
    if (reach >= TURN_REACH) return average_throw(look, position, reach);
    return wins_for_sure(position) ? 1 : yut_old_estimate(&odds->estimator, mover, other);
}

static double search(yut_lookahead *look, const yut_position *position, float reach) {
    if (position->hand == NEW_TURN) return start_of_turn(look, position, reach);
    if (yut_hand_free_throws(position->hand) >= yut_winning_bank(position->pieces)) return 1;
    /* Owed throws can multiply under bonus=twice, so far off an estimate counts only one. */
    if (!look->odds->exact && reach < BANK_REACH && !yut_hand_bank(position->hand)) {
        yut_position plainer = yut_with_hand(*position, NEW_TURN);
        return chance_of(look, &plainer, reach);
    }
    bool throws = yut_hand_throw_due(position->rules, position->hand) &&
                  (reach >= BANK_REACH || !yut_hand_bank(position->hand));
    return throws ? average_throw(look, position, reach) : best_move(look, position, reach);
}

/* Where a greater reach would search no more, one note serves for both. */
static float reach_served(const yut_lookahead *look, const yut_position *position, float reach) {
    if (position->hand != NEW_TURN) return MAX(reach, BANK_REACH * 0.999F);
    return look->odds->exact ? FINE_TABLE_REACH : MAX(reach, TURN_REACH * 0.999F);
}

static double chance_of(yut_lookahead *look, const yut_position *position, float reach) {
    if (yut_is_over(position)) return yut_side_is_home(yut_mover(position));
    uint32_t number = yut_memo_number(&look->memo, position);
    if (look->work.status != YUT_OK) return 0;
    yut_note *note = &look->memo.entries[number].note;
    if (note->budget > 0 && note->budget >= reach) return note->chance;
    double chance = search(look, position, reach);
    look->memo.entries[number].note = (yut_note){chance, reach_served(look, position, reach)};
    return chance;
}

/* The memo keeps the deepest answers, so later questions find them with the first reach. */
static void deepen(yut_lookahead *look, const yut_position *position) {
    for (float reach = FIRST_REACH; reach < LAST_REACH && look->memo.count < ENOUGH_POSITIONS;) {
        chance_of(look, position, reach);
        reach *= DEEPENING;
    }
}

void yut_lookahead_start(yut_lookahead *look, const yut_odds *odds, const yut_position *position) {
    *look = (yut_lookahead){odds, .memo = {&look->work}, FIRST_REACH};
    yut_work_init(&look->work, &odds->work.options, UINT64_MAX);
    if (position->rules != odds->rules || position->pieces != odds->pieces || position->teams > 2)
        look->work.status = YUT_ERROR_ARGUMENT;
    if (odds->exact)
        look->reach = yut_cell_bytes(odds->pieces) == 2 ? COARSE_TABLE_REACH : FINE_TABLE_REACH;
    else
        deepen(look, position);
}

yut_status yut_lookahead_end(yut_lookahead *look) {
    yut_memo_free(&look->memo);
    return look->work.status;
}

/* So that no estimate rounds to a sure result in six digits. */
static double reported(const yut_lookahead *look, double chance) {
    static const double DOUBT = 1e-6;
    bool is_sure = look->odds->exact || chance == 0 || chance == 1;
    return is_sure ? chance : DOUBT + chance * (1 - 2 * DOUBT);
}

double yut_lookahead_chance(yut_lookahead *look, const yut_position *position) {
    return reported(look, chance_of(look, position, look->reach));
}

/* Among equals a win comes first, and then the longer throw, which leads to a win soonest. */
static bool is_better(const yut_choice *first, const yut_choice *second) {
    if (first->win != second->win) return first->win > second->win;
    if ((first->move.flags ^ second->move.flags) & YUT_MOVE_WINS)
        return first->move.flags & YUT_MOVE_WINS;
    return yut_steps(first->move.thrown) > yut_steps(second->move.thrown);
}

size_t yut_lookahead_rank(yut_lookahead *look, const yut_position *position,
                          yut_choice choices[MAX_MOVES]) {
    yut_step steps[MAX_MOVES];
    size_t count = (size_t)yut_legal_steps(position, steps);
    for (size_t i = 0; i < count; i++) {
        yut_choice choice = {yut_move_of(position, steps[i]),
                             reported(look, chance_after(look, position, steps[i], look->reach))};
        yut_share_out(position, choice.win, choice.wins);
        size_t at = i;
        for (; at && is_better(&choice, &choices[at - 1]); at--) choices[at] = choices[at - 1];
        choices[at] = choice;
    }
    return count;
}
