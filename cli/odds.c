/* yut odds */
#include "advice.h"
#include "arguments.h"
#include "commands.h"
#include "draw.h"
#include "input.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    odds_request game;
    bool has_throw, explain, json;
    yut_throw thrown;
    odds_source sources[YUT_MAX_PIECES + 1]; /* by pieces; opened on first use */
    uint64_t answered;
} odds_job;

static choices rank_for(const odds_source *source, const yut_position *position, yut_throw thrown) {
    yut_position *after_throw;
    require_ok(yut_position_copy(position, &after_throw));
    require_ok(yut_position_throw(after_throw, thrown));
    choices ranked = rank_moves(source, after_throw);
    yut_position_free(after_throw);
    return ranked;
}

static void print_as_json(const odds_job *job, const odds_source *source,
                          const yut_position *position) {
    char name[LINE_ROOM];
    yut_write_position(name, sizeof name, position);
    json_t *moves = job->has_throw ? require_memory(json_array()) : NULL;
    choices ranked = moves ? rank_for(source, position, job->thrown) : (choices){0};
    for (const yut_choice *choice = ranked.list; choice < ranked.list + ranked.count; choice++)
        append_json(moves, json_pack("{so so sf}", "from", place_json(choice->move.from), "to",
                                     place_json(choice->move.to), "win", six_places(choice->win)));
    print_json(json_pack("{ss sf sb so*}", "position", name, "win",
                         six_places(chance_of(source, position)), "exact",
                         yut_odds_exact(source->odds), "moves", moves));
}

static void show_moves(const odds_source *source, const yut_position *position, yut_throw thrown) {
    choices ranked = rank_for(source, position, thrown);
    yut_move moves[CHOICE_ROOM];
    for (size_t i = 0; i < ranked.count; i++) {
        moves[i] = ranked.list[i].move;
        printf("%zu. %.6f  %s.\n", i + 1, ranked.list[i].win, MOVE_TEXT(&moves[i]));
    }
    printf("\n%s\n",
           TEXT(yut_odds_exact(source->odds) ? "odds.ranking-key" : "odds.estimated-ranking-key"));
    draw_choices(position, moves, ranked.count);
}

static void explain_position(const odds_source *source, const yut_position *position) {
    const yut_rules *rules = yut_odds_rules(source->odds);
    size_t count;
    const yut_throw *throws = yut_rules_throws(rules, &count);
    double win = chance_of(source, position);
    printf("%.6f\n", win);
    SAY("odds.position", PERCENT(source, win));
    draw_position(position, NULL);
    printf("\n%s\n", TEXT("odds.by-throw"));
    for (size_t i = 0; i < count; i++) {
        yut_choice best = rank_for(source, position, throws[i]).list[0];
        printf("%5.1f%%  %.6f  %s.\n",
               100 * yut_throw_chance(rules, throws[i], yut_odds_flat(source->odds)), best.win,
               MOVE_TEXT(&best.move));
    }
}

static void answer(odds_job *job, const yut_position *position) {
    odds_source *source = &job->sources[yut_position_pieces(position)];
    if (!source->odds) *source = open_odds(&job->game, yut_position_pieces(position));
    if (job->answered++ && !job->json && (job->has_throw || job->explain)) putchar('\n');
    if (job->json)
        print_as_json(job, source, position);
    else if (job->has_throw)
        show_moves(source, position, job->thrown);
    else if (job->explain)
        explain_position(source, position);
    else
        printf("%.6f\n", chance_of(source, position));
}

static void answer_all(odds_job *job, input *in) {
    yut_position *position;
    while (was_read(in, yut_read_position(in->reader, yut_rules_standard(), &position))) {
        answer(job, position);
        yut_position_free(position);
    }
    close_input(in);
}

static yut_throw throw_option(const char *text) {
    yut_throw thrown;
    size_t count;
    input in = typed_input("--throw", text);
    finish_input(&in, yut_read_throws(in.reader, &thrown, 1, &count));
    if (!count) FAIL_USAGE("usage.needs-value", "--throw");
    return thrown;
}

int odds_command(int argc, char **argv) {
    odds_job job = {0};
    const char *table = NULL, *flat = NULL, *thrown = NULL;
    const option_spec specs[] = {{"table", .value = &table},  {"flat", .value = &flat},
                                 {"throw", .value = &thrown}, {"explain", .flag = &job.explain},
                                 {"json", .flag = &job.json}, {0}};
    arguments given = parse_arguments(argc, argv, specs);
    refuse_together(job.explain && job.json, "--explain", "--json");
    job.game = read_odds_options(table, flat, given.options);
    job.has_throw = thrown != NULL;
    if (thrown) job.thrown = throw_option(thrown);
    char *typed = join_words(given.operands);
    bool is_typed = given.operand_count && strcmp(typed, "-") != 0;
    input in;
    if (is_typed)
        in = typed_input(message("name.arguments"), typed);
    else
        open_input(&in, NULL);
    answer_all(&job, &in);
    if (is_typed && !job.answered) FAIL_USAGE("input.position", typed);
    if (!job.answered) NOTE("note.no-cases", in.name);
    free(typed);
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) close_odds(&job.sources[pieces]);
    return EXIT_ANSWERED;
}
