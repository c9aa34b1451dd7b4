/* Prints a review: the chart, each team's account, and its costly moves. */
#include "cli/render/critique.h"

#include "cli/io/progress.h"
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

critique start_critique(const odds_source *source, const yut_game *game) {
    critique review = {source, game};
    require_sound(source,
                  yut_analyse(source->odds, game, &source->request.options, &review.analysis));
    end_progress();
    return review;
}

void end_critique(critique *review) {
    yut_analysis_free(review->analysis);
}

double per_decision(double given_away, uint64_t decisions) {
    return decisions ? given_away / (double)decisions : 0;
}

static int teams_in(const critique *review) {
    return yut_position_teams(yut_game_position(review->game));
}

static double chance_after(const critique *review, yut_team team, size_t events) {
    size_t count;
    if (!events) return yut_analysis_summary(review->analysis, team)->start;
    return yut_analysis_events(review->analysis, &count)[events - 1].wins[team];
}

/* Row 0 is 0%. A line runs through the middle one. */
static void draw_chart_row(int row, const long *heights, size_t columns) {
    bool is_middle = row == CHART_ROWS / 2;
    if (row % (CHART_ROWS / 2) == 0)
        printf("  %3d%% |", 100 * row / (CHART_ROWS - 1));
    else
        printf("       |");
    while (!is_middle && columns && heights[columns - 1] != row) columns--;
    for (size_t column = 0; column < columns; column++) {
        char background = is_middle ? '-' : ' ';
        putchar(heights[column] == row ? '*' : background);
    }
    putchar('\n');
}

static void show_chart(const critique *review, yut_team team) {
    size_t events = yut_game_length(review->game);
    size_t columns = events < CHART_COLUMNS ? events + 1 : CHART_COLUMNS;
    long heights[CHART_COLUMNS];
    for (size_t column = 0; column < columns; column++) {
        size_t events_so_far = column ? column * events / (columns - 1) : 0;
        heights[column] = lround(chance_after(review, team, events_so_far) * (CHART_ROWS - 1));
    }
    SAY("review.chart", NUMBER(yut_game_moves_among(review->game, events)), team_name(team));
    for (int row = CHART_ROWS - 1; row >= 0; row--) draw_chart_row(row, heights, columns);
}

void show_course(const critique *review) {
    SAY(yut_odds_exact(review->source->odds) ? "review.title" : "review.estimated-title");
    say_rules(yut_odds_rules(review->source->odds));
    if (teams_in(review) == 2) show_chart(review, YUT_TEAM_A);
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
    print_why(source, position, &played->move, 2);
    memcpy(marked + 1, better->moves, better->move_count * sizeof *marked);
    draw_choices(position, marked, 1 + better->move_count);
}

static void show_costly_event(const critique *review, size_t index) {
    static const char *const GRADES[] = {[YUT_GRADE_SLIP] = "review.slip",
                                         [YUT_GRADE_MISTAKE] = "review.mistake",
                                         [YUT_GRADE_BLUNDER] = "review.blunder"};
    size_t count;
    const yut_assessment *event = &yut_analysis_events(review->analysis, &count)[index];
    printf("\n%s\n", TEXT("review.move", NUMBER(yut_game_moves_among(review->game, index) + 1),
                          message(GRADES[event->grade]), DECIMAL(100 * event->cost, 2)));
    show_costly_move(review->source, yut_game_position_after(review->game, index),
                     &(yut_choice){yut_game_event(review->game, index)->move, event->after});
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
    if (teams_in(review) > 2) {
        putchar('\n');
        show_chart(review, team);
    }
    printf("\n%s\n", TEXT("review.course", team_name(team), PERCENT(review->source, sum->start),
                          PERCENT(review->source, sum->end)));
    SAY("review.luck", POINTS(sum->luck));
    SAY("review.skill", POINTS(-sum->given_away));
    SAY(teams_in(review) > 2 ? "review.received-from-all" : "review.received",
        POINTS(sum->received));
    if (sum->decisions)
        SAY("review.decisions", NUMBER(sum->decisions), NUMBER(count),
            DECIMAL(100 * per_decision(sum->given_away, sum->decisions), 2));
    for (size_t i = 0; i < count && i < most; i++) show_costly_event(review, costly[i]);
    if (count > most) printf("\n%s\n", TEXT("review.more", NUMBER(count - most)));
    free(costly);
}
