#include "judge/run/tokens.h"

#include <ctype.h>
#include <string.h>

bool next_token(const text *from, size_t *at, token *found) {
    while (*at < from->count && isspace((unsigned char)from->items[*at])) ++*at;
    size_t start = *at;
    while (*at < from->count && !isspace((unsigned char)from->items[*at])) ++*at;
    *found = (token){text_bytes(from) + start, *at - start};
    return found->size > 0;
}

bool token_is(token word, const char *wanted) {
    return word.size == strlen(wanted) && memcmp(word.start, wanted, word.size) == 0;
}

bool same_tokens(const text *first, const text *second) {
    size_t at[2] = {0};
    for (token a, b;;) {
        next_token(first, &at[0], &a);
        next_token(second, &at[1], &b);
        if (a.size != b.size || memcmp(a.start, b.start, a.size) != 0) return false;
        if (!a.size) return true;
    }
}
