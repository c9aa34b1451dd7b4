/* The whole judging of a program that the page runs, one input at a time. */
#include "judge/examine/examine.h"
#include "page.h"

/* The judge's allowances of time are for native code, and a browser may be this much slower. */
static const double SLOWNESS = 4;

/* Calls end_run before it returns. Asyncify suspends the module meanwhile. */
void IMPORT(run)(const char *input, double patience);

void IMPORT(take_progress)(double done);

/* Each of these two ends a report, which has all that was told since the last. */
void IMPORT(take_failure)(verdict ending, const char *input, const char *expected,
                          const char *output, const char *errors, const char *other_output);
void IMPORT(take_success)(size_t runs, size_t cases, double slowest);

/* Each of these takes over its texts. */
void EXPORT(end_run)(verdict ending, char *output, size_t output_size, char *errors,
                     size_t errors_size, int status, bool left_input, double seconds);
void EXPORT(judge_program)(test_set set, uint64_t seed, char *source, size_t size);
void EXPORT(judge_complaint)(test_set set, char *complaint, size_t size);

static outcome last_run;

void end_run(verdict ending, char *output, size_t output_size, char *errors, size_t errors_size,
             int status, bool left_input, double seconds) {
    double counted = ending == VERDICT_TLE ? seconds : seconds / SLOWNESS;
    last_run = (outcome){ending,
                         {output, output_size},
                         {errors, errors_size},
                         status,
                         .left_input = left_input,
                         .seconds = counted,
                         .ended_at = last_run.ended_at + counted};
}

static bool start_run(subject *self, int worker, const test_file *file, run_terms terms) {
    (void)self, (void)worker;
    text input = input_text(file);
    run(text_bytes(&input), terms.patience);
    free(input.items);
    return true;
}

static int finish_run(subject *self, outcome *result) {
    (void)self;
    *result = last_run;
    return 0;
}

static void abandon_runs(subject *self) {
    (void)self;
}

static bool tell_progress(void *context, const char *stage, double done) {
    (void)context;
    tell_message(TELLS_STAGE, stage, 0, 0);
    take_progress(done);
    return true;
}

static void tell_failure(const trial *failure, const outcome *other) {
    const outcome *ending = &failure->result;
    const test_file *file = &failure->file;
    text input = {0}, expected = {0};
    if (ending->verdict != VERDICT_CE) {
        input = input_text(file);
        expected = answers_text(file, failure->right);
        int shown = first_wrong(failure);
        if (failure->has_answers || file->count == 1)
            tell_case(&file->cases[shown], failure->right[shown]);
    }
    if (ending->verdict == VERDICT_RE && ending->exit_status)
        tell_message(TELLS_REMARK, "judge.exit-status", ending->exit_status, 0);
    if (ending->verdict == VERDICT_WA && !failure->has_answers)
        tell_message(TELLS_REMARK,
                     is_dice_case(file->cases) ? "judge.dice-form" : "judge.board-form", 0, 0);
    if (other) tell_message(TELLS_REMARK, "judge.unstable", 0, 0);
    take_failure(ending->verdict, text_bytes(&input), text_bytes(&expected),
                 text_bytes(&ending->output), text_bytes(&ending->errors),
                 other ? text_bytes(&other->output) : NULL);
    free(input.items);
    free(expected.items);
}

static void tell_failure_so_far(const trial *failure) {
    tell_failure(failure, NULL);
}

static void tell_judgement(test_set set, judgement result) {
    tell_diagnosis(set, &result.mistakes);
    if (result.failure.result.verdict == VERDICT_AC)
        take_success(result.runs, result.cases, result.slowest * SLOWNESS);
    else
        tell_failure(&result.failure, result.is_unstable ? &result.other : NULL);
    free_judgement(&result);
}

void judge_program(test_set set, uint64_t seed, char *source, size_t size) {
    subject program = {1, start_run, finish_run, abandon_runs, .source = {source, size}};
    examination plan = default_examination(set);
    plan.seed = seed;
    plan.progress = tell_progress;
    plan.on_failure = tell_failure_so_far;
    tell_judgement(set, examine(&plan, &program));
    free(source);
}

void judge_complaint(test_set set, char *complaint, size_t size) {
    tell_judgement(set, examine_complaint((outcome){.errors = {complaint, size}}));
}
