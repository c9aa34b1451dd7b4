/* Quoting for the POSIX shell, which bash and zsh follow. */
#include "system/shell.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool needs_quotes(const char *text) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:=@";
    /* zsh expands a word that starts with "=". */
    return !*text || *text == '=' || text[strspn(text, PLAIN)];
}

char *shell_word(const char *text) {
    /* Nothing is special between single quotes, so a quote must leave them and come back. */
    static const char QUOTE[] = "'\\''";
    if (!needs_quotes(text)) return strdup(text);
    char *word = malloc(strlen(text) * strlen(QUOTE) + sizeof "''"), *end = word;
    if (!word) return NULL;
    *end++ = '\'';
    for (; *text; text++) {
        if (*text == '\'')
            end = stpcpy(end, QUOTE);
        else
            *end++ = *text;
    }
    stpcpy(end, "'");
    return word;
}
