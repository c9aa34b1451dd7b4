/* yut odds: the chance of winning from a position, and the best moves. */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/render/advice.h"
#include "cli/render/draw.h"
#include "cli/render/rules.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    odds_request game;
    const char *throws; /* the value of --throw, or NULL */
    bool explain, json;
    odds_source sources[YUT_MAX_PIECES + 1]; /* by pieces; opened on first use */
    uint64_t answered;
    bool printed_bare_number;
} odds_job;

static const char *what_is_next(const yut_position *position) {
    if (yut_position_turn(position) != YUT_TEAM_A) return "other";
    return yut_position_throw_due(position) ? "throw" : "move";
}

static json_t *moves_json(const choices *ranked, const yut_position *position) {
    json_t *moves = require_memory(json_array());
    for (size_t i = 0; i < ranked->count; i++)
        ADD_VIEW(moves, yut_view_choice, position, &ranked->list[i]);
    return moves;
}

/* `thrown` is the position after --throw, or the very same. */
static void print_as_json(const odds_source *source, const yut_position *position,
                          const yut_position *thrown) {
    choices ranked = yut_position_throw_due(thrown) ? (choices){0} : rank_moves(source, thrown);
    double win =
        thrown == position && ranked.count ? ranked.list[0].win : chance_of(source, position);
    bool has_moves = thrown != position || ranked.count;
    print_json(json_pack("{so so sb ss ss so*}", "position", position_json(position), "win",
                         chance_json(win), "exact", yut_odds_exact(source->odds), "rules",
                         YUT_RULES_NAME(yut_odds_rules(source->odds)), "next",
                         what_is_next(position), "moves",
                         has_moves ? moves_json(&ranked, thrown) : NULL));
}

/* Single moves share one drawing. Longer plans have one each. */
static void show_plans(const odds_source *source, const yut_position *position) {
    plans best = rank_plans(source, position);
    yut_move firsts[PLAN_ROOM];
    bool single = true, exact = yut_odds_exact(source->odds);
    for (size_t i = 0; i < best.count; i++) single &= best.list[i].plan.move_count == 1;
    for (size_t i = 0; i < best.count; i++) {
        const yut_plan *plan = &best.list[i].plan;
        firsts[i] = plan->moves[0];
        print_plan(
            yut_position_rules(position), plan,
            print_lead(TEXT("{0}. {1}  ", NUMBER(i + 1), FINE_PERCENT(source, best.list[i].win))));
        if (!single) draw_choices(position, plan->moves, plan->move_count);
        if (!single || i + 1 == best.count) putchar('\n');
    }
    say_rules(yut_position_rules(position));
    SAY(exact ? "odds.figures" : "odds.estimated-figures",
        TEXT(single ? "odds.move-marks" : "odds.plan-marks"));
    if (single) draw_choices(position, firsts, best.count);
}

static void explain_throw(const odds_source *source, const yut_position *position,
                          yut_throw thrown) {
    const yut_rules *rules = yut_position_rules(position);
    yut_position *after;
    require_ok(yut_position_copy(position, &after));
    require_ok(yut_position_throw(after, thrown));
    int indent =
        printf("%5.1f%%  ", 100 * yut_throw_chance(rules, thrown, yut_odds_flat(source->odds)));
    indent += print_lead(TEXT("{0}  ", FINE_PERCENT(source, chance_of(source, after))));
    if (yut_position_throw_due(after)) {
        SAY("odds.throws-on", team_name(yut_position_turn(after)),
            yut_throw_name(language, thrown));
    } else {
        plans best = rank_plans(source, after);
        print_plan(rules, &best.list[0].plan, indent);
    }
    yut_position_free(after);
}

static void explain_position(const odds_source *source, const yut_position *position) {
    size_t count;
    const yut_throw *throws = yut_rules_throws(yut_position_rules(position), &count);
    const char *team = team_name(yut_position_turn(position));
    double win = chance_of(source, position);
    printf("%.6f\n", win);
    say_rules(yut_position_rules(position));
    SAY("odds.position", PERCENT(source, win), team);
    draw_position(position, NULL);
    printf("\n%s\n", TEXT("odds.by-throw", team));
    for (size_t i = 0; i < count; i++) explain_throw(source, position, throws[i]);
}

static yut_position *after_throws(const yut_position *position, const char *throws) {
    yut_position *thrown;
    input in = typed_input("--throw", throws);
    require_ok(yut_position_copy(position, &thrown));
    finish_input(&in, yut_read_throws_into(in.reader, thrown));
    return thrown;
}

static void answer(odds_job *job, const yut_position *position) {
    yut_position *thrown = job->throws ? after_throws(position, job->throws) : NULL;
    const yut_position *last = thrown ? thrown : position;
    odds_source *source = &job->sources[yut_position_pieces(position)];
    if (!source->odds) *source = open_odds(&job->game, 2, yut_position_pieces(position));
    bool draws = job->explain || thrown || strcmp(what_is_next(last), "throw") != 0;
    if (job->answered++ && !job->json && draws) putchar('\n');
    if (job->json)
        print_as_json(source, position, last);
    else if (!yut_position_throw_due(last))
        show_plans(source, last);
    else if (draws)
        explain_position(source, last);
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
    const option_spec specs[] = {ODDS_OPTION_SPECS(game),
                                 {"throw", .value = &job.throws},
                                 {"explain", .flag = &job.explain},
                                 {"json", .flag = &job.json},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    refuse_together(job.explain && job.json, "--explain", "--json");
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
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) close_odds(&job.sources[pieces]);
    return EXIT_ANSWERED;
}
