#include "judge/report/report.h"

#include "cli/explain.h"
#include "judge/run/process.h"

#include <string.h>

/* What a program prints is cut to this. Inputs and right answers are shown whole. */
enum { SHOWN_LINES = 12, SHOWN_WIDTH = 160, LONGEST_PLAY_BESIDE_CRASH = 10 };

const char *verdict_code(verdict which) {
    static const char *const CODES[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return CODES[which];
}

static void print_line(const char *line, size_t size) {
    if (size && line[size - 1] == '\r') size--;
    size_t shown = MIN(size, SHOWN_WIDTH);
    while (shown < size && shown > SHOWN_WIDTH - 4 && (line[shown] & 0xc0) == 0x80) shown--;
    fputs("    ", stdout);
    if (!size) fputs(TEXT("judge.empty-line"), stdout);
    for (size_t at = 0, part; at < shown; at += part + 1) {
        const char *tab = memchr(line + at, '\t', shown - at);
        part = tab ? (size_t)(tab - line) - at : shown - at;
        print_escaped(stdout, line + at, part);
        if (tab) fputs("    ", stdout);
    }
    puts(shown < size ? "..." : "");
}

static size_t line_size(const text *content, size_t at) {
    const char *end = memchr(content->items + at, '\n', content->count - at);
    return end ? (size_t)(end - content->items) - at : content->count - at;
}

/* Past `most` lines it leaves out the middle. */
static void print_block(const char *title, const text *content, size_t most) {
    size_t lines = 0;
    for (size_t at = 0; at < content->count; at += line_size(content, at) + 1) lines++;
    SAY(title);
    if (!lines) printf("    %s\n", TEXT("judge.nothing"));
    for (size_t at = 0, line = 0; line < lines; at += line_size(content, at) + 1, line++) {
        if (lines <= most || line < most / 2 || line >= lines - most / 2)
            print_line(content->items + at, line_size(content, at));
        else if (line == most / 2)
            printf("    %s\n", TEXT("judge.lines-cut"));
    }
}

static void print_input(const examination *plan, const judgement *result) {
    const test_file *file = &result->failure.file;
    text input = input_text(file);
    SAY(plan->only || result->is_unstable ? "judge.input" : "judge.smallest");
    /* A long log must not be cut as output is. */
    for (size_t at = 0, size; at < input.count; at += size + 1) {
        size = line_size(&input, at);
        printf("    %.*s%s\n", (int)size, input.items + at, size ? "" : TEXT("judge.empty-line"));
    }
    if (has_empty_line(file)) SAY("judge.keep-empty-lines");
    free(input.items);
}

static void print_ending(const outcome *ending, run_limits limits) {
    if (ending->verdict == VERDICT_TLE && ending->was_idle)
        SAY("judge.idle", DECIMAL(idle_limit(limits.seconds), 1));
    else if (ending->verdict == VERDICT_TLE)
        SAY("judge.too-slow", DECIMAL(limits.seconds, 2));
    else if (ending->verdict == VERDICT_MLE)
        SAY("judge.too-large", NUMBER(limits.bytes >> 20));
    else if (ending->verdict == VERDICT_OLE)
        SAY("judge.too-much-output", NUMBER(OUTPUT_LIMIT >> 20));
    else if (ending->signal)
        SAY("judge.signal", NUMBER(ending->signal), strsignal(ending->signal));
    else if (ending->exit_status)
        SAY("judge.exit-status", NUMBER(ending->exit_status));
}

static void print_outcome(const char *title, const outcome *ending, run_limits limits,
                          int case_count) {
    print_block(title, &ending->output, (size_t)MAX(SHOWN_LINES, case_count));
    if (ending->errors.count) print_block("judge.errors", &ending->errors, SHOWN_LINES);
    print_ending(ending, limits);
}

static void explain_case(const puzzle_case *one) {
    if (is_dice_case(one)) {
        int rolls[DICE_ROLLS];
        yut_dice_play best;
        library_rolls(one, rolls);
        require_ok(yut_dice_solve(YUT_DICE_CONTEST_PIECES, rolls, DICE_ROLLS, NULL, &best));
        SAY("dice.best", NUMBER(best.score));
        explain_dice_play(YUT_DICE_CONTEST_PIECES, DICE_ROLLS, &best);
        return;
    }
    yut_throw throws[LONGEST_LOG];
    yut_case question = library_case(one, throws);
    yut_checker *checker;
    yut_verdict *answer;
    require_ok(yut_checker_new(yut_rules_standard(), NULL, &checker));
    require_ok(yut_check_explain(checker, &question, &answer));
    explain_verdict(&question, answer);
    yut_verdict_free(answer);
    yut_checker_free(checker);
}

/* The play says nothing about slowness or a wrong form of output. */
static void print_play(const trial *failure) {
    int shown = 0;
    while (failure->has_answers && failure->given[shown] == failure->right[shown]) shown++;
    const puzzle_case *one = &failure->file.cases[shown];
    bool is_short_crash = failure->result.verdict == VERDICT_RE && failure->file.count == 1 &&
                          log_length(one) <= LONGEST_PLAY_BESIDE_CRASH;
    if (!failure->has_answers && !is_short_crash) return;
    putchar('\n');
    if (!is_dice_case(one))
        SAY("judge.why", NUMBER(shown + 1), failure->right[shown] ? "YES" : "NO");
    explain_case(one);
}

static void print_failure(const examination *plan, const report *one, bool with_play) {
    const judgement *result = &one->result;
    const trial *failure = &result->failure;
    if (!plan->only) SAY("judge.failed-run", NUMBER(result->runs), NUMBER(result->later_runs));
    if (result->is_unstable) SAY("judge.unstable");
    putchar('\n');
    print_input(plan, result);
    text expected = answers_text(&failure->file, failure->right);
    print_block("judge.expected", &expected, MOST_CASES);
    free(expected.items);
    print_outcome("judge.actual", &failure->result, one->limits, failure->file.count);
    if (result->is_unstable)
        print_outcome("judge.other", &result->other, one->limits, failure->file.count);
    if (failure->result.verdict == VERDICT_WA && !failure->has_answers)
        SAY(plan->set == SET_DICE ? "judge.dice-form" : "judge.board-form");
    if (with_play) print_play(failure);
    print_mistakes(plan->set, result);
}

static void print_acceptance(const examination *plan, const report *one) {
    const judgement *result = &one->result;
    size_t starts[STAGE_COUNT];
    for (suite_stage which = 0; which < STAGE_COUNT; which++)
        starts[which] = stage_start(plan->set, which);
    if (!plan->only)
        SAY("judge.tried", NUMBER(result->runs), NUMBER(result->cases),
            NUMBER(starts[STAGE_CHOSEN]), NUMBER(starts[STAGE_LARGEST] - starts[STAGE_CHOSEN]),
            NUMBER(starts[STAGE_RANDOM] - starts[STAGE_LARGEST]),
            NUMBER(result->runs - starts[STAGE_RANDOM]), NUMBER(plan->seed));
    SAY("judge.slowest", DECIMAL(result->slowest, 2), DECIMAL(one->limits.seconds, 2),
        NUMBER(one->limits.bytes >> 20));
    SAY(plan->only ? "judge.only-one" : "judge.no-proof");
    if (plan->set == SET_SMALL && !plan->only) SAY("judge.try-large");
}

void print_report(const examination *plan, const report *one, bool with_play) {
    const outcome *ending = &one->result.failure.result;
    char key[32];
    snprintf(key, sizeof key, "judge.%s", verdict_code(ending->verdict));
    if (use_colour()) fputs(ending->verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m", stdout);
    print_phrase(stdout, PHRASE(key, one->name), use_colour() ? "\033[0m\n" : "\n");
    if (ending->verdict == VERDICT_AC)
        print_acceptance(plan, one);
    else if (ending->verdict == VERDICT_CE)
        print_block("judge.compiler", &ending->errors, 2 * (size_t)SHOWN_LINES);
    else
        print_failure(plan, one, with_play);
}
