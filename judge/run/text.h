/* Bytes that grow. A text starts as {0}, and its owner frees `bytes`. */
#ifndef YUT_JUDGE_TEXT_H
#define YUT_JUDGE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes; /* ends with a NUL, and may hold others; NULL until something is added */
    size_t size, room;
} text;

void add_bytes(text *to, const char *bytes, size_t size);
void add_format(text *to, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Never NULL. */
const char *text_bytes(const text *from);

/* The next run of bytes between white space, from `*at`, which moves past it. False at the end. */
typedef struct {
    const char *start;
    size_t size;
} token;
bool next_token(const text *from, size_t *at, token *found);
bool token_is(token word, const char *wanted);
bool same_tokens(const text *first, const text *second);

/* Writes a whole file. False, with errno set, on failure. `flags` are added to open's. */
bool write_file(const char *path, const text *content, int flags);

#endif
