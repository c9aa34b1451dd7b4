/* yut judge: its options, and the order in which programs are judged and reported. */
#include "cli/commands/commands.h"
#include "cli/io/progress.h"
#include "cli/io/saving.h"
#include "cli/judge/operands.h"
#include "cli/judge/report.h"
#include "judge/run/source.h"
#include "system/interrupts.h"
#include "system/process.h"
#include "system/temporary.h"

#include <math.h>
#include <string.h>

static const double MOST_SECONDS = 1000000;
static const uint64_t LEAST_MEMORY = 1 << 20;

typedef struct {
    const char *time_limit, *memory_limit, *seed, *budget, *runs, *save, *input;
    bool json, explain;
} judge_options;

static bool is_zero(const char *number) {
    return number[0] == '0' && !number[strspn(number, "0.")];
}

static examination read_plan(test_set set, const judge_options *given) {
    examination plan = default_examination(set);
    refuse_together(given->budget && given->runs, "--budget", "--runs");
    refuse_together(given->input && given->budget, "--input", "--budget");
    refuse_together(given->input && given->runs, "--input", "--runs");
    refuse_together(given->input && given->seed, "--input", "--seed");
    if (given->seed) plan.seed = whole_option("--seed", given->seed, 0, UINT64_MAX);
    if (given->runs) {
        plan.random_runs = whole_option("--runs", given->runs, 0, MOST_RANDOM_RUNS);
        plan.budget = INFINITY;
    }
    if (given->budget)
        plan.budget =
            is_zero(given->budget) ? 0 : decimal_option("--budget", given->budget, 0, MOST_SECONDS);
    plan.progress = show_progress;
    return plan;
}

static run_limits read_limits(const judge_options *given) {
    run_limits limits = {0};
    if (given->time_limit)
        limits.seconds = decimal_option("--time-limit", given->time_limit, 0, MOST_SECONDS);
    if (!given->memory_limit) return limits;
    limits.bytes = size_option("--memory-limit", given->memory_limit);
    if (limits.bytes < LEAST_MEMORY) FAIL_USAGE("judge.tiny-memory", given->memory_limit);
    return limits;
}

static void save_input(const char *path, const trial *failure, bool is_quiet) {
    if (!failure->file.count || failure->result.verdict == VERDICT_AC) return;
    file_claim claim;
    require_saved(claim_file(path, continues_anything, NULL, &claim), path);
    text content = input_text(&failure->file);
    require_saved(save_bytes(&claim, content.items, content.count), path);
    free(content.items);
    release_claim(&claim);
    if (is_quiet) return;
    putchar('\n');
    SAY("judge.saved", path);
}

static int judge_all(const examination *plan, submission_list all, int workers,
                     const judge_options *given) {
    bool has_table = all.count > 1 && !given->json, all_pass = true;
    for (submission *one = all.items; one < all.items + all.count; one++) {
        hold_interrupts();
        judge_submission(one, plan, temporary_home(), workers);
        end_progress();
        release_interrupts();
        obstacle_kind why = one->stopped_by.kind;
        if (why)
            FAIL(why < MISSING_TOOL ? EXIT_BAD_INPUT : EXIT_UNFINISHED, "{0}", OBSTACLE_TEXT(one));
        all_pass &= one->result.failure.result.verdict == VERDICT_AC;
        if (given->json)
            print_report_json(plan, one);
        else
            print_report(plan, one, given->explain);
        if (given->save) save_input(given->save, &one->result.failure, given->json);
        if (has_table) putchar('\n');
        flush_output();
    }
    if (has_table) print_summary(plan, all.items, all.count);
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
    examination plan = read_plan(open_set(given.operands[0]), &options);
    run_limits limits = read_limits(&options);
    /* "--save a.py b.py" must not cost someone their program. */
    if (options.save && (toolchain_for(options.save) || is_executable(options.save)))
        FAIL_USAGE("judge.save-source", options.save);
    submission_list all = list_submissions(&given);
    if (options.save && all.count > 1) FAIL_USAGE("judge.save-one");
    test_file only;
    if (options.input) {
        only = read_test_file(plan.set, options.input);
        plan.only = &only;
    }
    for (size_t i = 0; i < all.count; i++) all.items[i].limits = limits;
    int workers = given.options.threads ? given.options.threads : yut_core_count();
    int status = judge_all(&plan, all, workers, &options);
    for (size_t i = 0; i < all.count; i++) {
        free_judgement(&all.items[i].result);
        free(all.items[i].name);
    }
    free(all.items);
    return status;
}
