/* Chances, levels and reviews. Each Engine has an instance of this module to itself, so its table
 * is never freed here: it goes when JavaScript collects the instance. */
#include "take.h"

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
    for (size_t i = 0; i < count; i++)
        PUT_VIEW(status, NULL, yut_view_choice, position, &choices[i]);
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
    for (size_t i = 0; i < count; i++)
        PUT_VIEW(status, NULL, yut_view_rated_plan, position, &best[i]);
    free(best);
    yut_position_free(position);
    return status;
}

EXPORT(choose)(numbers *in, yut_player player, uint64_t seed) {
    yut_position *position;
    yut_move move;
    yut_status status = take_position(in, &position);
    if (!status) status = yut_choose(odds, position, player, seed, &move);
    PUT_VIEW(status, "value", yut_view_move, position, &move);
    yut_position_free(position);
    return status;
}

EXPORT(review)(numbers *in) {
    yut_history *history;
    yut_analysis *analysis = NULL;
    yut_status status = take_history(in, &history);
    yut_options options = options_with(0);
    if (!status) status = yut_analyse_with(odds, history, &options, &analysis);
    PUT_VIEW(status, "value", yut_view_review, odds, history, analysis);
    yut_analysis_free(analysis);
    yut_history_free(history);
    return status;
}
