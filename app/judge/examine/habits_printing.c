/* Experiments that show the answers to be there, among other text or in another form. */
#include "judge/examine/habits.h"
#include "judge/suite/stored.h"

#include <string.h>

static bool holds_number(const text *output, int number) {
    static const char DIGITS[] = "0123456789";
    for (const char *at = text_bytes(output); *(at += strcspn(at, DIGITS));
         at += strspn(at, DIGITS))
        if (strtol(at, NULL, 10) == number) return true;
    return false;
}

/* How often it says yes or no, in any case. `last` gets the last of them. */
static int count_verdicts(const text *output, int *last) {
    int count = 0;
    for (const char *at = text_bytes(output); *at; at++) {
        bool is_yes = strncasecmp(at, "yes", 3) == 0;
        if (!is_yes && strncasecmp(at, "no", 2) != 0) continue;
        *last = is_yes;
        count++;
    }
    return count;
}

/* Whether the right answers seem to be there, in whatever form. */
static bool holds_answers(const trial *run) {
    int last = 0;
    if (is_dice_case(run->file.cases)) return holds_number(&run->result.output, run->right[0]);
    return count_verdicts(&run->result.output, &last) == run->file.count &&
           last == run->right[run->file.count - 1];
}

size_t samples_answered(session *s, input_layout layout) {
    case_span samples = SAMPLE_CASES[s->set];
    size_t missed = 0;
    for (size_t i = 0; i < samples.count; i++) {
        test_file file = file_of(&samples.items[i], 1);
        file.layout = layout;
        trial run = run_file(s, &file);
        missed += !holds_answers(&run);
        free_outcome(&run.result);
        bool is_stuck = run.result.verdict == VERDICT_TLE;
        if (2 * missed > samples.count || is_stuck) return 0;
    }
    return samples.count - missed;
}

static bool is_verdict(token word) {
    return token_is(word, "YES") || token_is(word, "NO");
}

/* Whether the output has the words of some answers in order, and others besides. */
static bool has_more_than_answers(const trial *run) {
    text form = answers_text(&run->file, run->right);
    size_t in_form = 0, at = 0, others = 0;
    token wanted, word;
    next_token(&form, &in_form, &wanted);
    while (next_token(&run->result.output, &at, &word)) {
        bool is_score = is_dice_case(run->file.cases) && wanted.size;
        bool fits =
            is_score || same_token(word, wanted) || (is_verdict(wanted) && is_verdict(word));
        others += !fits;
        if (fits) next_token(&form, &in_form, &wanted);
    }
    free(form.items);
    return !wanted.size && others;
}

bool find_printing_habit(session *s, const trial *failure, finding *found) {
    if (failure->result.verdict == VERDICT_OLE) return blame(found, PRINTS_EXTRA_OUTPUT);
    if (failure->result.verdict != VERDICT_WA || failure->has_answers) return false;
    bool has_more = has_more_than_answers(failure);
    if (has_more && s->set != SET_DICE) return blame(found, PRINTS_EXTRA_OUTPUT);
    return (holds_answers(failure) || (has_more && samples_answered(s, STRICT))) &&
           blame(found, has_more ? PRINTS_EXTRA_OUTPUT : MISPRINTS_ANSWERS);
}
