/* The stages of a judging, in their order. */
#include "judge/examine/examine.h"

#include "judge/examine/habits.h"
#include "judge/examine/shrink.h"
#include "judge/model/witness.h"

#include <math.h>

enum { REPEATS = 4 };

typedef struct {
    const examination *plan;
    size_t next, end;
} suite_range;

examination default_examination(test_set set) {
    return (examination){set,
                         DEFAULT_SEED,
                         .random_runs = 200,
                         .budget = 15,
                         .survey = {SIZE_MAX, 24},
                         .shrinking = {set == SET_DICE ? 300 : 600, 16},
                         .probing = {160, 45}};
}

static bool file_in_range(const void *source, size_t index, test_file *file) {
    const suite_range *range = source;
    const examination *plan = range->plan;
    if (index >= range->end - range->next) return false;
    *file = plan->only ? *plan->only : suite_file(plan->set, plan->seed, range->next + index);
    return true;
}

static bool fails(const trial *run, const trial *earlier) {
    (void)earlier;
    return run->result.verdict != VERDICT_AC;
}

/* Runs that share the cores slow each other down, so a TLE counts only if it repeats alone. */
static bool stands_up(session *s, trial *failure) {
    if (failure->result.verdict != VERDICT_TLE) return true;
    session alone = open_session(s->set, s->program, NULL);
    alone.terms.is_alone = !failure->result.was_idle;
    begin_stage(&alone, s->stage, (allowance){1, INFINITY});
    free_outcome(&failure->result);
    *failure = run_file(&alone, &failure->file);
    close_session(&alone);
    if (failure->result.verdict == VERDICT_AC) free_outcome(&failure->result);
    return failure->result.verdict != VERDICT_AC;
}

/* Goes on from the session's last run, up to the file at `end`. */
static bool find_failure(session *s, const examination *plan, size_t end, trial *failure) {
    for (;;) {
        suite_range range = {plan, s->runs, end};
        if (!run_series(s, (series){file_in_range, &range, fails}, failure)) return false;
        if (stands_up(s, failure)) return true;
    }
}

static bool hunt(session *s, const examination *plan, trial *failure) {
    size_t stored = plan->only ? 1 : stage_start(plan->set, STAGE_RANDOM);
    begin_stage(s, "stage.suite", (allowance){stored, INFINITY});
    if (find_failure(s, plan, stored, failure)) return true;
    begin_stage(s, "stage.random", (allowance){plan->random_runs, INFINITY});
    s->deadline = plan->budget;
    return !plan->only && find_failure(s, plan, SIZE_MAX, failure);
}

static bool same_file(const void *source, size_t index, test_file *file) {
    (void)index;
    *file = *(const test_file *)source;
    return true;
}

static bool differs(const trial *run, const trial *earlier) {
    verdict now = run->result.verdict, before = earlier->result.verdict;
    if (now != VERDICT_AC && now != VERDICT_WA && now != VERDICT_RE) return false;
    return now != before ||
           (now == VERDICT_WA && !same_tokens(&run->result.output, &earlier->result.output));
}

/* Time and memory vary from run to run in any program, so those verdicts are not repeated. */
static bool is_stable(session *s, judgement *result) {
    const trial *failure = &result->failure;
    if (failure->result.verdict != VERDICT_WA && failure->result.verdict != VERDICT_RE) return true;
    trial second;
    begin_stage(s, "stage.repeat", (allowance){REPEATS, INFINITY});
    result->is_unstable =
        run_series(s, (series){same_file, &failure->file, differs, failure}, &second);
    if (result->is_unstable) result->other = second.result;
    return !result->is_unstable;
}

static bool hits_a_limit(const trial *run, const trial *earlier) {
    (void)earlier;
    return run->result.verdict == VERDICT_TLE || run->result.verdict == VERDICT_MLE;
}

/* The rest of the chosen inputs give simpler failures to shrink, and evidence about the cause. */
static void survey(session *s, const examination *plan, size_t next) {
    size_t end = stage_start(plan->set, STAGE_LARGEST);
    suite_range range = {plan, MIN(next, end), end};
    trial slow;
    begin_stage(s, "stage.survey", plan->survey);
    if (run_series(s, (series){file_in_range, &range, hits_a_limit}, &slow))
        free_outcome(&slow.result);
}

static void ask_program(void *context, const case_list *cases) {
    session *s = context;
    file_list files = pack_cases(cases, SET_LIMITS[s->set].cases);
    run_series(s, series_of(&files), NULL);
    free(files.items);
}

static diagnosis find_cause(session *s, const trial *failure, uint64_t seed) {
    diagnosis made = {0};
    finding habit;
    if (find_habit(s, failure, &habit)) {
        APPEND(&made.findings, habit);
        return made;
    }
    if (failure->has_answers && failure->file.count == 1 && is_quick(failure->file.cases)) {
        observation shrunk = {failure->file.cases[0], failure->right[0], failure->given[0]};
        made = diagnose(s->set, &s->known, shrunk, seed, ask_program, s);
    }
    made.was_cut_short = s->was_cut_short && failure->has_answers;
    return made;
}

static void investigate(session *s, const examination *plan, judgement *result) {
    finding habit;
    begin_stage(s, "stage.diagnose", plan->probing);
    bool misreads = !plan->only && find_reading_habit(s, &result->failure, &habit);
    if (misreads) APPEND(&result->mistakes.findings, habit);
    if (!misreads && (!is_stable(s, result) || plan->only)) return;
    if (!misreads && result->failure.has_answers) survey(s, plan, result->runs);
    begin_stage(s, "stage.shrink", plan->shrinking);
    if (!misreads || result->failure.result.verdict != VERDICT_TLE) shrink(s, &result->failure);
    if (misreads || !is_stable(s, result)) return;
    begin_stage(s, "stage.diagnose", plan->probing);
    result->mistakes = find_cause(s, &result->failure, plan->seed);
}

judgement examine(const examination *plan, subject *program) {
    judgement result = {0};
    session s = open_session(plan->set, program, plan->progress);
    s.on_failure = plan->on_failure;
    bool failed = hunt(&s, plan, &result.failure);
    result.runs = s.runs;
    result.cases = s.cases;
    result.slowest = s.slowest;
    result.largest = s.largest;
    if (failed) show_failure(&s, &result.failure);
    if (failed) investigate(&s, plan, &result);
    result.later_runs = s.runs - result.runs;
    close_session(&s);
    return result;
}

judgement examine_complaint(outcome compiler) {
    judgement result = {.failure.result = compiler};
    finding habit;
    result.failure.result.verdict = VERDICT_CE;
    if (find_building_habit(&compiler, &habit)) APPEND(&result.mistakes.findings, habit);
    return result;
}

void free_judgement(judgement *result) {
    free_outcome(&result->failure.result);
    free_outcome(&result->other);
    free_diagnosis(&result->mistakes);
}
