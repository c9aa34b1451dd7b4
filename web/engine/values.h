/* The library's values, as the page sees them. */
#ifndef YUT_PAGE_VALUES_H
#define YUT_PAGE_VALUES_H

#include "host.h"

enum { SENTENCE_ROOM = 1024, LONGEST_MOVE = 8 };

/* A yut_describe_* sentence in both languages, so that changing language repeats no work. */
#define PUT_SENTENCE(key, describe, ...)                                                           \
    do {                                                                                           \
        char english[SENTENCE_ROOM], korean[SENTENCE_ROOM];                                        \
        describe(english, sizeof english, YUT_ENGLISH, __VA_ARGS__);                               \
        describe(korean, sizeof korean, YUT_KOREAN, __VA_ARGS__);                                  \
        put_words(key, english, korean);                                                           \
    } while (0)

extern const yut_message_entry page_messages[];

void put_words(const char *key, const char *english, const char *korean);
void put_numbers(const char *key, const int *values, size_t count);
void put_throws(const char *key, const yut_throw *throws, size_t count);
void put_board(const char *key, const yut_board *board);
void put_position(const char *key, const yut_position *position);
void put_move(const char *key, const yut_move *move);
void put_case(const char *key, const yut_case *question);

/* Frees a reader whose last status was `status`. Bad input becomes the key "error", and YUT_OK. */
yut_status finish_reading(yut_reader *reader, yut_status status);

/* False if the list is longer than `room`. */
bool take_numbers(const bytes *list, int *values, size_t room);

/* Options that report progress. The page cancels by ending the worker. */
yut_options page_options(double max_memory);

#endif
