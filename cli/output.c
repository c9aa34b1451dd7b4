#include "output.h"

#include "messages.h"
#include "progress.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

yut_language language;

const char *message(const char *key) {
    return yut_message_from(catalogue, language, key);
}

const char *number_text(char *out, size_t room, uint64_t value) {
    snprintf(out, room, "%" PRIu64, value);
    return out;
}

const char *decimal_text(char *out, size_t room, double value, int places) {
    snprintf(out, room, "%.*f", places, value);
    return out;
}

const char *move_text(char *out, const yut_move *move) {
    yut_describe_move(out, LINE_ROOM, language, move);
    return out;
}

const char *phrase_text(char *out, size_t room, phrase words) {
    yut_format(out, room, language, message(words.strings[0]), words.strings + 1, words.count - 1);
    return out;
}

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

/* Short of memory it prints less, since reporting that would lead back here. */
void print_phrase(FILE *stream, phrase words, const char *ending) {
    enum { MOST_ARGUMENTS = 10 };
    char *copies[MOST_ARGUMENTS];
    size_t count = 0;
    while (count + 1 < words.count && count < MOST_ARGUMENTS &&
           (copies[count] = escaped_copy(words.strings[count + 1])))
        count++;
    const char *pattern = message(words.strings[0]), *const *arguments =
                                                         (const char *const *)copies;
    size_t room = yut_format(NULL, 0, language, pattern, arguments, count) + 1;
    char *text = malloc(room);
    if (text) yut_format(text, room, language, pattern, arguments, count);
    fprintf(stream, "%s%s", text ? text : pattern, ending);
    free(text);
    while (count) free(copies[--count]);
}

void note(phrase words) {
    clear_progress();
    fflush(stdout);
    fputs("yut: ", stderr);
    print_phrase(stderr, words, "\n");
}

void fail(int status, phrase words) {
    note(words);
    exit(status);
}

void fail_to_write(const char *name) {
    const char *cause = strerror(errno);
    FAIL(EXIT_UNFINISHED, "error.write", name, cause);
}

void require_ok(yut_status status) {
    if (status == YUT_ERROR_MEMORY) FAIL(EXIT_UNFINISHED, "error.memory");
    if (status != YUT_OK) FAIL(EXIT_UNFINISHED, "error.internal", yut_status_text(status));
}

void *require_memory(void *pointer) {
    if (!pointer) FAIL(EXIT_UNFINISHED, "error.memory");
    return pointer;
}

char *formatted(const char *format, ...) {
    char *text;
    va_list values;
    va_start(values, format);
    int size = vasprintf(&text, format, values);
    va_end(values);
    return require_memory(size < 0 ? NULL : text);
}

void print_json(json_t *object) {
    char *line = json_dumps(require_memory(object), JSON_COMPACT | JSON_REAL_PRECISION(15));
    puts(require_memory(line));
    free(line);
    json_decref(object);
}

void append_json(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) require_ok(YUT_ERROR_MEMORY);
}

json_t *integers_json(const int *values, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) append_json(list, json_integer(values[i]));
    return list;
}

json_t *place_json(int place) {
    if (place < YUT_SQUARES) return json_integer(place);
    return json_string(place == YUT_WAITING ? "w" : "f");
}

void flush_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return;
    if (errno == EPIPE) exit(EXIT_ANSWERED);
    fail_to_write(message("name.stdout"));
}

bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool use_colour(void) {
    const char *refused = getenv("NO_COLOR");
    return !(refused && *refused) && is_terminal(stdout);
}
