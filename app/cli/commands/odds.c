/* yut odds: the chance of winning from a position, and the best moves. */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/render/advice.h"
#include "cli/render/chances.h"
#include "cli/render/rules.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    odds_request game;
    const char *throws; /* the value of --throw, or NULL */
    bool explain, json, replies;
    /* By whether there are more than two teams, and by pieces. Each is opened on first use. */
    odds_source sources[2][YUT_MAX_PIECES + 1];
    uint64_t answered;
    bool printed_bare_number;
} odds_job;

static yut_position *after_throws(const yut_position *position, const char *throws) {
    yut_position *thrown;
    input in = typed_input("--throw", throws);
    require_ok(yut_position_copy(position, &thrown));
    finish_input(&in, yut_read_throws_into(in.reader, thrown));
    return thrown;
}

static const odds_source *source_for(odds_job *job, const yut_position *position) {
    int teams = yut_position_teams(position), pieces = yut_position_pieces(position);
    odds_source *source = &job->sources[teams > 2][pieces];
    if (!source->odds) *source = open_odds(&job->game, teams, pieces);
    return source;
}

static void close_sources(odds_job *job) {
    for (size_t i = 0; i < COUNT_OF(job->sources); i++)
        for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++)
            close_odds(&job->sources[i][pieces]);
}

static void answer(odds_job *job, const yut_position *position) {
    yut_position *thrown = job->throws ? after_throws(position, job->throws) : NULL;
    const yut_position *last = thrown ? thrown : position;
    const odds_source *source = source_for(job, position);
    bool draws = job->explain || thrown || !yut_position_throw_due(last) ||
                 yut_position_turn(last) != YUT_TEAM_A;
    if (job->answered++ && !job->json && draws) putchar('\n');
    if (job->json)
        print_chances_json(source, position, last, job->replies);
    else if (!yut_position_throw_due(last))
        show_plans(source, last, job->explain);
    else if (draws)
        show_throws(source, last);
    else
        printf("%.6f\n", chance_of(source, position));
    job->printed_bare_number |= !job->json && !draws;
    yut_position_free(thrown);
}

static void answer_all(odds_job *job, input *in) {
    yut_position *position;
    while (was_read(in, yut_read_position(in->reader, job->game.rules, &position))) {
        answer(job, position);
        yut_position_free(position);
    }
    close_input(in);
}

/* A mistake in the option is reported even if no position comes. */
static void check_throw_option(const odds_job *job) {
    static yut_throw throws[YUT_MAX_BANK];
    size_t count;
    input in = typed_input("--throw", job->throws);
    yut_reader_set_rules(in.reader, job->game.rules);
    finish_input(&in, yut_read_throws(in.reader, throws, COUNT_OF(throws), &count));
    if (!count) FAIL_USAGE("usage.needs-value", "--throw");
}

static bool names_a_file(const char *text, const yut_rules *rules) {
    yut_position *position;
    input in = typed_input("", text);
    yut_status status = yut_read_position(in.reader, rules, &position);
    yut_position_free(position);
    close_input(&in);
    return strcmp(text, "-") == 0 || (status != YUT_OK && path_exists(text));
}

int odds_command(int argc, char **argv) {
    odds_job job = {0};
    odds_options game = {0};
    const option_spec specs[] = {ODDS_OPTION_SPECS(game),           {"throw", .value = &job.throws},
                                 {"explain", .flag = &job.explain}, {"json", .flag = &job.json},
                                 {"replies", .flag = &job.replies}, {0}};
    arguments given = parse_arguments(argc, argv, specs);
    refuse_together(job.explain && job.json, "--explain", "--json");
    if (job.replies && !job.json) FAIL_USAGE("usage.needs", "--replies", "--json");
    job.game = read_odds_options(game, yut_rules_standard(), given.options);
    if (job.throws) check_throw_option(&job);
    char *typed = join_words(given.operands);
    bool is_typed = given.operand_count && !names_a_file(typed, job.game.rules);
    input in;
    if (is_typed)
        in = typed_input(message("name.arguments"), typed);
    else
        open_input(&in, given.operand_count ? typed : NULL);
    answer_all(&job, &in);
    if (is_typed && !job.answered) FAIL_USAGE("input.position", typed);
    if (is_typed && job.printed_bare_number) note_rules(job.game.rules);
    if (!job.answered) NOTE("note.no-cases", in.name);
    free(typed);
    close_sources(&job);
    return EXIT_ANSWERED;
}
