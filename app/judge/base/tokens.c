/* Splitting text into tokens, and comparing them. */
#include "judge/base/tokens.h"

#include <ctype.h>
#include <string.h>

bool next_token(const text *from, size_t *at, token *found) {
    while (*at < from->count && isspace((unsigned char)from->items[*at])) ++*at;
    size_t start = *at;
    while (*at < from->count && !isspace((unsigned char)from->items[*at])) ++*at;
    *found = (token){text_bytes(from) + start, *at - start};
    return found->size > 0;
}

bool same_token(token first, token second) {
    return first.size == second.size && memcmp(first.start, second.start, first.size) == 0;
}

bool token_is(token word, const char *wanted) {
    return same_token(word, (token){wanted, strlen(wanted)});
}

bool same_tokens(const text *first, const text *second) {
    size_t at[2] = {0};
    for (token a, b;;) {
        next_token(first, &at[0], &a);
        next_token(second, &at[1], &b);
        if (!same_token(a, b)) return false;
        if (!a.size) return true;
    }
}
