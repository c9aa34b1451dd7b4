/* Writes and reads answers in the contest's form. */
#include "judge/suite/marking.h"

#include <stdio.h>

enum { WORD_ROOM = 32 };

text write_answers(bool is_dice, const int *answers, size_t count) {
    text out = {0};
    for (size_t i = 0; i < count; i++) {
        if (is_dice)
            add_format(&out, "%d\n", answers[i]);
        else
            add_format(&out, "Case #%zu: %s\n", i + 1, answers[i] ? "YES" : "NO");
    }
    return out;
}

/* Judges compare text, so 0214 and +214 are not 214. */
static bool read_score(const text *output, size_t *at, token *word, int *score) {
    char written[WORD_ROOM];
    next_token(output, at, word);
    *score = (int)strtol(word->start, NULL, 10);
    snprintf(written, sizeof written, "%d", *score);
    return token_is(*word, written);
}

static bool read_verdict(const text *output, size_t *at, token *word, size_t number, int *is_yes) {
    char label[WORD_ROOM];
    snprintf(label, sizeof label, "#%zu:", number);
    if (!next_token(output, at, word) || !token_is(*word, "Case")) return false;
    if (!next_token(output, at, word) || !token_is(*word, label)) return false;
    next_token(output, at, word);
    *is_yes = token_is(*word, "YES");
    return *is_yes || token_is(*word, "NO");
}

marking read_answers(bool is_dice, const text *output, int *answers, size_t count) {
    size_t at = 0;
    token word;
    for (size_t i = 0; i < count; i++) {
        bool is_read = is_dice ? read_score(output, &at, &word, &answers[i])
                               : read_verdict(output, &at, &word, i + 1, &answers[i]);
        if (!is_read) return (marking){word.size ? OUTPUT_MISSHAPEN : OUTPUT_SHORT, i, word};
    }
    bool has_more = next_token(output, &at, &word);
    return (marking){has_more ? OUTPUT_TOO_LONG : OUTPUT_COMPLETE, count, word};
}
