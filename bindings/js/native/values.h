/* The library's values, to and from JavaScript. */
#ifndef YUT_JS_VALUES_H
#define YUT_JS_VALUES_H

#include "host.h"

#include <stdlib.h>

enum { SENTENCE_ROOM = 2048, LONGEST_MOVE = 8 };

/* A yut_describe_* sentence in both languages. */
#define PUT_SENTENCE(key, describe, ...)                                                           \
    do {                                                                                           \
        char english[SENTENCE_ROOM], korean[SENTENCE_ROOM];                                        \
        describe(english, sizeof english, YUT_ENGLISH, __VA_ARGS__);                               \
        describe(korean, sizeof korean, YUT_KOREAN, __VA_ARGS__);                                  \
        put_words(key, english, korean);                                                           \
    } while (0)
#define PUT_WORDS(key, lookup, of) put_words(key, lookup(YUT_ENGLISH, of), lookup(YUT_KOREAN, of))

/* What a yut_write_* function writes, however long. Gives a status. */
#define PUT_WRITTEN(key, write, ...)                                                               \
    __extension__({                                                                                \
        size_t room = write(NULL, 0, __VA_ARGS__) + 1;                                             \
        char *out = malloc(room);                                                                  \
        if (out) write(out, room, __VA_ARGS__), put_text(key, out);                                \
        yut_status outcome = out ? YUT_OK : YUT_ERROR_MEMORY;                                      \
        free(out);                                                                                 \
        outcome;                                                                                   \
    })

void put_words(const char *key, const char *english, const char *korean);
void put_numbers(const char *key, const int *values, size_t count);
void put_team(const char *key, yut_team team);
void put_throw(const char *key, yut_throw thrown);
void put_throws(const char *key, const yut_throw *throws, size_t count);
void put_squares(const yut_board *board);
void put_position(const char *key, const yut_position *position);

/* `position` is the one that the move is played in. */
void put_move(const char *key, const yut_position *position, const yut_move *move);

/* Adds "moves" and "after". */
yut_status put_plan(const yut_position *start, const yut_plan *plan);

/* Adds "start" and "events". */
void put_history(const yut_history *history);

/* These read what src/codes.ts writes. Past the end, take gives 0. */
int take(numbers *in);
yut_move take_move(numbers *in);

/* A counted list, in place. */
const int *take_list(numbers *in, size_t *count);

/* The caller frees these, also after an error. */
yut_status take_position(numbers *in, yut_position **position);
yut_status take_history(numbers *in, yut_history **history);

/* Options that report progress. */
yut_options options_with(double max_memory);

#endif
