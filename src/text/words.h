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
bool yut_word_throw(yut_reader *reader, yut_word word, yut_throw *thrown);

/* A square, or "w" or "f". */
bool yut_word_place(yut_reader *reader, yut_word word, int *place);

/* The first such character, plain or full-width; empty if there is none. This one cannot fail. */
yut_word yut_word_find(yut_word word, char character);

#endif
