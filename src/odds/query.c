/* Passes a question on to the table or the estimator, and puts moves in order of merit. */
#include "odds/query.h"

#include <string.h>

yut_status yut_query_start(yut_query *query, const yut_odds *odds, const yut_position *position,
                           bool is_thorough) {
    if (position->rules != odds->rules || position->pieces != odds->pieces ||
        (odds->exact && position->teams > 2))
        return YUT_ERROR_ARGUMENT;
    query->odds = odds;
    yut_work_init(&query->work, &odds->work.options, UINT64_MAX);
    if (odds->exact)
        yut_look_up_start(&query->look_up, odds, is_thorough, &query->work);
    else
        yut_estimate_start(&query->estimate, odds, position, is_thorough, &query->work);
    return YUT_OK;
}

yut_status yut_query_end(yut_query *query) {
    if (query->odds->exact)
        yut_look_up_end(&query->look_up);
    else
        yut_estimate_end(&query->estimate);
    return query->work.status;
}

void yut_query_wins(yut_query *query, const yut_position *position, double wins[YUT_MAX_TEAMS]) {
    memset(wins, 0, YUT_MAX_TEAMS * sizeof *wins);
    if (query->odds->exact)
        yut_look_up_wins(&query->look_up, position, wins);
    else
        yut_estimate_wins(&query->estimate, position, wins);
}

/* Among equals a win comes first, and then the longer throw, which leads to a win soonest. */
static bool is_better(const yut_choice *first, const yut_choice *second) {
    if (first->win != second->win) return first->win > second->win;
    if ((first->move.flags ^ second->move.flags) & YUT_MOVE_WINS)
        return first->move.flags & YUT_MOVE_WINS;
    return yut_steps(first->move.thrown) > yut_steps(second->move.thrown);
}

size_t yut_query_rank(yut_query *query, const yut_position *position,
                      yut_choice choices[MAX_MOVES]) {
    yut_step steps[MAX_MOVES];
    size_t count = (size_t)yut_legal_steps(position, steps);
    for (size_t i = 0; i < count; i++) {
        yut_choice choice = {yut_move_of(position, steps[i])};
        yut_position next = yut_after_step(position, steps[i]);
        yut_query_wins(query, &next, choice.wins);
        choice.win = choice.wins[position->turn];
        size_t at = i;
        for (; at && is_better(&choice, &choices[at - 1]); at--) choices[at] = choices[at - 1];
        choices[at] = choice;
    }
    return count;
}

yut_status yut_wins_after_throws(const yut_odds *odds, const yut_position *position,
                                 double wins[THROW_KINDS][YUT_MAX_TEAMS]) {
    yut_query query;
    yut_status status = yut_query_start(&query, odds, position, false);
    if (status != YUT_OK) return status;
    for (yut_throw kind = YUT_DO; yut_sticks_show(position->rules, kind); kind++) {
        yut_position next = yut_after_throw(position, kind);
        yut_query_wins(&query, &next, wins[kind]);
    }
    return yut_query_end(&query);
}
