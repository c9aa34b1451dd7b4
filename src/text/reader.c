/* Lines and words from a stream or from text, whatever their endings and separators. */
#include "text/reader.h"

#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1 << 16, BUFFER_SIZE = MAX_LINE + CHUNK };

static const char BYTE_ORDER_MARK[] = "\ufeff";

/* No-break, thin and zero-width spaces, curly quotes, and the wide space, commas and semicolon of
 * CJK input. */
static const char *const WIDE_SEPARATORS[] = {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009",
                                              "\u200b", "\u202f", "\u3000", "\u3001", "\ufeff",
                                              "\uff0c", "\uff1b", "\u201c", "\u201d"};

yut_reader yut_reader_of(const char *text, size_t size) {
    yut_reader reader = {.rules = yut_rules_standard(), .unread = text, .filled = text + size};
    reader.line = reader.cursor = reader.line_end = text;
    return reader;
}

yut_status yut_reader_from_text(const char *text, size_t size, yut_validate_fn validate,
                                yut_reader **reader) {
    *reader = malloc(sizeof **reader);
    if (!*reader) return YUT_ERROR_MEMORY;
    **reader = yut_reader_of(text, size);
    (*reader)->validate = validate;
    return YUT_OK;
}

yut_status yut_reader_new(yut_read_fn read, void *context, yut_validate_fn validate,
                          yut_reader **reader) {
    char *buffer = calloc(1, BUFFER_SIZE);
    *reader = NULL;
    if (!buffer || yut_reader_from_text(buffer, 0, validate, reader) != YUT_OK) {
        free(buffer);
        return YUT_ERROR_MEMORY;
    }
    (*reader)->read = read;
    (*reader)->context = context;
    (*reader)->buffer = buffer;
    return YUT_OK;
}

void yut_reader_free(yut_reader *reader) {
    if (!reader) return;
    free(reader->buffer);
    free(reader->throws);
    free(reader);
}

void yut_reader_set_rules(yut_reader *reader, const yut_rules *rules) {
    reader->rules = rules;
}

void yut_reader_allow_forgotten(yut_reader *reader) {
    reader->allows_forgotten = true;
}

