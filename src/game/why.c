/* Follows two moves to the end of the bank, and finds what makes one the better. */
#include "game/analysis.h"
#include "rules/position.h"

#include <yut/why.h>

/* A smaller lead in steps is too slight to be called the reason. */
enum { CLEAR_STEPS = 2 };

static int steps_left(const yut_position *position, yut_team team) {
    const yut_side *side = &position->sides[team];
    int total = 0;
    for (int i = 0; i < position->pieces; i++) {
        int square = yut_square_of[side->at[i]];
        bool is_carried = i && side->at[i] == side->at[i - 1] && square != YUT_WAITING;
        if (is_carried || square == YUT_FINISHED) continue;
        total += (int)yut_way(position->rules, square, 0, NULL, 0) -
                 yut_has(position->rules, YUT_RULE_FINISH);
    }
    return total;
}

static int others_steps_left(const yut_position *position, yut_team mover) {
    int total = 0;
    for (yut_team team = YUT_TEAM_A; team < position->teams; team++)
        if (team != mover) total += steps_left(position, team);
    return total;
}

/* Sets `end` to the position that the outlook's plan leads to. */
static yut_status look_ahead(const yut_odds *odds, const yut_position *start, const yut_move *first,
                             yut_outlook *outlook, yut_position *end) {
    yut_rated_plan rest = {0};
    yut_position before_last = *start;
    size_t found = 0;
    *end = yut_after_move(start, first);
    yut_status status =
        first->flags & YUT_MOVE_MOVES_AGAIN ? yut_odds_plans(odds, end, &rest, 1, &found) : YUT_OK;
    *outlook = (yut_outlook){{1, {*first}}};
    for (size_t i = 0; i < rest.plan.move_count; i++) {
        outlook->plan.moves[outlook->plan.move_count++] = rest.plan.moves[i];
        before_last = *end;
        *end = yut_after_move(end, &rest.plan.moves[i]);
    }
    outlook->steps_left = steps_left(end, start->turn);
    outlook->steps_taken =
        others_steps_left(end, start->turn) - others_steps_left(start, start->turn);
    if (status != YUT_OK) return status;
    const yut_move *last = &outlook->plan.moves[outlook->plan.move_count - 1];
    return yut_odds_replies(odds, &before_last, last, outlook->replies, YUT_MAX_REPLIES,
                            &outlook->reply_count);
}

/* Whether the other move risks more pieces, and the throws that capture after either move account
 * for at least half of the difference in chance. */
static bool is_danger_the_cause(const yut_outlook *best, const yut_outlook *other) {
    double gain = 0, gain_by_captures = 0, more_at_risk = 0;
    if (!best->reply_count || !other->reply_count) return false;
    for (size_t i = 0; i < best->reply_count; i++) {
        const yut_reply *safe = &best->replies[i], *risky = &other->replies[i];
        double part = safe->chance * (safe->win - risky->win);
        gain += part;
        if (safe->captures || risky->captures) gain_by_captures += part;
        more_at_risk += safe->chance * (risky->captures - safe->captures);
    }
    return gain > 0 && gain_by_captures >= gain / 2 && more_at_risk > 0;
}

static bool earns_a_throw(const yut_plan *plan) {
    const yut_move *last = &plan->moves[plan->move_count - 1];
    return last->captured && last->flags & YUT_MOVE_THROWS_AGAIN;
}

static yut_why_kind what_stands_out(const yut_why *why, double best_win) {
    if (best_win == 1) return YUT_WHY_WINS;
    if (is_danger_the_cause(&why->best, &why->other)) return YUT_WHY_DANGER;
    if (why->best.steps_taken - why->other.steps_taken >= CLEAR_STEPS) return YUT_WHY_CAPTURE;
    if (earns_a_throw(&why->best.plan) && why->other.reply_count) return YUT_WHY_THROW;
    return why->other.steps_left - why->best.steps_left >= CLEAR_STEPS ? YUT_WHY_STEPS
                                                                       : YUT_WHY_NOTHING;
}

yut_status yut_odds_why(const yut_odds *odds, const yut_position *position, const yut_move *other,
                        yut_why *why) {
    yut_choice ranked[MAX_MOVES];
    yut_position best_end, other_end;
    size_t count = 0;
    *why = (yut_why){YUT_WHY_NOTHING, yut_team_after(position, 1)};
    if (other && !yut_find_move(position, other, &(yut_move){0})) return YUT_ERROR_ILLEGAL;
    yut_status status = yut_odds_rank(odds, position, ranked, MAX_MOVES, &count);
    if (status != YUT_OK || count < 2) return status;
    status = look_ahead(odds, position, &ranked->move, &why->best, &best_end);
    /* The same moves in another order are no alternative, so those are passed over. */
    const yut_choice *rival = other ? yut_choice_of(ranked, other) : ranked + 1;
    for (; status == YUT_OK; rival++) {
        status = look_ahead(odds, position, &rival->move, &why->other, &other_end);
        if (other || rival + 1 == ranked + count || !yut_position_equal(&best_end, &other_end))
            break;
    }
    if (status == YUT_OK && yut_grade_of(odds, ranked->win - rival->win) != YUT_GRADE_BEST)
        why->kind = what_stands_out(why, ranked->win);
    return status;
}
