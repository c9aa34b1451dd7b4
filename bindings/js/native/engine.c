/* Chances, levels, reviews and matches. Each Engine has an instance of this module to itself, so
 * its table is never freed here: it goes when JavaScript collects the instance. */
#include "take.h"

static yut_odds *odds;

static yut_status put_engine(yut_status status) {
    if (status) return status;
    put_text("rules", YUT_RULES_NAME(yut_odds_rules(odds)));
    put_number("pieces", yut_odds_pieces(odds));
    put_number("flat", yut_odds_flat(odds));
    put_flag("exact", yut_odds_exact(odds));
    put_flag("rough", yut_odds_rough(odds));
    return YUT_OK;
}

EXPORT(open_estimator)(uint32_t rules, int pieces, double flat) {
    return put_engine(yut_odds_estimator(yut_rules_from_id(rules), pieces, flat, &odds));
}

/* JavaScript leaves the bytes where they are. */
EXPORT(open_table)(const text *table) {
    return put_engine(yut_odds_from_table(table->at, table->size, &odds));
}

EXPORT(solve)(uint32_t rules, int pieces, double flat) {
    static void *table;
    size_t size = (size_t)yut_table_size(yut_rules_from_id(rules), pieces);
    yut_options options = options_with(0);
    table = malloc(size);
    if (!table) return YUT_ERROR_MEMORY;
    yut_status status = yut_solve(yut_rules_from_id(rules), pieces, flat, &options, table, size);
    return put_engine(status ? status : yut_odds_from_table(table, size, &odds));
}

EXPORT(wins)(numbers *in) {
    yut_position *position;
    double chances[YUT_MAX_TEAMS];
    yut_status status = take_position(in, &position);
    if (!status) status = yut_odds_wins(odds, position, chances);
    PUT_VIEW(status, "value", yut_view_wins, position, chances);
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

EXPORT(replies)(numbers *in, numbers *played) {
    yut_position *position;
    yut_move move = take_move(played);
    yut_reply found[YUT_MAX_REPLIES];
    size_t count = 0;
    yut_status status = take_position(in, &position);
    if (!status) status = yut_odds_replies(odds, position, &move, found, YUT_MAX_REPLIES, &count);
    open_list("value");
    for (size_t i = 0; i < count; i++) PUT_VIEW(status, NULL, yut_view_reply, &found[i]);
    yut_position_free(position);
    return status;
}

/* `compared` is a move, or empty for the next best. */
EXPORT(why)(numbers *in, numbers *compared, const text *named) {
    yut_position *position;
    yut_move other = take_move(compared);
    yut_why reason;
    const char *names[YUT_MAX_TEAMS];
    take_names(named, names);
    yut_status status = take_position(in, &position);
    if (!status) status = yut_odds_why(odds, position, compared->size ? &other : NULL, &reason);
    PUT_VIEW(status, "value", yut_view_why, position, names, &reason);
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

EXPORT(review)(const text *record) {
    yut_game *game = NULL;
    yut_analysis *analysis = NULL;
    yut_reader *reader;
    yut_options options = options_with(0);
    yut_status status = start_reading(record, &reader);
    if (!status) status = yut_read_record(reader, &game);
    if (!status) status = yut_analyse(odds, game, &options, &analysis);
    PUT_VIEW(status, "value", yut_view_review, odds, game, analysis);
    yut_analysis_free(analysis);
    yut_game_free(game);
    return finish_reading(reader, status);
}

static bool ask_bot(void *context, const yut_position *position, UNUSED const yut_move *moves,
                    UNUSED size_t count, size_t *choice) {
    yut_status *status = context;
    open_object("request");
    PUT_VIEW(*status, "position", yut_view_position, position);
    close_value();
    int answer = *status ? -1 : call_back();
    *choice = (size_t)answer;
    return answer >= 0;
}

static bool pass_game(void *context, UNUSED uint64_t number, const yut_game *game) {
    yut_status *status = context;
    open_object("request");
    PUT_WRITTEN(*status, "record", yut_write_record, game);
    close_value();
    return !*status && call_back() >= 0;
}

EXPORT(match)(numbers *players, double games, uint64_t seed) {
    yut_status own_failure = YUT_OK; /* in one of the two functions above */
    yut_match_setup setup = {.games = (uint64_t)games,
                             .seed = seed,
                             .bot = ask_bot,
                             .game_over = pass_game,
                             .context = &own_failure,
                             .teams = (int)players->size};
    for (int i = 0; i < YUT_MAX_TEAMS; i++) setup.players[i] = (yut_player)take(players);
    yut_options options = options_with(0);
    yut_match *played;
    yut_status status = yut_play_match(odds, &setup, &options, &played);
    open_list("value");
    for (int i = 0; i < setup.teams; i++)
        PUT_VIEW(status, NULL, yut_view_standing, yut_player_name(setup.players[i]),
                 yut_match_standing(played, i));
    yut_match_free(played);
    return own_failure ? own_failure : status;
}
