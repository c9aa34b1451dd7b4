/* What a single word means. Each function records an error and returns false if it means nothing.
 */
#ifndef YUT_TEXT_WORDS_H
#define YUT_TEXT_WORDS_H

#include "text/reader.h"

/* A kind of number, with the message for a word that is not one. */
typedef struct {
    uint64_t least, most;
    const char *error_id;
} yut_range;

bool yut_word_number(yut_reader *reader, yut_word word, yut_range range, uint64_t *value);
bool yut_word_throw(yut_reader *reader, yut_word word, const yut_rules *rules, yut_throw *thrown);

/* A decimal above 0 and below 1. */
bool yut_word_fraction(yut_reader *reader, yut_word word, double *value);

/* A square's number or name, or "w" or "f". */
bool yut_word_place(yut_reader *reader, yut_word word, int *place);

/* Fails with a message that lists the names, which end at `count` or at a NULL. */
bool yut_fail_among(yut_reader *reader, yut_word word, const char *id, const char *const *names,
                    size_t count);

/* The rest cannot fail. */

/* Such as "2" for "2개". A word that is only the ending stays whole. */
yut_word yut_word_without_ending(yut_word word, const char *ending);

/* Passes over a phrase, in any case and with any spacing, and says whether it came next. The phrase
 * may be only the start of a word. */
bool yut_take(yut_reader *reader, const char *phrase);

/* Passes over the next word on the line if it is one of the names, and says whether it did. */
bool yut_skip_word(yut_reader *reader, const char *const *names, size_t count);

/* The first such character, plain or full-width; empty if there is none. */
yut_word yut_word_find(yut_word word, char character);

static inline yut_word yut_word_before(yut_word word, yut_word part) {
    return (yut_word){word.text, (size_t)(part.text - word.text)};
}

static inline yut_word yut_word_after(yut_word word, yut_word part) {
    const char *start = part.text + part.size;
    return (yut_word){start, (size_t)(word.text + word.size - start)};
}

/* The index of the name that the word spells in any case, or -1. The names are in lower case,
 * and end at `count` or at a NULL. */
int yut_word_among(yut_word word, const char *const *names, size_t count);

/* Likewise for the word just read, as the key of "key=value" with any `sign` and any spacing. After
 * a key, the next word is its value. */
int yut_word_key(yut_reader *reader, yut_word word, const char *const *keys, size_t count,
                 char sign);

/* Korean throws need no spaces. If the word just read starts with two, this cuts it after the
 * first, and the second is the next word. */
yut_word yut_first_throw(yut_reader *reader, yut_word word);

/* Under some rules. */
bool yut_word_is_throw(yut_word word);

/* The spelling that positions are written with. */
const char *yut_throw_word(yut_throw thrown);

#endif
