/* Splits input into lines and words, and records the first error with its place. */
#ifndef YUT_TEXT_READER_H
#define YUT_TEXT_READER_H

#include <yut/text.h>

enum { MAX_LINE = 1 << 20, FOUND_ROOM = 64, DETAIL_ROOM = 640 };

typedef struct {
    const char *text; /* inside the current line */
    size_t size;
} yut_word;

struct yut_reader {
    yut_read_fn read; /* NULL once the input has ended */
    void *context;
    yut_validate_fn validate;
    const yut_rules *rules;
    bool allows_forgotten;
    char *buffer;
    const char *unread, *filled; /* the bytes after the current line */
    const char *line, *cursor, *line_end;
    yut_word joined; /* the next word, where no separator comes before it */
    uint64_t line_number;
    bool after_cr;

    yut_status status;
    yut_error error;
    char found[FOUND_ROOM], detail[DETAIL_ROOM];

    bool has_case_count;
    uint64_t case_count, cases_read;
    yut_throw *throws;
};

yut_reader yut_reader_of(const char *text, size_t size);

/* Brings all the unread input into memory, and returns it. More than `most` bytes is an error. */
yut_word yut_take_all(yut_reader *reader, size_t most);

/* The next word, on this line or a later one. False at the end of the input, or after an error. */
bool yut_next_word(yut_reader *reader, yut_word *word);
bool yut_next_word_on_line(yut_reader *reader, yut_word *word);

/* The next word on the line, or an empty one where it is missing. */
yut_word yut_next_value(yut_reader *reader);

/* The bytes of the separator that starts at `at` on the current line; 0 if there is none. */
size_t yut_separator_at(const yut_reader *reader, const char *at);

static inline bool yut_at_word_end(const yut_reader *reader) {
    return reader->cursor == reader->line_end || yut_separator_at(reader, reader->cursor);
}

/* These record an error, unless there is one already, and return false. */
bool yut_fail_at(yut_reader *reader, yut_word word, const char *id, uint64_t first,
                 uint64_t second);
bool yut_fail_here(yut_reader *reader, const char *id, uint64_t first, uint64_t second);

/* Fails with `id` if the line has another word. */
bool yut_expect_line_end(yut_reader *reader, const char *id, uint64_t first, uint64_t second);

#endif
