/* Chances, levels and reviews. Each Engine has an instance of this module to itself, so its table
 * is never freed here: it goes when JavaScript collects the instance. */
#include "values.h"

static yut_odds *odds;

static yut_status put_engine(yut_status status) {
    if (status) return status;
    put_name("rules", yut_rules_name(yut_odds_rules(odds)));
    put_number("pieces", yut_odds_pieces(odds));
    put_number("flat", yut_odds_flat(odds));
    put_flag("exact", yut_odds_exact(odds));
    return YUT_OK;
}

EXPORT(open_estimator)(size_t rules, int pieces, double flat) {
    return put_engine(yut_odds_estimator(yut_rules_at(rules), pieces, flat, &odds));
}

/* JavaScript leaves the bytes where they are. */
EXPORT(open_table)(const text *table) {
    return put_engine(yut_odds_from_table(table->at, table->size, &odds));
}

EXPORT(solve)(size_t rules, int pieces, double flat) {
    static void *table;
    size_t size = (size_t)yut_table_size(yut_rules_at(rules), pieces);
    yut_options options = options_with(0);
    table = malloc(size);
    if (!table) return YUT_ERROR_MEMORY;
    yut_status status = yut_solve(yut_rules_at(rules), pieces, flat, &options, table, size);
    return put_engine(status ? status : yut_odds_from_table(table, size, &odds));
}

EXPORT(win)(numbers *in) {
    yut_position *position;
    double chance = 0;
    yut_status status = take_position(in, &position);
    if (!status) status = yut_odds_win(odds, position, &chance);
    put_number("value", chance);
    yut_position_free(position);
    return status;
}

EXPORT(rank)(numbers *in) {
    yut_position *position;
    yut_choice choices[YUT_MAX_MOVES];
    size_t count = 0;
    yut_status status = take_position(in, &position);
    if (!status) status = yut_odds_rank(odds, position, choices, YUT_MAX_MOVES, &count);
    open_list("value");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_move("move", position, &choices[i].move);
        put_number("win", choices[i].win);
        close_value();
    }
    yut_position_free(position);
    return status;
}

EXPORT(plans)(numbers *in, size_t room) {
    yut_position *position;
    size_t count = 0;
    yut_status status = take_position(in, &position);
    yut_rated_plan *best = calloc(room, sizeof *best);
    if (!status)
        status = best ? yut_odds_plans(odds, position, best, room, &count) : YUT_ERROR_MEMORY;
    open_list("value");
    for (size_t i = 0; i < count && !status; i++) {
        open_object(NULL);
        status = put_plan(position, &best[i].plan);
        put_number("win", best[i].win);
        close_value();
    }
    free(best);
    yut_position_free(position);
    return status;
}

EXPORT(choose)(numbers *in, yut_player player, uint64_t seed) {
    yut_position *position;
    yut_move move;
    yut_status status = take_position(in, &position);
    if (!status) status = yut_choose(odds, position, player, seed, &move);
    if (!status) put_move("value", position, &move);
    yut_position_free(position);
    return status;
}

static void put_summary(const char *key, const yut_summary *summary) {
    open_object(key);
    put_number("start", summary->start);
    put_number("end", summary->end);
    put_number("luck", summary->luck);
    put_number("givenAway", summary->given_away);
    put_number("received", summary->received);
    put_number("decisions", (double)summary->decisions);
    close_value();
}

static void put_assessments(const yut_history *history, const yut_analysis *analysis) {
    static const char *const GRADES[] = {[YUT_GRADE_BEST] = "best",
                                         [YUT_GRADE_SLIP] = "slip",
                                         [YUT_GRADE_MISTAKE] = "mistake",
                                         [YUT_GRADE_BLUNDER] = "blunder"};
    size_t count;
    const yut_assessment *events = yut_analysis_events(analysis, &count);
    open_list("events");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_number("index", (double)i);
        put_team("team", events[i].best.team);
        put_number("win", events[i].after);
        put_number("cost", events[i].cost);
        put_number("choices", (double)events[i].choices);
        put_name("grade", GRADES[events[i].grade]);
        if (events[i].choices) put_move("best", yut_history_position(history, i), &events[i].best);
        close_value();
    }
    close_value();
}

EXPORT(review)(numbers *in) {
    yut_history *history;
    yut_analysis *analysis = NULL;
    yut_status status = take_history(in, &history);
    yut_options options = options_with(0);
    if (!status) status = yut_analyse_with(odds, history, &options, &analysis);
    if (!status) {
        put_summary("A", yut_analysis_summary(analysis, YUT_TEAM_A));
        put_summary("B", yut_analysis_summary(analysis, YUT_TEAM_B));
        put_assessments(history, analysis);
    }
    yut_analysis_free(analysis);
    yut_history_free(history);
    return status;
}
