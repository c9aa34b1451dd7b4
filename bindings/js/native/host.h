/* How C and JavaScript talk. An exported function takes numbers, `text` and `numbers`, builds one
 * JavaScript object through the imports below, and returns a status. src/instance.ts is the other
 * side. */
#ifndef YUT_JS_HOST_H
#define YUT_JS_HOST_H

#include <stdlib.h>
#include <yut/yut.h>

#define EXPORT(name) __attribute__((export_name(#name))) yut_status name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#define UNUSED __attribute__((unused))

/* UTF-8 text or a table's bytes, with a NUL after them. */
typedef struct {
    size_t size;
    char at[];
} text;

/* Whole numbers, which take() reads in order. */
typedef struct {
    size_t size, taken;
    int at[];
} numbers;

/* Each adds to the innermost open object, or with a NULL key to the innermost open list. Keys and
 * names must be constants, since JavaScript decodes each address only once. */
void IMPORT(put_number)(const char *key, double value);
void IMPORT(put_seed)(const char *key, uint64_t value);
void IMPORT(put_flag)(const char *key, bool value);
void IMPORT(put_name)(const char *key, const char *name);
void IMPORT(put_text)(const char *key, const char *value);
void IMPORT(open_object)(const char *key);
void IMPORT(open_list)(const char *key);
void IMPORT(close_value)(void);

/* Gives the object under "request" to the caller's function, and returns its answer. That is
 * negative if it threw, and the work should then stop. */
int IMPORT(call_back)(void);

/* A sink that passes the library's descriptions to those imports. */
yut_sink host_sink(void);

/* PUT_VIEW(status, key, yut_view_move, position, move) adds a description, unless `status` has a
 * failure already, and sets it to any new one. */
#define PUT_VIEW(outcome, key, view, ...)                                                          \
    do {                                                                                           \
        yut_sink sink = host_sink();                                                               \
        if (outcome) break;                                                                        \
        view(&sink, key, __VA_ARGS__);                                                             \
        (outcome) = sink.status;                                                                   \
    } while (0)

/* The same for the text of a function that works like snprintf, however long it is. */
#define PUT_WRITTEN(outcome, key, write, ...)                                                      \
    do {                                                                                           \
        if (outcome) break;                                                                        \
        size_t room = write(NULL, 0, __VA_ARGS__) + 1;                                             \
        char *written = malloc(room);                                                              \
        if (written) write(written, room, __VA_ARGS__);                                            \
        (outcome) = put_allocated(key, written);                                                   \
    } while (0)

/* The same as {en, ko}, for a function that also takes the language. */
#define PUT_SENTENCES(outcome, key, describe, ...)                                                 \
    do {                                                                                           \
        open_object(key);                                                                          \
        PUT_WRITTEN(outcome, "en", describe, YUT_ENGLISH, __VA_ARGS__);                            \
        PUT_WRITTEN(outcome, "ko", describe, YUT_KOREAN, __VA_ARGS__);                             \
        close_value();                                                                             \
    } while (0)

/* Adds the text and frees it. NULL stands for a failed allocation. */
yut_status put_allocated(const char *key, char *written);

/* Adds {en, ko} from a function of the language that returns constant text. */
#define PUT_WORDS(key, lookup, of) put_words(key, lookup(YUT_ENGLISH, of), lookup(YUT_KOREAN, of))
void put_words(const char *key, const char *english, const char *korean);

/* Adds "value": the throw, and how each stick lies. */
void put_toss(yut_throw thrown, unsigned flat_sides);

void put_throws(const char *key, const yut_throw *throws, size_t count);
void put_numbers(const char *key, const int *values, size_t count);

/* Options that report progress through call_back. */
yut_options options_with(double max_memory);

#endif
