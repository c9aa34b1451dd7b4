/* Experiments that show a program to read a local file, or to miscount the cases. */
#include "judge/examine/habits.h"
#include "judge/suite/stored.h"
#include "judge/suite/suite.h"

#include <stdio.h>
#include <string.h>

static bool holds_any(const char *bytes, const char *const *words) {
    while (*words && !strstr(bytes, *words)) words++;
    return *words;
}

static bool opens_a_file(const char *line) {
    static const char *const CALLS[] = {
        "open(",           "open (",   "Open(",    "fstream",           "File(",     "FileReader",
        "FileInputStream", "readFile", "ReadFile", "read_to_string(\"", "Paths.get", NULL};
    static const char *const HARMLESS[] = {"stdin\"", "stdin'", "stdout", "(0", "import ", NULL};
    bool is_comment = *line == '*' || (*line == '#' && !strstr(line, "define")) ||
                      strncmp(line, "//", 2) == 0 || strncmp(line, "/*", 2) == 0;
    return !is_comment && holds_any(line, CALLS) && !holds_any(line, HARMLESS);
}

/* Quotes the first line that seems to. */
static bool source_opens_a_file(const text *source, finding *found) {
    const char *at = text_bytes(source);
    for (found->line = 1; *at; found->line++) {
        at += strspn(at, " \t");
        snprintf(found->quote, QUOTE_ROOM, "%.*s", (int)strcspn(at, "\r\n"), at);
        if (opens_a_file(found->quote)) return true;
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    found->line = 0;
    return false;
}

/* A file that is opened anew as /dev/stdin shows no sign of being read, but a pipe does. */
static bool never_reads(session *s, const trial *failure) {
    if (!failure->result.left_input) return false;
    test_file piped = file_of(SAMPLE_CASES[s->set].items, 1);
    piped.layout = THROUGH_PIPE;
    trial run = run_file(s, &piped);
    free_outcome(&run.result);
    return run.result.left_input;
}

/* A program may also crash before it gets as far as reading, and say why. */
static bool misses_its_input(session *s, const trial *failure, finding *found) {
    static const char *const NO_FILE[] = {"FileNotFound", "NoSuchFile", "ENOENT", "o such file",
                                          NULL};
    const outcome *ending = &failure->result;
    if (!never_reads(s, failure)) return false;
    blame(found, READS_A_FILE);
    bool has_call = source_opens_a_file(&s->program->source, found);
    bool has_crashed = ending->verdict == VERDICT_RE;
    if (has_call && (!has_crashed || !ending->errors.count)) return true;
    if (holds_any(text_bytes(&ending->errors), NO_FILE))
        return has_call || s->program->source.count;
    return ending->verdict == VERDICT_WA && blame(found, IGNORES_INPUT);
}

/* Some answers come right by chance, so it takes all of them, or all but one and two more than
 * before. */
static bool does_better_in(session *s, input_layout layout) {
    size_t answered = samples_answered(s, layout);
    if (answered + 1 < SAMPLE_CASES[s->set].count) return false;
    return answered > samples_answered(s, STRICT) + (answered < SAMPLE_CASES[s->set].count);
}

bool find_reading_habit(session *s, const trial *failure, finding *found) {
    if (s->runs > stage_start(s->set, STAGE_CHOSEN) + 1) return false;
    if (misses_its_input(s, failure, found)) return true;
    if (s->set != SET_DICE && failure->has_answers) return false;
    if (s->set != SET_DICE && does_better_in(s, WITHOUT_COUNT))
        return blame(found, SKIPS_CASE_COUNT);
    return does_better_in(s, WITH_EXTRA_COUNT) && blame(found, EXPECTS_CASE_COUNT);
}
