/* yut solve: builds a game's table of best play, or verifies one. */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/progress.h"
#include "cli/tables/destination.h"
#include "cli/tables/source.h"
#include "system/files.h"
#include "system/memory.h"

#include <math.h>
#include <stdlib.h>

/* Unless --checkpoint is given: the least wait, and the most of the time that checkpoints take. */
static const double CHECKPOINT_SECONDS = 60, CHECKPOINT_SHARE = 0.04;

typedef struct {
    int pieces;
    odds_request game;
    double checkpoint_seconds; /* below 0 if not given */
    bool json, force;
} solve_request;

#define MEGABYTES(bytes) NUMBER(((bytes) + 999999) / 1000000)

static uint64_t usable_memory(const yut_options *options) {
    uint64_t available = available_memory();
    return options->max_memory && options->max_memory < available ? options->max_memory : available;
}

static uint64_t memory_needed(const odds_request *game, int pieces) {
    return yut_solver_memory(game->rules, pieces, game->flat, &game->options);
}

static void require_enough_memory(const odds_request *game, int pieces) {
    uint64_t needed = memory_needed(game, pieces), available = usable_memory(&game->options);
    double effort = yut_solver_effort(game->rules, pieces, game->flat);
    if (effort > 1) NOTE("solve.large-banks", EXACT(game->flat), DECIMAL(effort, 0));
    if (needed > available)
        FAIL(EXIT_UNFINISHED, "solve.memory", MEGABYTES(needed), NUMBER(available / 1000000));
}

/* A new file is written while the last checkpoint still stands. */
static void require_enough_disk(const destination *files, const yut_rules *rules, int pieces) {
    uint64_t size = yut_table_size(rules, pieces), available = free_disk_beside(files->table.path);
    uint64_t needed = file_size(files->checkpoint.path) >= size ? size : 2 * size;
    if (needed > available)
        FAIL(EXIT_UNFINISHED, "solve.disk", files->table.path, MEGABYTES(needed),
             NUMBER(available / 1000000));
}

static void resume(const destination *files, yut_solver *solver) {
    yut_status status = load_checkpoint(files, solver);
    if (status == YUT_ERROR_MEMORY) require_ok(status);
    if (status != YUT_END)
        NOTE(status == YUT_OK ? "solve.resumed" : "solve.not-resumed", files->checkpoint.path);
}

static void step_to_the_end(destination *files, yut_solver *solver, double interval) {
    double saved = seconds_now(), wait = interval < 0 ? CHECKPOINT_SECONDS : interval;
    yut_status status;
    while ((status = yut_solver_step(solver)) == YUT_OK) {
        double before = seconds_now();
        if (before - saved < wait) continue;
        save_solver(solver, &files->checkpoint);
        saved = seconds_now();
        if (interval < 0) wait = fmax(CHECKPOINT_SECONDS, (saved - before) / CHECKPOINT_SHARE);
    }
    if (status != YUT_END) require_ok(status);
}

static void solve_into(destination *files, const solve_request *request) {
    yut_solver *solver;
    require_enough_memory(&request->game, request->pieces);
    require_enough_disk(files, request->game.rules, request->pieces);
    require_ok(yut_solver_new(request->game.rules, request->pieces, request->game.flat,
                              &request->game.options, &solver));
    resume(files, solver);
    step_to_the_end(files, solver, request->checkpoint_seconds);
    save_solver(solver, &files->table);
    yut_solver_free(solver);
    end_progress();
}

/* `residual` is below 0 for a table that has not been verified. */
static void report(const odds_source *source, double residual, bool json) {
    yut_position *start;
    int pieces = yut_odds_pieces(source->odds);
    double win, flat = yut_odds_flat(source->odds);
    require_ok(yut_position_new(yut_odds_rules(source->odds), pieces, &start));
    require_sound(source, yut_odds_win(source->odds, start, &win));
    yut_position_free(start);
    if (json) {
        json_t *object = json_pack("{so? ss si sf so}", "table", json_string(source->path), "rules",
                                   YUT_RULES_NAME(yut_odds_rules(source->odds)), "pieces", pieces,
                                   "flat", flat, "win", chance_json(win));
        if (residual >= 0) json_object_set_new(object, "residual", json_real(residual));
        print_json_to_digits(object, exact_digits(flat));
        return;
    }
    SAY("solve.table", source->path, NUMBER(pieces), EXACT(flat), DECIMAL(100 * win, 4),
        YUT_RULES_NAME(yut_odds_rules(source->odds)));
    if (residual >= 0) SAY("solve.verified", DECIMAL(residual, 7));
}

