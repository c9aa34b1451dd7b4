/* yut check: could this board follow from these throws? */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/io/progress.h"
#include "cli/render/explain.h"
#include "cli/render/rules.h"

#include <inttypes.h>
#include <string.h>

/* Cases this small are over in moments, so they are checked in groups, which share the threads. */
enum { SMALL_PIECES = 2, SMALL_THROWS = 100, GROUP = 512 };

typedef struct {
    const char *pieces, *throws, *squares[2], *max_memory, *rules_name;
    bool explain, json, typed;
    const yut_rules *rules;
    yut_checker *checker;
} check_request;

/* Small cases that have been read and not yet answered. */
typedef struct {
    const check_request *request;
    uint64_t first_number;
    size_t count;
    yut_case questions[GROUP];
    yut_throw throws[GROUP][SMALL_THROWS];
} case_group;

/* The bar shows only on a terminal, but everyone is told of a wait that may be long. */
static bool show_check_progress(void *context, const char *stage, double done) {
    bool *has_warned = context;
    if (!*has_warned && strcmp(stage, "stage.slow") == 0) {
        clear_progress();
        NOTE(stage);
        *has_warned = true;
    }
    return show_progress(NULL, stage, done);
}

static bool is_small(const yut_case *question) {
    return question->pieces <= SMALL_PIECES && question->throw_count <= SMALL_THROWS;
}

static void require_answer(yut_status status, uint64_t number) {
    if (status == YUT_ERROR_MEMORY) FAIL(EXIT_UNFINISHED, "error.case-memory", NUMBER(number));
    require_ok(status);
}

static void print_answer(const check_request *request, uint64_t number, bool possible) {
    if (!request->typed) printf("Case #%" PRIu64 ": ", number);
    puts(possible ? "YES" : "NO");
}

static void print_as_json(uint64_t number, const yut_case *question, const yut_verdict *verdict) {
    json_t *object = json_pack("{sI}", "case", (json_int_t)number);
    ADD_VIEW(object, yut_view_verdict, question, verdict);
    print_json(object);
}

static void answer(const check_request *request, uint64_t number, const yut_case *question) {
    yut_verdict *verdict = NULL;
    bool possible = false;
    yut_status status = request->explain || request->json
                            ? yut_check_explain(request->checker, question, &verdict)
                            : yut_check(request->checker, question, &possible);
    end_progress();
    require_answer(status, number);
    if (verdict) possible = yut_verdict_reason(verdict) == YUT_REASON_NONE;
    if (request->json) {
        print_as_json(number, question, verdict);
    } else {
        if (request->explain && number > 1) putchar('\n');
        print_answer(request, number, possible);
        if (request->typed && !request->explain) note_rules(request->rules);
        if (request->explain) explain_verdict(question, verdict);
    }
    yut_verdict_free(verdict);
    /* One such case can take long enough to be interrupted, and earlier answers must survive it. */
    if (!is_small(question)) flush_output();
}

static void answer_group(void *context) {
    case_group *group = context;
    bool possible[GROUP];
    size_t answered;
    yut_status status = yut_check_many(group->request->checker, group->questions, group->count,
                                       possible, &answered);
    end_progress();
    for (size_t i = 0; i < answered; i++)
        print_answer(group->request, group->first_number + i, possible[i]);
    require_answer(status, group->first_number + answered);
    group->count = 0;
}

static void add_to_group(case_group *group, uint64_t number, yut_case question) {
    if (!group->count) group->first_number = number;
    for (size_t i = 0; i < question.throw_count; i++)
        group->throws[group->count][i] = question.throws[i];
    question.throws = group->throws[group->count];
    group->questions[group->count++] = question;
    if (group->count == GROUP) answer_group(group);
}

static void expect_logs(const check_request *request, const input *in) {
    yut_reader_set_rules(in->reader, request->rules);
    yut_reader_allow_forgotten(in->reader);
}

static void answer_typed(const check_request *request) {
    static yut_throw throws[YUT_MAX_THROWS];
    yut_case question = {.pieces = YUT_MAX_PIECES, .throws = throws};
    if (request->pieces)
        question.pieces = (int)whole_option("--pieces", request->pieces, 1, YUT_MAX_PIECES);
    input in = typed_input("--throws", request->throws);
    expect_logs(request, &in);
    finish_input(&in, yut_read_throws(in.reader, throws, YUT_MAX_THROWS, &question.throw_count));
    for (int team = 0; team < 2; team++) {
        size_t count;
        in =
            typed_input(team ? "--b" : "--a", request->squares[team] ? request->squares[team] : "");
        finish_input(&in, yut_read_squares(in.reader, question.board.squares[team],
                                           (size_t)question.pieces, &count));
        question.board.count[team] = (int)count;
    }
    answer(request, 1, &question);
}

static void answer_file(const check_request *request, const char *path) {
    static case_group group;
    input in;
    group.request = request;
    open_input(&in, path);
    in.catch_up = answer_group;
    in.context = &group;
    expect_logs(request, &in);
    for (uint64_t number = 1;; number++) {
        yut_case question;
        yut_status status = yut_read_case(in.reader, &question);
        if (status == YUT_OK && is_small(&question) && !request->explain && !request->json) {
            add_to_group(&group, number, question);
            continue;
        }
        answer_group(&group);
        if (!was_read(&in, status)) break;
        answer(request, number, &question);
    }
    close_input(&in);
}

int check_command(int argc, char **argv) {
    check_request request = {0};
    const char *teams = NULL, *other_team[2] = {0};
    const option_spec specs[] = {{"pieces", .value = &request.pieces},
                                 {"throws", .value = &request.throws},
                                 {"a", .value = &request.squares[YUT_TEAM_A]},
                                 {"b", .value = &request.squares[YUT_TEAM_B]},
                                 {"c", .value = &other_team[0]},
                                 {"d", .value = &other_team[1]},
                                 {"teams", .value = &teams},
                                 {"rules", .value = &request.rules_name},
                                 {"max-memory", .value = &request.max_memory},
                                 {"explain", .flag = &request.explain},
                                 {"json", .flag = &request.json},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    require_two_teams(teams_option(teams) > 2 || other_team[0] || other_team[1]);
    request.typed = request.throws != NULL;
    refuse_together(request.explain && request.json, "--explain", "--json");
    limit_operands(&given, request.typed ? 0 : 1);
    if (!request.typed && request.pieces) FAIL_USAGE("usage.needs", "--pieces", "--throws");
    if (!request.typed && request.squares[YUT_TEAM_A]) FAIL_USAGE("usage.needs", "--a", "--throws");
    if (!request.typed && request.squares[YUT_TEAM_B]) FAIL_USAGE("usage.needs", "--b", "--throws");
    if (request.max_memory)
        given.options.max_memory = size_option("--max-memory", request.max_memory);
    request.rules = rules_option(request.rules_name, yut_rules_standard());
    bool has_warned = false;
    given.options.progress = show_check_progress;
    given.options.context = &has_warned;
    require_ok(yut_checker_new(request.rules, &given.options, &request.checker));
    if (request.typed)
        answer_typed(&request);
    else
        answer_file(&request, given.operands[0]);
    yut_checker_free(request.checker);
    return EXIT_ANSWERED;
}
