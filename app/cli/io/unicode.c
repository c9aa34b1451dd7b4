/* Characters as a terminal shows them, with utf8proc. */
#include "cli/io/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ESCAPE_ROOM = 12 };

static bool is_invisible(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

ptrdiff_t next_character(const char *text, size_t size, int32_t *code) {
    return utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, code);
}

/* Writes the first character of `text`, or its escape, as a string. Returns the bytes that it took.
 */
static size_t escape_first(const char *text, size_t size, char shown[ESCAPE_ROOM]) {
    utf8proc_int32_t code;
    ptrdiff_t length = next_character(text, size, &code);
    if (length > 0 && !is_invisible(code))
        snprintf(shown, ESCAPE_ROOM, "%.*s", (int)length, text);
    else if (length > 1)
        snprintf(shown, ESCAPE_ROOM, "\\u%04x", (unsigned)code);
    else
        snprintf(shown, ESCAPE_ROOM, "\\x%02x", (unsigned char)*text);
    return length > 0 ? (size_t)length : 1;
}

void print_escaped(FILE *stream, const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        char shown[ESCAPE_ROOM];
        at += escape_first(text + at, size - at, shown);
        fputs(shown, stream);
    }
}

char *escaped_copy(const char *text) {
    size_t size = strlen(text), used = 0;
    char *copy = calloc(size * strlen("\\x00") + ESCAPE_ROOM, 1);
    for (size_t at = 0; copy && at < size; used += strlen(copy + used))
        at += escape_first(text + at, size - at, copy + used);
    return copy;
}

int display_width(const char *text) {
    int width = 0;
    utf8proc_int32_t code;
    for (utf8proc_ssize_t length; (length = next_character(text, strlen(text), &code)) > 0;) {
        width += utf8proc_charwidth(code);
        text += length;
    }
    return width;
}