static void solve(const solve_request *request) {
    const char *refusal = yut_solver_refusal(request->game.rules, request->pieces);
    if (refusal) FAIL(EXIT_UNFINISHED, refusal, YUT_RULES_NAME(request->game.rules));
    char *cached = request->game.path ? NULL
                                      : cached_table_path(request->game.rules, request->pieces,
                                                          request->game.flat);
    if (!request->game.path && !cached) FAIL_USAGE("solve.no-home");
    if (cached) require_folders_for(cached, 0700);
    destination files = claim_destination(
        cached ? cached : request->game.path,
        (yut_table_info){request->game.rules, request->pieces, request->game.flat}, request->force);
    free(cached);
    solve_into(&files, request);
    odds_source source = open_table(files.table.path);
    release_destination(&files);
    report(&source, -1, request->json);
    close_odds(&source);
}

static void verify(const char *path, const yut_options *options, bool json) {
    odds_source source = open_table(path);
    yut_options within_memory = *options;
    double residual = 0;
    within_memory.max_memory = usable_memory(options);
    expect_reading_in_order(&source.file);
    yut_status status = yut_odds_verify(source.odds, &within_memory, &residual);
    end_progress();
    if (status == YUT_ERROR_MEMORY)
        FAIL(EXIT_UNFINISHED, "solve.verify-memory",
             MEGABYTES(yut_solver_memory(yut_odds_rules(source.odds), yut_odds_pieces(source.odds),
                                         yut_odds_flat(source.odds), options)));
    if (status == YUT_ERROR_TABLE && residual > 0)
        FAIL(EXIT_UNFINISHED, "table.disagrees", path, DECIMAL(residual, 7));
    require_sound(&source, status);
    report(&source, residual, json);
    close_odds(&source);
}

int solve_command(int argc, char **argv) {
    solve_request request = {.checkpoint_seconds = -1};
    const char *pieces = NULL, *flat = NULL, *output = NULL, *checkpoint = NULL, *table = NULL,
               *max_memory = NULL, *rules = NULL, *teams = NULL;
    const option_spec specs[] = {{"pieces", .value = &pieces},
                                 {"rules", .value = &rules},
                                 {"teams", .value = &teams},
                                 {"flat", .value = &flat},
                                 {"output", .value = &output, .letter = 'o'},
                                 {"checkpoint", .value = &checkpoint},
                                 {"max-memory", .value = &max_memory},
                                 {"verify", .value = &table},
                                 {"force", .flag = &request.force},
                                 {"json", .flag = &request.json},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 0);
    require_two_teams(teams_option(teams) > 2);
    if (max_memory) given.options.max_memory = size_option("--max-memory", max_memory);
    if (table) {
        refuse_together(pieces, "--verify", "--pieces");
        refuse_together(rules, "--verify", "--rules");
        refuse_together(flat, "--verify", "--flat");
        refuse_together(output, "--verify", "--output");
        refuse_together(checkpoint, "--verify", "--checkpoint");
        refuse_together(request.force, "--verify", "--force");
        verify(table, &given.options, request.json);
        return EXIT_ANSWERED;
    }
    if (!pieces) FAIL_USAGE("solve.needs-pieces");
    request.pieces = (int)whole_option("--pieces", pieces, 1, YUT_MAX_PIECES);
    if (checkpoint)
        request.checkpoint_seconds = (double)whole_option("--checkpoint", checkpoint, 0, INT32_MAX);
    request.game =
        read_odds_options((odds_options){rules, flat}, yut_rules_standard(), given.options);
    request.game.path = output;
    solve(&request);
    return EXIT_ANSWERED;
}
