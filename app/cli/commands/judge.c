/* yut judge: its options, and the order in which programs are judged and reported. */
#include "cli/commands/commands.h"
#include "cli/io/progress.h"
#include "cli/judge/inputs.h"
#include "cli/judge/operands.h"
#include "cli/judge/report.h"
#include "judge/run/batch.h"
#include "system/files.h"
#include "system/interrupts.h"
#include "system/temporary.h"

#include <math.h>
#include <string.h>

static const double MOST_SECONDS = 1000000;
static const uint64_t LEAST_MEMORY = 1 << 20;

typedef struct {
    const char *time_limit, *memory_limit, *seed, *budget, *runs, *save, *input;
    bool json, csv, explain, force;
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
    refuse_together(given->csv && given->json, "--csv", "--json");
    refuse_together(given->csv && given->explain, "--csv", "--explain");
    if (given->seed) plan.seed = whole_option("--seed", given->seed, 0, UINT64_MAX);
    if (given->runs) {
        plan.random_runs = whole_option("--runs", given->runs, 0, MOST_RANDOM_RUNS);
        plan.budget = INFINITY;
    }
    if (given->budget) {
        plan.random_runs = SIZE_MAX;
        plan.budget =
            is_zero(given->budget) ? 0 : decimal_option("--budget", given->budget, 0, MOST_SECONDS);
    }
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

/* Not even --force writes over the program that is being judged. */
static file_claim claim_save(const arguments *given, const judge_options *options, test_set set,
                             const submission_list *all) {
    if (options->force && !options->save) FAIL_USAGE("usage.needs", "--force", "--save");
    if (!options->save) return (file_claim){0};
    if (all->count > 1) FAIL_USAGE("judge.save-one");
    bool is_judged = is_same_file(all->items->name, options->save);
    for (char **word = given->operands + 1; *word; word++)
        is_judged |= is_same_file(*word, options->save);
    if (is_judged) FAIL_USAGE("judge.save-source", options->save);
    return claim_input_file(set, options->save, options->force);
}

/* It is ended however the program ends, so that no run and no temporary file is left. */
static batch *running;

static void stop_judging(void) {
    batch *work = running;
    running = NULL;
    if (work) end_batch(work);
}

/* A lone program shows its own stages. */
static void await_verdict(size_t index, size_t count) {
    while (!await_submission(running, index) && !was_interrupted())
        if (count > 1) show_progress(NULL, "stage.judge", (double)index / (double)count);
    clear_progress();
    if (was_interrupted()) exit(EXIT_UNFINISHED);
}

static void print_verdict(const examination *plan, const submission *one, size_t count,
                          const judge_options *given) {
    obstacle_kind why = one->stopped_by.kind;
    bool is_misuse = why == CANNOT_READ || why == SOURCE_TOO_LARGE || why == SOURCE_IS_UTF16 ||
                     why == UNKNOWN_LANGUAGE;
    if (why && count == 1)
        FAIL(is_misuse ? EXIT_BAD_INPUT : EXIT_UNFINISHED, "{0}", OBSTACLE_TEXT(one));
    if (why && (given->json || given->csv)) NOTE("{0}", OBSTACLE_TEXT(one));
    if (given->json)
        print_report_json(plan, one);
    else if (given->csv)
        print_csv_row(plan->set, one);
    else
        print_report(plan, one, given->explain);
}

static int judge_all(const examination *plan, submission_list all, const judge_options *given,
                     file_claim *saved) {
    bool is_for_people = !given->json && !given->csv;
    int status = EXIT_ANSWERED;
    if (given->csv) print_csv_heading(all.items, all.count);
    for (size_t i = 0; i < all.count; i++) {
        await_verdict(i, all.count);
        const submission *one = &all.items[i];
        const test_file *failing = &one->result.failure.file;
        bool saves = given->save && has_failed(one) && failing->count;
        if (one->stopped_by.kind && status == EXIT_ANSWERED) status = EXIT_UNFINISHED;
        if (has_failed(one)) set_status_if_unheard(status = EXIT_JUDGED_WRONG);
        print_verdict(plan, one, all.count, given);
        if (saves) save_test_file(saved, failing);
        if (is_for_people && (saves || all.count > 1)) putchar('\n');
        if (is_for_people && saves) SAY("judge.saved", given->save);
        flush_output();
    }
    if (is_for_people && all.count > 1) print_summary(plan->set, all.items, all.count);
    return status;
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
                                 {"csv", .flag = &options.csv},
                                 {"force", .flag = &options.force},
                                 {"explain", .flag = &options.explain},
                                 {0}};
    refuse_bare_command(argc, argv, specs);
    arguments given = parse_arguments(argc, argv, specs);
    examination plan = read_plan(open_set(given.operands[0]), &options);
    run_limits limits = read_limits(&options);
    submission_list all = list_submissions(&given);
    file_claim saved = claim_save(&given, &options, plan.set, &all);
    test_file only;
    if (options.input) {
        only = read_test_file(plan.set, options.input);
        plan.only = &only;
    }
    for (size_t i = 0; i < all.count; i++) all.items[i].limits = limits;
    if (all.count == 1) plan.progress = show_progress;
    int cores = given.options.threads ? given.options.threads : yut_core_count();
    running = start_batch(all.items, all.count, &plan, cores);
    if (!running) fail_to_write(temporary_home());
    atexit(stop_judging);
    int status = judge_all(&plan, all, &options, &saved);
    stop_judging();
    release_claim(&saved);
    for (size_t i = 0; i < all.count; i++) {
        free_judgement(&all.items[i].result);
        free(all.items[i].name);
    }
    free(all.items);
    return status;
}
