/* Gives the library's reader a file or typed text, and reports what it cannot read. */
#include "cli/io/input.h"

#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static size_t valid_utf8_prefix(const char *text, size_t size) {
    size_t at = 0;
    while (at < size) {
        int32_t code;
        ptrdiff_t length = next_character(text + at, size - at, &code);
        if (length <= 0) break;
        at += (size_t)length;
    }
    return at;
}

/* A "?" is a forgotten throw, so a Korean throw that became one would change the answer unseen. A
 * byte that is not ASCII shows that the pipe does no such harm. */
static void refuse_lost_letters(input *in, const char *bytes, size_t size) {
    for (size_t i = 0; i < size && !in->is_intact; i++) in->is_intact = bytes[i] & 0x80;
    if (in->is_intact || !memchr(bytes, '?', size)) return;
    if (is_piped_by_powershell()) FAIL(EXIT_BAD_INPUT, "input.powershell-pipe");
    in->is_intact = true;
}

/* Flushing first lets a person or a program see each answer before it sends the next case. */
static ptrdiff_t read_from_file(void *context, void *buffer, size_t room) {
    input *in = context;
    if (in->catch_up) in->catch_up(in->context);
    flush_output();
    ptrdiff_t got = read_available(in->file, buffer, room);
    in->read_error = errno;
    if (got > 0 && in->file == stdin) refuse_lost_letters(in, buffer, (size_t)got);
    return got;
}

void open_input(input *in, const char *path) {
    *in = (input){.name = message("name.stdin"), .file = stdin};
    if (path && strcmp(path, "-") != 0) {
        in->name = path;
        in->file = open_to_read(path);
        if (!in->file) FAIL(EXIT_BAD_INPUT, "error.open", path, strerror(errno));
    }
    require_ok(yut_reader_new(read_from_file, in, valid_utf8_prefix, &in->reader));
}

input typed_input(const char *name, const char *text) {
    input in = {.name = name};
    require_ok(yut_reader_from_text(text, strlen(text), valid_utf8_prefix, &in.reader));
    return in;
}

void close_input(input *in) {
    yut_reader_free(in->reader);
    in->reader = NULL;
    if (in->file && in->file != stdin) fclose(in->file);
}

const char *cause_text(char *out, const input *in) {
    yut_describe_error(out, LINE_ROOM, language, yut_reader_error(in->reader));
    return out;
}

static void report_input_error(const input *in) {
    const yut_error *error = yut_reader_error(in->reader);
    if (!in->file && error->line == 1)
        NOTE("input.typed", in->name, NUMBER(error->column), CAUSE_TEXT(in));
    else
        NOTE("input.located", in->name, NUMBER(error->line), NUMBER(error->column), CAUSE_TEXT(in));
}

/* An error that other rules would not give. */
static bool is_about_the_rules(const yut_error *error) {
    static const char *const IDS[] = {"input.back-do",  "input.back-do-off",
                                      "input.nak",      "input.no-memory",
                                      "input.bank-off", "input.one-at-a-time"};
    for (size_t i = 0; i < COUNT_OF(IDS); i++)
        if (strcmp(error->id, IDS[i]) == 0) return true;
    return false;
}

/* Its byte-order mark is the first thing that cannot be read. */
static bool may_be_utf16(const input *in) {
    const yut_error *error = yut_reader_error(in->reader);
    return in->file && strcmp(error->id, "input.encoding") == 0 && error->line == 1 &&
           error->column == 1;
}

bool was_read(const input *in, yut_status status) {
    if (status == YUT_END) return false;
    if (status == YUT_ERROR_IO)
        FAIL(EXIT_BAD_INPUT, "error.read", in->name, strerror(in->read_error));
    if (status == YUT_ERROR_INPUT) {
        report_input_error(in);
        if (may_be_utf16(in)) NOTE("input.powershell");
        if (is_about_the_rules(yut_reader_error(in->reader)))
            NOTE(in->names_its_rules ? "ruleset.by-line" : "ruleset.by-option");
        exit(EXIT_BAD_INPUT);
    }
    require_ok(status);
    return true;
}

void finish_input(input *in, yut_status status) {
    was_read(in, status);
    close_input(in);
}

const yut_rules *rules_option(const char *text, const yut_rules *fallback) {
    if (!text) return fallback;
    const yut_rules *rules = NULL;
    input in = typed_input("--rules", text);
    finish_input(&in, yut_read_rules(in.reader, &rules));
    return rules;
}

char *join_words(char *const *words) {
    size_t room = 1;
    for (char *const *word = words; *word; word++) room += strlen(*word) + 1;
    char *joined = require_memory(calloc(room, 1)), *end = joined;
    for (char *const *word = words; *word; word++) {
        if (word != words) *end++ = ' ';
        memcpy(end, *word, strlen(*word));
        end += strlen(*word);
    }
    return joined;
}
