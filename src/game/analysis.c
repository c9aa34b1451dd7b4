/* Values each event of a game, and accounts for each team's result. */
#include "game/analysis.h"

#include "base/macros.h"
#include "base/work.h"
#include "rules/position.h"

#include <stdlib.h>
#include <string.h>

struct yut_analysis {
    yut_summary summaries[YUT_MAX_TEAMS];
    int teams;
    size_t count;
    yut_assessment events[];
};

yut_grade yut_grade_of(const yut_odds *odds, double cost) {
    if (cost < yut_odds_error(odds)) return YUT_GRADE_BEST;
    if (cost < 0.01) return YUT_GRADE_SLIP;
    return cost < 0.04 ? YUT_GRADE_MISTAKE : YUT_GRADE_BLUNDER;
}

const yut_choice *yut_choice_of(const yut_choice *ranked, const yut_move *move) {
    while (!yut_is_same_move(&ranked->move, move)) ranked++;
    return ranked;
}

static yut_status assess_move(const yut_odds *odds, const yut_position *position,
                              const yut_move *move, yut_assessment *assessment) {
    yut_choice ranked[MAX_MOVES];
    yut_status status = yut_odds_rank(odds, position, ranked, MAX_MOVES, &assessment->choices);
    if (status != YUT_OK) return status;
    const yut_choice *played = yut_choice_of(ranked, move);
    assessment->cost = ranked->win - played->win;
    assessment->best = ranked->move;
    assessment->grade = yut_grade_of(odds, assessment->cost);
    memcpy(assessment->wins, played->wins, sizeof played->wins);
    memcpy(assessment->at_best, ranked->wins, sizeof ranked->wins);
    return YUT_OK;
}

/* `next` is the assessment of the move that follows, or NULL. The throw is then worth the best
 * move, which saves a search. */
static yut_status assess_throw(const yut_odds *odds, const yut_position *after,
                               const yut_assessment *next, yut_assessment *assessment) {
    yut_status status = next ? YUT_OK : yut_odds_wins(odds, after, assessment->wins);
    if (next) memcpy(assessment->wins, next->at_best, sizeof next->at_best);
    memcpy(assessment->at_best, assessment->wins, sizeof assessment->wins);
    return status;
}

/* The later events must have been assessed. */
static yut_status assess(const yut_odds *odds, const yut_game *game, size_t index,
                         yut_assessment *assessment) {
    const yut_event *event = yut_game_event(game, index), *next = yut_game_event(game, index + 1);
    assessment->best.team = event->move.team;
    yut_status status =
        event->is_move
            ? assess_move(odds, yut_game_position_after(game, index), &event->move, assessment)
            : assess_throw(odds, yut_game_position_after(game, index + 1),
                           next && next->is_move ? assessment + 1 : NULL, assessment);
    assessment->after = assessment->wins[event->move.team];
    return status;
}

static yut_summary sum_up(const yut_analysis *analysis, yut_team team, double start) {
    yut_summary summary = {start, start};
    for (const yut_assessment *event = analysis->events; event < analysis->events + analysis->count;
         event++) {
        summary.luck += event->at_best[team] - summary.end;
        summary.end = event->wins[team];
        if (event->best.team == team) {
            summary.given_away += event->cost;
            summary.decisions += event->choices > 1;
        } else {
            summary.received += event->wins[team] - event->at_best[team];
        }
    }
    return summary;
}

static yut_status fill_in(yut_analysis *analysis, const yut_odds *odds, const yut_game *game,
                          yut_work *work) {
    double start[YUT_MAX_TEAMS];
    work->status = yut_odds_wins(odds, yut_game_position_after(game, 0), start);
    for (size_t done = 0; done < analysis->count; done++) {
        size_t index = analysis->count - 1 - done;
        if (!yut_work_continues(work, "stage.review", (double)done / (double)analysis->count))
            break;
        work->status = assess(odds, game, index, &analysis->events[index]);
    }
    for (yut_team team = YUT_TEAM_A; (int)team < analysis->teams && work->status == YUT_OK; team++)
        analysis->summaries[team] = sum_up(analysis, team, start[team]);
    return work->status;
}

yut_status yut_analyse(const yut_odds *odds, const yut_game *game, const yut_options *options,
                       yut_analysis **analysis) {
    yut_work work;
    size_t count = yut_game_length(game);
    *analysis = NULL;
    if (yut_work_init(&work, options, UINT64_MAX) != YUT_OK) return YUT_ERROR_ARGUMENT;
    yut_analysis *made = calloc(1, sizeof *made + count * sizeof *made->events);
    if (!made) return YUT_ERROR_MEMORY;
    made->teams = yut_game_position(game)->teams;
    made->count = count;
    if (fill_in(made, odds, game, &work) == YUT_OK)
        *analysis = made;
    else
        free(made);
    return work.status;
}

void yut_analysis_free(yut_analysis *analysis) {
    free(analysis);
}

const yut_assessment *yut_analysis_events(const yut_analysis *analysis, size_t *count) {
    *count = analysis->count;
    return analysis->events;
}

const yut_summary *yut_analysis_summary(const yut_analysis *analysis, yut_team team) {
    return (unsigned)team < (unsigned)analysis->teams ? &analysis->summaries[team] : NULL;
}

/* An insertion sort that keeps only the first `room`. */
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
