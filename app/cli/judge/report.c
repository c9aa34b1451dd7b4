/* A judgement for people: the verdict, the failing input, and what the program did with it. */
#include "cli/judge/report.h"

#include "cli/render/explain.h"
#include "judge/run/program.h"
#include "judge/run/source.h"
#include "system/temporary.h"

#include <errno.h>
#include <string.h>

enum { SHOWN_WIDTH = 160, LONGEST_PLAY_BESIDE_CRASH = 10 };

/* The most lines shown of each part. */
typedef struct {
    size_t input, answers, errors, compiler;
} extent;
static const extent BRIEF = {9, 2, 4, 14}, FULL = {SIZE_MAX, MOST_CASES, 12, 24};

const char *const WARNING_NAMES[] = {"java-class-name", "java-package"};

const char *verdict_code(const submission *one) {
    static const char *const CODES[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return CODES[one->result.failure.result.verdict];
}

const char *obstacle_name(const submission *one) {
    static const char *const NAMES[] = {
        [CANNOT_READ] = "cannot-read",          [SOURCE_TOO_LARGE] = "source-too-large",
        [SOURCE_IS_UTF16] = "source-is-utf-16", [UNKNOWN_LANGUAGE] = "unknown-language",
        [MISSING_TOOL] = "missing-tool",        [CANNOT_RUN] = "cannot-run",
        [CANNOT_WRITE] = "cannot-write",        [INTERRUPTED] = "interrupted"};
    return NAMES[one->stopped_by.kind];
}

int mebibytes(memory_peak peak) {
    return (int)((peak.bytes + (1 << 20) - 1) >> 20);
}

static void print_line(const char *line, size_t size, size_t width) {
    if (size && line[size - 1] == '\r') size--;
    size_t shown = MIN(size, width);
    while (shown < size && shown > width - 4 && (line[shown] & 0xc0) == 0x80) shown--;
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
static void print_block(const char *title, const text *content, size_t most, size_t width) {
    size_t lines = 0;
    for (size_t at = 0; at < content->count; at += line_size(content, at) + 1) lines++;
    puts(title);
    if (!lines) printf("    %s\n", TEXT("judge.nothing"));
    for (size_t at = 0, line = 0; line < lines; at += line_size(content, at) + 1, line++) {
        if (lines - 1 <= most || line < most / 2 || line >= lines - most / 2)
            print_line(content->items + at, line_size(content, at), width);
        else if (line == most / 2)
            printf("    %s\n", TEXT("judge.lines-cut"));
    }
}

static void print_question(const char *title, const trial *run, extent most) {
    text input = input_text(&run->file), expected = answers_text(&run->file, run->right);
    print_block(title, &input, most.input, SIZE_MAX);
    if (has_empty_line(&run->file)) SAY("judge.keep-empty-lines");
    print_block(message("judge.expected"), &expected, most.answers, SHOWN_WIDTH);
    free(input.items);
    free(expected.items);
}

static void print_ending(const outcome *ending, run_limits limits) {
    if (ending->verdict == VERDICT_TLE && ending->was_idle)
        SAY("judge.idle", DECIMAL(idle_limit(limits.seconds), 1));
    else if (ending->verdict == VERDICT_TLE)
        SAY("judge.too-slow", DECIMAL(limits.seconds, 2));
    else if (ending->verdict == VERDICT_MLE)
        SAY("judge.too-large", NUMBER(limits.bytes >> 20));
    else if (ending->verdict == VERDICT_OLE)
        SAY("judge.too-much-output",
            NUMBER((ending->output.count > OUTPUT_LIMIT ? OUTPUT_LIMIT : FILE_LIMIT) >> 20));
    else if (ending->signal)
        SAY("judge.signal", NUMBER(ending->signal), signal_meaning(ending->signal));
    else if (ending->exit_status)
        SAY("judge.exit-status", NUMBER(ending->exit_status));
}

static void print_outcome(const char *key, const outcome *ending, run_limits limits, extent most) {
    print_block(message(key), &ending->output, most.answers, SHOWN_WIDTH);
    if (ending->errors.count)
        print_block(message("judge.errors"), &ending->errors, most.errors, SHOWN_WIDTH);
    print_ending(ending, limits);
}

static void explain_case(const puzzle_case *one) {
    if (is_dice_case(one)) {
        yut_dice_play best = best_dice_play(one, NULL);
        SAY("dice.best", NUMBER(best.score));
        explain_dice_play(YUT_DICE_CONTEST_PIECES, DICE_ROLLS, &best);
        return;
    }
    yut_throw throws[LONGEST_LOG];
    yut_case question = library_case(one, throws);
    yut_verdict *answer = explain_board(&question);
    explain_verdict(&question, answer);
    yut_verdict_free(answer);
}

/* The play says nothing about slowness or a wrong form of output. */
static void print_play(const trial *failure) {
    int shown = first_wrong(failure);
    const puzzle_case *one = &failure->file.cases[shown];
    bool is_short_crash = failure->result.verdict == VERDICT_RE && failure->file.count == 1 &&
                          log_length(one) <= LONGEST_PLAY_BESIDE_CRASH;
    if (!failure->has_answers && !is_short_crash) return;
    putchar('\n');
    if (!is_dice_case(one))
        SAY("judge.why", NUMBER(shown + 1), failure->right[shown] ? "YES" : "NO");
    explain_case(one);
}

/* For a long file that was given, and so not shrunk. */
static void print_first_wrong(const trial *failure) {
    int index = first_wrong(failure);
    trial alone = {file_of(&failure->file.cases[index], 1), .right = {failure->right[index]}};
    text given = answers_text(&alone.file, &failure->given[index]);
    print_question(TEXT("judge.one-case", NUMBER(index + 1)), &alone, BRIEF);
    print_block(message("judge.actual"), &given, BRIEF.answers, SHOWN_WIDTH);
    free(given.items);
}

static void print_failure(const examination *plan, const submission *one, bool in_full) {
    const judgement *result = &one->result;
    const trial *failure = &result->failure;
    extent most = in_full ? FULL : BRIEF;
    if (!in_full || !plan->only)
        SAY(in_full ? "judge.failed-run" : "judge.see-explain", NUMBER(result->runs),
            NUMBER(result->later_runs));
    if (result->is_unstable) SAY("judge.unstable");
    print_caveats(&result->mistakes, in_full);
    putchar('\n');
    if (!in_full && plan->only && failure->has_answers && failure->file.count > 2 &&
        !result->is_unstable) {
        print_first_wrong(failure);
        return;
    }
    print_question(message(plan->only || result->is_unstable ? "judge.input" : "judge.smallest"),
                   failure, most);
    print_outcome("judge.actual", &failure->result, one->limits, most);
    if (result->is_unstable) print_outcome("judge.other", &result->other, one->limits, most);
    if (failure->result.verdict == VERDICT_WA && !failure->has_answers)
        SAY(plan->set == SET_DICE ? "judge.dice-form" : "judge.board-form");
    if (in_full) print_play(failure);
}

static void print_acceptance(const examination *plan, const submission *one) {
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

void print_report(const examination *plan, const submission *one, bool in_full) {
    const outcome *ending = &one->result.failure.result;
    char key[32];
    if (one->stopped_by.kind) {
        SAY("judge.not-judged", OBSTACLE_TEXT(one));
        return;
    }
    snprintf(key, sizeof key, "judge.%s", verdict_code(one));
    if (use_colour()) fputs(ending->verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m", stdout);
    print_phrase(stdout, PHRASE(key, one->name), use_colour() ? "\033[0m\n" : "\n");
    if (one->warns[WARN_JAVA_CLASS]) SAY("judge.java-class");
    if (one->warns[WARN_JAVA_PACKAGE]) SAY("judge.java-package");
    if (ending->verdict == VERDICT_AC)
        print_acceptance(plan, one);
    else if (ending->verdict == VERDICT_CE)
        print_block(message("judge.compiler"), &ending->errors, (in_full ? FULL : BRIEF).compiler,
                    SHOWN_WIDTH);
    else
        print_failure(plan, one, in_full);
    print_mistakes(plan->set, &one->result.mistakes, in_full);
}

const char *obstacle_text(char *out, const submission *one) {
    const obstacle *why = &one->stopped_by;
    const char *name = one->command ? one->command[0] : one->name, *cause = strerror(why->cause);
    const phrase by_kind[] = {
        [CANNOT_READ] = PHRASE("error.read", name, cause),
        [SOURCE_TOO_LARGE] = PHRASE("judge.source-size", name, NUMBER(LARGEST_SOURCE >> 20)),
        [SOURCE_IS_UTF16] = PHRASE("judge.utf16", name),
        [UNKNOWN_LANGUAGE] =
            PHRASE(why->cause == ENOEXEC ? "judge.not-a-program" : "judge.unknown-language", name),
        [MISSING_TOOL] = PHRASE("judge.missing-tool", name, why->tool),
        [CANNOT_RUN] = PHRASE("judge.cannot-run", name, cause),
        [CANNOT_WRITE] = PHRASE("error.write", temporary_home(), cause),
        [INTERRUPTED] = PHRASE("judge.cannot-run", name, strerror(EINTR))};
    return phrase_text(out, LINE_ROOM, by_kind[why->kind]);
}
