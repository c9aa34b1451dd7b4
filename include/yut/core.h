/* What every part of the library shares. yut.h states the conventions for errors and threads. */
#ifndef YUT_CORE_H
#define YUT_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The headers' version. yut_version gives that of the library that is running. */
#define YUT_VERSION_MAJOR 0
#define YUT_VERSION_MINOR 3
#define YUT_VERSION_PATCH 0
#define YUT_VERSION "0.3.0"

#if defined(__GNUC__)
#define YUT_VISIBLE __attribute__((visibility("default")))
#else
#define YUT_VISIBLE
#endif
#ifdef __cplusplus
#define YUT_API extern "C" YUT_VISIBLE
#else
#define YUT_API extern YUT_VISIBLE
#endif

typedef enum yut_status {
    YUT_OK = 0,
    YUT_END = 1,             /* a reader has no more input; not a fault */
    YUT_ERROR_ARGUMENT = 2,  /* an argument is outside its documented range */
    YUT_ERROR_INPUT = 3,     /* bad text: see yut_reader_error */
    YUT_ERROR_ILLEGAL = 4,   /* the rules do not allow that now */
    YUT_ERROR_MEMORY = 5,    /* past max_memory, or the system has none left */
    YUT_ERROR_CANCELLED = 6, /* the progress callback returned false */
    YUT_ERROR_IO = 7,        /* a read or write callback failed */
    YUT_ERROR_TABLE = 8,     /* not a table, or a cut or altered one */
    YUT_ERROR_VERSION = 9    /* a table from a later release, or for other rules */
} yut_status;

/* Vector instruction sets. Every one gives the same answers. */
typedef enum yut_vectors {
    YUT_VECTORS_BEST = 0,
    YUT_VECTORS_PORTABLE = 1,
    YUT_VECTORS_AVX2 = 2,
    YUT_VECTORS_AVX512 = 3
} yut_vectors;

/* Called during long work, always on the caller's thread. `stage` is a key for yut_message and
 * `done` runs from 0 to 1 within that stage. Return false to cancel. */
typedef bool (*yut_progress_fn)(void *context, const char *stage, double done);

/* Stores up to `room` bytes and returns how many: 0 at the end, or -1 on failure. */
typedef ptrdiff_t (*yut_read_fn)(void *context, void *buffer, size_t room);

/* Takes all `size` bytes, or returns false. */
typedef bool (*yut_write_fn)(void *context, const void *bytes, size_t size);

/* How to do long work. Start from YUT_OPTIONS_INIT, so that later releases can add fields.
 * Functions that take options copy them, and use the defaults for NULL. They give
 * YUT_ERROR_ARGUMENT for negative threads, or vectors that this processor lacks. */
typedef struct yut_options {
    int threads; /* 0 for every core; a thread that cannot start is done without */
    yut_vectors vectors;
    uint64_t max_memory; /* bytes; 0 for the function's default */
    yut_progress_fn progress;
    void *context; /* passed to progress */
} yut_options;

/* clang-format off */
#define YUT_OPTIONS_INIT {0, YUT_VECTORS_BEST, 0, NULL, NULL}
/* clang-format on */

/* The library's version, as "MAJOR.MINOR.PATCH". */
YUT_API const char *yut_version(void);

/* A few English words for a status, never freed. */
YUT_API const char *yut_status_text(yut_status status);

/* Whether this build and this processor can run `vectors`. */
YUT_API bool yut_vectors_available(yut_vectors vectors);

/* The cores that `threads = 0` stands for: at least 1. */
YUT_API int yut_core_count(void);

#endif
