#include "game/analysis.h"

#include "base/macros.h"
#include "base/work.h"
#include "rules/position.h"

#include <stdlib.h>

/* Below the first, two moves differ only by a table's rounding. */
static const double LEAST_COST[] = {
    [YUT_GRADE_SLIP] = 5e-5, [YUT_GRADE_MISTAKE] = 0.01, [YUT_GRADE_BLUNDER] = 0.04};

yut_grade yut_grade_of(double cost) {
    yut_grade grade = YUT_GRADE_BLUNDER;
    while (grade > YUT_GRADE_BEST && cost < LEAST_COST[grade]) grade--;
    return grade;
}

yut_status yut_assess_move(const yut_odds *odds, const yut_position *position, const yut_move *move,
                           yut_assessment *assessment) {
    yut_choice choices[MAX_MOVES];
    size_t count = 0;
    yut_status status = yut_odds_rank(odds, position, choices, MAX_MOVES, &count);
    if (status != YUT_OK) return status;
    const yut_choice *played = choices;
    while (!yut_is_same_move(&played->move, move)) played++;
    double cost = choices[0].win - played->win;
    *assessment = (yut_assessment){played->win, cost, count, choices[0].move, yut_grade_of(cost)};
    return YUT_OK;
}

static yut_status chance_for(const yut_odds *odds, const yut_position *position, yut_team team,
                             double *win) {
    yut_status status = yut_odds_win(odds, position, win);
    if (status == YUT_OK && position->turn != team) *win = 1 - *win;
    return status;
}

static void add_event(yut_summary *summary, bool own, const yut_assessment *event) {
    double at_best = event->after + event->cost;
    summary->luck += (own ? at_best : 1 - at_best) - summary->end;
    *(own ? &summary->given_away : &summary->received) += event->cost;
    summary->end = own ? event->after : 1 - event->after;
    summary->decisions += own && event->choices > 1;
}

yut_status yut_sum_up(const yut_odds *odds, const yut_position *start, yut_analysis *analysis) {
    double first = 0;
    yut_status status = chance_for(odds, start, YUT_TEAM_A, &first);
    for (yut_team team = YUT_TEAM_A; team <= YUT_TEAM_B; team++) {
        yut_summary *summary = &analysis->summaries[team];
        double chance = team == YUT_TEAM_A ? first : 1 - first;
        *summary = (yut_summary){chance, chance};
        for (size_t i = 0; i < analysis->count; i++)
            add_event(summary, analysis->events[i].best.team == team, &analysis->events[i]);
    }
    return status;
}

/* A throw that is followed by a move is worth the best move, which saves a search. */
static yut_status assess_event(const yut_odds *odds, const yut_history *history, size_t index,
                               yut_assessment *assessment) {
    const yut_event *event = yut_history_event(history, index);
    const yut_event *next = yut_history_event(history, index + 1);
    if (event->is_move)
        return yut_assess_move(odds, yut_history_position(history, index), &event->move,
                               assessment);
    assessment->best.team = event->move.team;
    if (!next || !next->is_move)
        return chance_for(odds, yut_history_position(history, index + 1), event->move.team,
                          &assessment->after);
    assessment->after = assessment[1].after + assessment[1].cost;
    return YUT_OK;
}

yut_status yut_analyse(const yut_odds *odds, const yut_history *history, yut_analysis **analysis) {
    return yut_analyse_with(odds, history, NULL, analysis);
}

yut_status yut_analyse_with(const yut_odds *odds, const yut_history *history,
                            const yut_options *options, yut_analysis **analysis) {
    yut_work work;
    size_t count = yut_history_length(history);
    yut_analysis *made = calloc(1, sizeof *made + count * sizeof *made->events);
    yut_status status = made ? yut_work_init(&work, options, UINT64_MAX) : YUT_ERROR_MEMORY;
    if (made) *made = (yut_analysis){.count = count, .events = (yut_assessment *)(made + 1)};
    for (size_t i = count; i-- > 0 && status == YUT_OK;)
        status = yut_work_continues(&work, "stage.review", 1 - (double)(i + 1) / (double)count)
                     ? assess_event(odds, history, i, &made->events[i])
                     : work.status;
    if (status == YUT_OK) status = yut_sum_up(odds, yut_history_position(history, 0), made);
    *analysis = status == YUT_OK ? made : NULL;
    if (!*analysis) free(made);
    return status;
}

void yut_analysis_free(yut_analysis *analysis) {
    free(analysis);
}

const yut_assessment *yut_analysis_events(const yut_analysis *analysis, size_t *count) {
    *count = analysis->count;
    return analysis->events;
}

const yut_summary *yut_analysis_summary(const yut_analysis *analysis, yut_team team) {
    return (unsigned)team <= YUT_TEAM_B ? &analysis->summaries[team] : NULL;
}

size_t yut_analysis_costly(const yut_analysis *analysis, yut_team team, size_t *events,
                           size_t room) {
    size_t count = 0;
    for (size_t i = 0; i < analysis->count; i++) {
        const yut_assessment *event = &analysis->events[i];
        if (event->grade == YUT_GRADE_BEST || event->best.team != team) continue;
        size_t at = MIN(count, room);
        for (; at && event->cost > analysis->events[events[at - 1]].cost; at--)
            if (at < room) events[at] = events[at - 1];
        if (at < room) events[at] = i;
        count++;
    }
    return count;
}
