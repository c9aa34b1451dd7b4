/* Prints a review: the chart, each team's account, and its costly moves. */
#include "cli/render/critique.h"

#include "cli/games/records.h"
#include "cli/render/advice.h"
#include "cli/render/draw.h"
#include "cli/render/rules.h"
#include "cli/render/suggest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHART_ROWS = 9, CHART_COLUMNS = 64 };

/* A change of chance in percentage points, with its sign. */
#define POINTS(change) points_text((char[32]){0}, 32, change)
static const char *points_text(char *out, size_t room, double change) {
    snprintf(out, room, "%+6.1f", fabs(change) < 0.0005 ? 0 : 100 * change);
    return out;
}

critique start_critique(const odds_source *source, const yut_game *history) {
    critique review = {source, history};
    require_sound(source, yut_analyse(source->odds, history, NULL, &review.analysis));
    return review;
}

void end_critique(critique *review) {
    yut_analysis_free(review->analysis);
}

double per_decision(double given_away, uint64_t decisions) {
    return decisions ? given_away / (double)decisions : 0;
}

static double chance_of_a(const critique *review, size_t after_events) {
    size_t count;
    const yut_assessment *events = yut_analysis_events(review->analysis, &count);
    if (!after_events) return yut_analysis_summary(review->analysis, YUT_TEAM_A)->start;
    const yut_assessment *last = &events[after_events - 1];
    return last->best.team == YUT_TEAM_A ? last->after : 1 - last->after;
}

static void draw_chart(const critique *review) {
    size_t events = yut_game_length(review->history);
    size_t last = events < CHART_COLUMNS ? events : CHART_COLUMNS - 1;
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        bool is_middle = row == CHART_ROWS / 2;
        char line[CHART_COLUMNS + 1] = "";
        for (size_t column = last + 1; column--;) {
            double chance = chance_of_a(review, last ? column * events / last : 0);
            if (lround(chance * (CHART_ROWS - 1)) == row)
                line[column] = '*';
            else if (is_middle || line[column + 1])
                line[column] = is_middle ? '-' : ' ';
        }
        if (row % (CHART_ROWS / 2))
            printf("       |%s\n", line);
        else
            printf("  %3d%% |%s\n", 100 * row / (CHART_ROWS - 1), line);
    }
}

void show_course(const critique *review) {
    SAY(yut_odds_exact(review->source->odds) ? "review.title" : "review.estimated-title");
    say_rules(yut_odds_rules(review->source->odds));
    SAY("review.chart", NUMBER(moves_among(review->history, yut_game_length(review->history))));
    draw_chart(review);
}

void show_costly_move(const odds_source *source, const yut_position *position,
                      const yut_choice *played) {
    const yut_rules *rules = yut_position_rules(position);
    plans best = rank_plans(source, position);
    const yut_plan *better = &best.list[0].plan;
    yut_move marked[1 + YUT_MAX_PLAN] = {played->move};
    char *text = odds_suggestion(source, position);
    SAY("review.position", text);
    free(text);
    SAY("review.played", MOVE_TEXT(rules, &played->move), PERCENT(source, played->win));
    SAY("review.better", MOVE_TEXT(rules, better->moves), PERCENT(source, best.list[0].win));
    for (size_t i = 1; i < better->move_count; i++)
        SAY("review.then", NUMBER(i + 2), MOVE_TEXT(rules, &better->moves[i]));
    memcpy(marked + 1, better->moves, better->move_count * sizeof *marked);
    draw_choices(position, marked, 1 + better->move_count);
}

static void show_costly_event(const critique *review, size_t index) {
    static const char *const GRADES[] = {[YUT_GRADE_SLIP] = "review.slip",
                                         [YUT_GRADE_MISTAKE] = "review.mistake",
                                         [YUT_GRADE_BLUNDER] = "review.blunder"};
    size_t count;
    const yut_assessment *event = &yut_analysis_events(review->analysis, &count)[index];
    printf("\n%s\n", TEXT("review.move", NUMBER(moves_among(review->history, index) + 1),
                          message(GRADES[event->grade]), DECIMAL(100 * event->cost, 2)));
    show_costly_move(review->source, yut_game_position_after(review->history, index),
                     &(yut_choice){yut_game_event(review->history, index)->move, event->after});
}

static size_t *costly_events(const critique *review, yut_team team, size_t *count) {
    *count = yut_analysis_costly(review->analysis, team, NULL, 0);
    size_t *events = require_memory(calloc(*count + 1, sizeof *events));
    yut_analysis_costly(review->analysis, team, events, *count);
    return events;
}

void show_team(const critique *review, yut_team team, size_t most) {
    const yut_summary *sum = yut_analysis_summary(review->analysis, team);
    size_t count, *costly = costly_events(review, team, &count);
    printf("\n%s\n", TEXT("review.course", team_name(team), PERCENT(review->source, sum->start),
                          PERCENT(review->source, sum->end)));
    SAY("review.luck", POINTS(sum->luck));
    SAY("review.skill", POINTS(-sum->given_away));
    SAY("review.received", POINTS(sum->received));
    if (sum->decisions)
        SAY("review.decisions", NUMBER(sum->decisions), NUMBER(count),
            DECIMAL(100 * per_decision(sum->given_away, sum->decisions), 2));
    for (size_t i = 0; i < count && i < most; i++) show_costly_event(review, costly[i]);
    if (count > most) printf("\n%s\n", TEXT("review.more", NUMBER(count - most)));
    free(costly);
}
