/* yut judge */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "judge/report/report.h"
#include "judge/run/command.h"
#include "judge/run/workspace.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static const double MOST_SECONDS = 1000000;
static const uint64_t LEAST_MEMORY = 1 << 20;

typedef struct {
    const char *time_limit, *memory_limit, *seed, *budget, *runs, *save, *input;
    bool json, explain;
} judge_options;

typedef struct {
    examination plan;
    run_limits limits; /* 0 where the default holds */
    int workers;
    char **operands; /* sources and executables, or the command's words */
    bool is_command;
    int count; /* programs to judge */
} judge_request;

static bool is_zero(const char *number) {
    return number[0] == '0' && !number[strspn(number, "0.")];
}

static void read_limits(judge_request *request, const judge_options *given) {
    examination *plan = &request->plan;
    refuse_together(given->budget && given->runs, "--budget", "--runs");
    refuse_together(given->input && given->budget, "--input", "--budget");
    refuse_together(given->input && given->runs, "--input", "--runs");
    refuse_together(given->input && given->seed, "--input", "--seed");
    if (given->seed) plan->seed = whole_option("--seed", given->seed, 0, UINT64_MAX);
    if (given->runs)
        plan->random =
            (allowance){whole_option("--runs", given->runs, 0, MOST_RANDOM_RUNS), INFINITY};
    if (given->budget)
        plan->random.seconds =
            is_zero(given->budget) ? 0 : decimal_option("--budget", given->budget, 0, MOST_SECONDS);
    if (given->time_limit)
        request->limits.seconds =
            decimal_option("--time-limit", given->time_limit, 0, MOST_SECONDS);
    if (!given->memory_limit) return;
    request->limits.bytes = size_option("--memory-limit", given->memory_limit);
    if (request->limits.bytes < LEAST_MEMORY) FAIL_USAGE("judge.tiny-memory", given->memory_limit);
}

/* Every source is checked first, so that a class's worth does not stop halfway for a typing slip.
 */
static void read_operands(judge_request *request, const arguments *given) {
    request->operands = given->operands + 1;
    request->is_command = given->before_dashes == 1 && given->operand_count > 1;
    request->count = request->is_command ? 1 : given->operand_count - 1;
    if (!request->count) FAIL_USAGE("judge.no-program");
    if (request->is_command) return;
    refuse_together(given->before_dashes > 1 && given->before_dashes < given->operand_count,
                    "SOURCE", "-- COMMAND");
    for (char **path = request->operands; *path; path++) {
        if (toolchain_for(*path))
            free(read_source(*path).items);
        else if (access(*path, F_OK) != 0)
            FAIL(EXIT_BAD_INPUT, "error.open", *path, strerror(errno));
        else if (!is_executable(*path))
            FAIL_USAGE("judge.unknown-language", *path);
    }
}

static report judge_one(const judge_request *request, int index, const char *name) {
    const char *path = request->operands[index];
    const toolchain *tools = request->is_command ? NULL : toolchain_for(path);
    char *executable[] = {formatted("%s%s", strchr(path, '/') ? "" : "./", path), NULL};
    report made = {name, default_limits(request->plan.set, tools)};
    if (request->limits.seconds) made.limits.seconds = request->limits.seconds;
    if (request->limits.bytes) made.limits.bytes = request->limits.bytes;
    program judged;
    outcome compiler;
    open_workspace();
    if (!tools)
        program_from_command(&judged, request->is_command ? request->operands : executable,
                             made.limits, request->workers);
    if (!tools || program_from_source(&judged, path, made.limits, request->workers, &compiler))
        made.result = examine(&request->plan, &judged.as_subject);
    else
        made.result = examine_complaint(compiler);
    free_program(&judged);
    close_workspace();
    free(executable[0]);
    return made;
}

static void save_input(const char *path, const trial *failure, bool is_quiet) {
    if (!failure->file.count || failure->result.verdict == VERDICT_AC) return;
    text content = input_text(&failure->file);
    bool saved = write_file(path, &content, 0);
    int cause = errno;
    free(content.items);
    if (!saved) FAIL(EXIT_UNFINISHED, "error.write", path, strerror(cause));
    if (is_quiet) return;
    putchar('\n');
    SAY("judge.saved", path);
}

static int judge_all(const judge_request *request, const judge_options *given) {
    report *reports = allocate((size_t)request->count, sizeof *reports);
    char *command = join_words(request->operands);
    bool has_table = request->count > 1 && !given->json, all_pass = true;
    for (int i = 0; i < request->count; i++) {
        reports[i] = judge_one(request, i, request->is_command ? command : request->operands[i]);
        all_pass &= reports[i].result.failure.result.verdict == VERDICT_AC;
        if (given->json)
            print_report_json(&request->plan, &reports[i]);
        else
            print_report(&request->plan, &reports[i], given->explain);
        if (given->save) save_input(given->save, &reports[i].result.failure, given->json);
        if (has_table) putchar('\n');
        flush_output();
    }
    if (has_table) print_summary(&request->plan, reports, request->count);
    for (int i = 0; i < request->count; i++) free_judgement(&reports[i].result);
    free(reports);
    free(command);
    return all_pass ? EXIT_ANSWERED : EXIT_JUDGED_WRONG;
}

int judge_command(int argc, char **argv) {
    judge_options options = {0};
    const option_spec specs[] = {{"time-limit", .value = &options.time_limit},
                                 {"memory-limit", .value = &options.memory_limit},
                                 {"seed", .value = &options.seed},
                                 {"budget", .value = &options.budget},
                                 {"runs", .value = &options.runs},
                                 {"save", .value = &options.save},
                                 {"input", .value = &options.input},
                                 {"json", .flag = &options.json},
                                 {"explain", .flag = &options.explain},
                                 {0}};
    refuse_bare_command(argc, argv, specs);
    arguments given = parse_arguments(argc, argv, specs);
    judge_request request = {default_examination(open_set(given.operands[0])),
                             .workers = given.options.threads};
    if (!request.workers) request.workers = yut_core_count();
    read_limits(&request, &options);
    /* "--save a.py b.py" must not cost someone their program. */
    if (options.save && (toolchain_for(options.save) || is_executable(options.save)))
        FAIL_USAGE("judge.save-source", options.save);
    read_operands(&request, &given);
    if (options.save && request.count > 1) FAIL_USAGE("judge.save-one");
    test_file only;
    if (options.input) {
        only = read_test_file(request.plan.set, options.input);
        request.plan.only = &only;
    }
    return judge_all(&request, &options);
}
