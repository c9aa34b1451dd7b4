/* Finds the best source of chances for a game, and checks that a table fits it. */
#include "cli/tables/source.h"

#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/io/progress.h"
#include "cli/render/suggest.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIECES_ON_THE_SPOT = 2 };

odds_request read_odds_options(odds_options typed, const yut_rules *usual, yut_options options) {
    odds_request request = {usual, YUT_DEFAULT_FLAT, .estimate = typed.estimate,
                            .options = options};
    const yut_rules *rules = rules_option(typed.rules, NULL);
    double flat = typed.flat ? decimal_option("--flat", typed.flat, 0, 1) : 0;
    if (typed.table) {
        odds_source table = open_table(typed.table);
        request.rules = yut_odds_rules(table.odds);
        request.flat = yut_odds_flat(table.odds);
        request.pieces = yut_odds_pieces(table.odds);
        request.path = typed.table;
        close_odds(&table);
    }
    if (rules) request.rules = rules;
    if (typed.flat) request.flat = flat;
    return request;
}

int pieces_option(const char *text, const odds_request *request) {
    if (text) return (int)whole_option("--pieces", text, 1, YUT_MAX_PIECES);
    return request->pieces ? request->pieces : YUT_MAX_PIECES;
}

const char *exact_text(char *out, size_t room, double value) {
    snprintf(out, room, "%.*g", exact_digits(value), value);
    return out;
}

void require_sound(const odds_source *source, yut_status status) {
    if (status == YUT_ERROR_TABLE)
        FAIL(EXIT_UNFINISHED, "table.damaged", source->path ? source->path : "");
    if (status == YUT_ERROR_VERSION)
        FAIL(EXIT_UNFINISHED, "table.version", source->path ? source->path : "");
    require_ok(status);
}

/* Standard error has no buffer and the message needs no formatting, so a signal may print it. */
static void report_lost_table(int signal_number) {
    (void)signal_number;
    fputs("yut: ", stderr);
    print_text(stderr, message("table.vanished"));
    fputs("\n", stderr);
    _Exit(EXIT_UNFINISHED);
}

odds_source open_table(const char *path) {
    odds_source source = {.path = formatted("%s", path)};
    if (!map_file(path, &source.file)) FAIL(EXIT_UNFINISHED, "error.open", path, strerror(errno));
    if (!source.file.size) FAIL(EXIT_UNFINISHED, "table.damaged", path);
    on_mapping_lost(report_lost_table);
    require_sound(&source, yut_odds_from_table(source.file.bytes, source.file.size, &source.odds));
    return source;
}

static odds_source open_table_for(const char *path, const odds_request *request, int pieces) {
    odds_source source = open_table(path);
    const yut_rules *own_rules = yut_odds_rules(source.odds);
    int own_pieces = yut_odds_pieces(source.odds);
    double own_flat = yut_odds_flat(source.odds);
    if (request->rules != own_rules)
        FAIL(EXIT_UNFINISHED, "table.other-rules", path, YUT_RULES_NAME(own_rules),
             YUT_RULES_NAME(request->rules));
    if (pieces != own_pieces)
        FAIL(EXIT_UNFINISHED, "table.other-pieces", path, NUMBER(own_pieces), NUMBER(pieces));
    if (request->flat != own_flat)
        FAIL(EXIT_UNFINISHED, "table.other-flat", path, EXACT(own_flat), EXACT(request->flat));
    return source;
}

static odds_source solve_on_the_spot(const odds_request *request, int pieces) {
    size_t size = (size_t)yut_table_size(request->rules, pieces);
    odds_source source = {.solved = require_memory(malloc(size))};
    require_ok(
        yut_solve(request->rules, pieces, request->flat, &request->options, source.solved, size));
    end_progress();
    require_ok(yut_odds_from_table(source.solved, size, &source.odds));
    return source;
}

/* Says why the chances are estimates, and how to get exact ones if that can be done. */
static void note_estimates(const odds_request *request, int teams, int pieces) {
    char *command = solve_suggestion((yut_table_info){request->rules, pieces, request->flat}, NULL);
    if (teams > 2)
        NOTE("odds.estimates-teams");
    else if (request->estimate || yut_solver_refusal(request->rules, pieces))
        NOTE("odds.estimates");
    else
        NOTE("odds.estimate-notice", command);
    free(command);
}

static odds_source open_estimator(const odds_request *request, int teams, int pieces) {
    odds_source source = {0};
    note_estimates(request, teams, pieces);
    require_ok(yut_odds_estimator(request->rules, pieces, request->flat, &source.odds));
    if (yut_odds_rough(source.odds))
        NOTE("odds.rough", EXACT(YUT_LEAST_MEASURED_FLAT), EXACT(YUT_MOST_MEASURED_FLAT),
             EXACT(request->flat));
    return source;
}

static odds_source open_best_source(const odds_request *request, int teams, int pieces) {
    if (request->estimate) return open_estimator(request, teams, pieces);
    if (request->path && teams > 2)
        FAIL(EXIT_UNFINISHED, "table.other-teams", request->path, NUMBER(teams));
    if (request->path) return open_table_for(request->path, request, pieces);
    if (teams > 2) return open_estimator(request, teams, pieces);
    if (pieces <= MOST_PIECES_ON_THE_SPOT) return solve_on_the_spot(request, pieces);
    char *cached = cached_table_path(request->rules, pieces, request->flat);
    odds_source source = cached && path_exists(cached) ? open_table_for(cached, request, pieces)
                                                       : open_estimator(request, teams, pieces);
    free(cached);
    return source;
}

odds_source open_odds(const odds_request *request, int teams, int pieces) {
    odds_source source = open_best_source(request, teams, pieces);
    source.request = *request;
    return source;
}

void close_odds(odds_source *source) {
    yut_odds_free(source->odds);
    unmap_file(&source->file);
    free(source->solved);
    free(source->path);
    *source = (odds_source){0};
}
