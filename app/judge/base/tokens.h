/* The runs of bytes between white space, by which outputs are compared. */
#ifndef YUT_JUDGE_BASE_TOKENS_H
#define YUT_JUDGE_BASE_TOKENS_H

#include "system/list.h"

typedef struct {
    const char *start;
    size_t size;
} token;

/* The next one from `*at`, which moves past it. False at the end. */
bool next_token(const text *from, size_t *at, token *found);
bool same_token(token first, token second);
bool token_is(token word, const char *wanted);
bool same_tokens(const text *first, const text *second);

#endif
