#include "cli/io/output.h"

#include "cli/io/progress.h"
#include "cli/messages/catalogue.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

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

const char *move_text(char *out, const yut_rules *rules, const yut_move *move) {
    bool banks = yut_rules_has(rules, YUT_RULE_BANK);
    (banks ? yut_describe_banked_move : yut_describe_move)(out, LINE_ROOM, language, move);
    return out;
}

char *position_text(const yut_position *position) {
    size_t room = yut_write_full_position(NULL, 0, position) + 1;
    char *text = require_memory(malloc(room));
    yut_write_full_position(text, room, position);
    return text;
}

const char *phrase_text(char *out, size_t room, phrase words) {
    yut_format(out, room, language, message(words.strings[0]), words.strings + 1, words.count - 1);
    return out;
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

void flush_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return;
    if (errno == EPIPE) exit(EXIT_ANSWERED);
    fail_to_write(message("name.stdout"));
}