const yut_error *yut_reader_error(const yut_reader *reader) {
    return reader->status == YUT_ERROR_INPUT ? &reader->error : NULL;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static void keep_found(yut_reader *reader, yut_word word) {
    static const char CUT[] = "\u2026";
    size_t kept = MIN(word.size, FOUND_ROOM - sizeof CUT);
    while (kept && kept < word.size && continues_character(word.text[kept])) kept--;
    memcpy(reader->found, word.text, kept);
    reader->found[kept] = '\0';
    if (kept < word.size) memcpy(reader->found + kept, CUT, sizeof CUT);
}

bool yut_fail_at(yut_reader *reader, yut_word word, const char *id, uint64_t first,
                 uint64_t second) {
    if (reader->status != YUT_OK) return false;
    uint64_t column = 1;
    for (const char *at = reader->line; at < word.text; at++) column += !continues_character(*at);
    keep_found(reader, word);
    reader->error = (yut_error){
        id, MAX(reader->line_number, 1), column, reader->found, {first, second}, reader->detail};
    reader->status = YUT_ERROR_INPUT;
    return false;
}

bool yut_fail_here(yut_reader *reader, const char *id, uint64_t first, uint64_t second) {
    return yut_fail_at(reader, (yut_word){reader->cursor, 0}, id, first, second);
}

/* Reads more input behind the unread bytes. The current line stays in the buffer while it fits, so
 * that an error at the end of the input can point at it. */
static bool refill(yut_reader *reader) {
    if (!reader->read) return false;
    if (reader->filled - reader->buffer > MAX_LINE) {
        size_t pending = (size_t)(reader->filled - reader->unread);
        memmove(reader->buffer, reader->unread, pending);
        reader->line = reader->cursor = reader->line_end = reader->unread = reader->buffer;
        reader->filled = reader->buffer + pending;
    }
    char *free_space = reader->buffer + (reader->filled - reader->buffer);
    ptrdiff_t got = reader->read(reader->context, free_space, CHUNK);
    if (got < 0) reader->status = YUT_ERROR_IO;
    if (got <= 0) reader->read = NULL;
    if (got > 0) reader->filled += got;
    return got > 0;
}

static void read_to_end(yut_reader *reader, size_t most) {
    size_t size = (size_t)(reader->filled - reader->unread), room = BUFFER_SIZE;
    memmove(reader->buffer, reader->unread, size);
    for (ptrdiff_t got = 1; got > 0 && size <= most;) {
        char *buffer = size + CHUNK > room ? realloc(reader->buffer, room *= 2) : reader->buffer;
        if (buffer) reader->buffer = buffer;
        got = buffer ? reader->read(reader->context, buffer + size, CHUNK) : -1;
        if (got < 0) reader->status = buffer ? YUT_ERROR_IO : YUT_ERROR_MEMORY;
        if (got > 0) size += (size_t)got;
    }
    reader->read = NULL;
    reader->line = reader->cursor = reader->line_end = reader->unread = reader->buffer;
    reader->filled = reader->buffer + size;
}

yut_word yut_take_all(yut_reader *reader, size_t most) {
    if (reader->read && reader->status == YUT_OK) read_to_end(reader, most);
    yut_word all = {reader->unread, (size_t)(reader->filled - reader->unread)};
    if (all.size > most) yut_fail_here(reader, "input.large", most >> 20, 0);
    return all;
}

/* The next line's length, or more than MAX_LINE. `plain` turns false at NUL or beyond ASCII. */
static size_t measure_line(yut_reader *reader, bool *plain) {
    size_t length = 0;
    do {
        const char *text = reader->unread;
        for (size_t size = (size_t)(reader->filled - text); length < size; length++) {
            if ((signed char)text[length] > '\r') continue;
            if (text[length] == '\n' || text[length] == '\r') return length;
            if ((signed char)text[length] <= 0) *plain = false;
        }
    } while (length <= MAX_LINE && refill(reader));
    return length;
}

static bool check_encoding(yut_reader *reader) {
    size_t size = (size_t)(reader->line_end - reader->line);
    size_t valid =
        strnlen(reader->line, reader->validate ? reader->validate(reader->line, size) : size);
    if (valid == size) return true;
    return yut_fail_at(reader, (yut_word){reader->line + valid, 0}, "input.encoding", 0, 0);
}

static bool has_unread(yut_reader *reader) {
    return reader->unread < reader->filled || refill(reader);
}

static bool starts_with(const char *at, const char *end, const char *prefix) {
    size_t size = strlen(prefix);
    return (size_t)(end - at) >= size && memcmp(at, prefix, size) == 0;
}

static bool next_line(yut_reader *reader) {
    if (reader->after_cr && has_unread(reader) && *reader->unread == '\n') reader->unread++;
    reader->after_cr = false;
    if (!has_unread(reader)) return false;
    bool plain = true;
    size_t length = measure_line(reader, &plain);
    reader->line = reader->cursor = reader->unread;
    reader->unread = reader->line_end = reader->line + length;
    reader->line_number++;
    if (length > MAX_LINE) return yut_fail_here(reader, "input.long-line", 0, 0);
    if (reader->unread < reader->filled) reader->after_cr = *reader->unread++ == '\r';
    if (!plain && starts_with(reader->line, reader->line_end, BYTE_ORDER_MARK))
        reader->line = reader->cursor = reader->line + strlen(BYTE_ORDER_MARK);
    return reader->status == YUT_OK && (plain || check_encoding(reader));
}

static size_t wide_separator_size(const char *at, const char *end) {
    for (size_t i = 0; i < COUNT_OF(WIDE_SEPARATORS); i++)
        if (starts_with(at, end, WIDE_SEPARATORS[i])) return strlen(WIDE_SEPARATORS[i]);
    return 0;
}

/* A comment counts as a separator that runs to the end of the line, and so do the quotes that a
 * spreadsheet puts around a cell. */
static inline size_t separator_size(const char *at, const char *end) {
    if (*at == ' ' || *at == '\t' || *at == ',' || *at == ';' || *at == '"') return 1;
    if (*at == '#') return (size_t)(end - at);
    return (signed char)*at < 0 ? wide_separator_size(at, end) : 0;
}

size_t yut_separator_at(const yut_reader *reader, const char *at) {
    return at < reader->line_end ? separator_size(at, reader->line_end) : 0;
}

bool yut_next_word_on_line(yut_reader *reader, yut_word *word) {
    const char *at = reader->cursor, *end = reader->line_end;
    if (reader->joined.text == at && reader->joined.size && reader->status == YUT_OK) {
        *word = reader->joined;
        reader->joined.size = 0;
        reader->cursor += word->size;
        return true;
    }
    for (size_t size; at < end && (size = separator_size(at, end));) at += size;
    if (at == end || reader->status != YUT_OK) return false;
    word->text = at;
    while (++at < end && !separator_size(at, end)) continue;
    word->size = (size_t)(at - word->text);
    reader->cursor = at;
    return true;
}

yut_word yut_next_value(yut_reader *reader) {
    yut_word word = {reader->cursor, 0};
    yut_next_word_on_line(reader, &word);
    return word;
}

bool yut_next_word(yut_reader *reader, yut_word *word) {
    while (!yut_next_word_on_line(reader, word))
        if (reader->status != YUT_OK || !next_line(reader)) return false;
    return true;
}

bool yut_expect_line_end(yut_reader *reader, const char *id, uint64_t first, uint64_t second) {
    yut_word word;
    if (yut_next_word_on_line(reader, &word)) yut_fail_at(reader, word, id, first, second);
    return reader->status == YUT_OK;
}
