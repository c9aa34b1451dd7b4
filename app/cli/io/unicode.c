/* Characters as a terminal shows them, with utf8proc. */
#include "cli/io/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_invisible(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

ptrdiff_t next_character(const char *text, size_t size, int32_t *code) {
    return utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, code);
}

void print_escaped(FILE *stream, const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        utf8proc_int32_t code;
        utf8proc_ssize_t length = next_character(text + at, size - at, &code);
        if (length > 0 && !is_invisible(code))
            fwrite(text + at, 1, (size_t)length, stream);
        else if (length > 1)
            fprintf(stream, "\\u%04x", (unsigned)code);
        else
            fprintf(stream, "\\x%02x", (unsigned char)text[at]);
        at += length > 0 ? (size_t)length : 1;
    }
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

char *escaped_copy(const char *text) {
    char *copy = NULL;
    size_t size;
    FILE *stream = open_memstream(&copy, &size);
    if (!stream) return NULL;
    print_escaped(stream, text, strlen(text));
    fclose(stream);
    return copy;
}
