/* Quoting for both the Command Prompt and PowerShell, or for PowerShell where they disagree. */
#include "system/shell.h"

#include "system/files.h"

#include <stdlib.h>
#include <string.h>

/* Between single quotes, only a quote is special, and is doubled. */
static char *for_powershell(const char *text) {
    char *word = malloc(2 * strlen(text) + sizeof "''"), *end = word;
    if (!word) return NULL;
    *end++ = '\'';
    for (; *text; text++) {
        if (*text == '\'') *end++ = '\'';
        *end++ = *text;
    }
    memcpy(end, "'", sizeof "'");
    return word;
}

char *shell_word(const char *text) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./\\:=";
    /* PowerShell splits a word such as -a.txt at its dot. */
    bool is_split = text[0] == '-' && text[1] != '-' && strchr(text, '.');
    if (*text && !text[strspn(text, PLAIN)] && !is_split) return _strdup(text);
    /* A backslash would escape the closing quote. */
    bool is_expanded = strpbrk(text, "\"$`%") || (*text && text[strlen(text) - 1] == '\\');
    return is_expanded ? for_powershell(text) : new_string("\"%s\"", text);
}
