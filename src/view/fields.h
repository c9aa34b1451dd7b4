/* The small fields and names that the descriptions and drawings share. */
#ifndef YUT_VIEW_FIELDS_H
#define YUT_VIEW_FIELDS_H

#include <stdlib.h>
#include <yut/view.h>

/* Adds the text of a function that works like snprintf, however long it is. */
#define PUT_WRITTEN(sink, key, write, ...)                                                         \
    do {                                                                                           \
        size_t room = write(NULL, 0, __VA_ARGS__) + 1;                                             \
        char *written = malloc(room);                                                              \
        if (written) write(written, room, __VA_ARGS__);                                            \
        yut_put_allocated(sink, key, written);                                                     \
    } while (0)

/* Adds a yut_describe_* sentence in both languages, if the sink wants sentences. */
#define PUT_DESCRIPTION(sink, ...) PUT_SENTENCES(sink, "description", __VA_ARGS__)
#define PUT_SENTENCES(sink, key, describe, ...)                                                    \
    do {                                                                                           \
        if (!((sink)->parts & YUT_VIEW_SENTENCES)) break;                                          \
        (sink)->open(sink, key, "words");                                                          \
        PUT_WRITTEN(sink, "en", describe, YUT_ENGLISH, __VA_ARGS__);                               \
        PUT_WRITTEN(sink, "ko", describe, YUT_KOREAN, __VA_ARGS__);                                \
        (sink)->close(sink);                                                                       \
    } while (0)

/* Adds the text and frees it. NULL stands for a failed allocation. */
void yut_put_allocated(yut_sink *sink, const char *key, char *text);

/* Notes the first failure. True if `status` is none. */
static inline bool yut_sink_require(yut_sink *sink, yut_status status) {
    if (sink->status == YUT_OK) sink->status = status;
    return status == YUT_OK;
}

void yut_put_rules(yut_sink *sink, const char *key, const yut_rules *rules);
void yut_put_throw(yut_sink *sink, const char *key, yut_throw thrown);
void yut_put_throws(yut_sink *sink, const char *key, const yut_throw *throws, size_t count);
void yut_put_team(yut_sink *sink, const char *key, yut_team team);
void yut_put_memory(yut_sink *sink, yut_memory memory);
void yut_put_numbers(yut_sink *sink, const char *key, const int *numbers, size_t count);

/* The key of a team's pieces: "a" to "d". */
const char *yut_team_key(yut_team team);

/* A bank is listed in an order that it could have been thrown in. */
enum { BANK_KINDS = 6 };
extern const yut_throw yut_bank_order[BANK_KINDS];

#endif
