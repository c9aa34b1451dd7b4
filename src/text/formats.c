/* The input formats of the two puzzles, and lists typed on their own. */
#include "text/words.h"

#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

static const yut_range SQUARE = {0, YUT_SQUARES - 1, "input.square"};
static const yut_range ROLL = {1, YUT_DICE_FACES, "input.roll"};

static yut_status status_at_end(const yut_reader *reader) {
    return reader->status == YUT_OK ? YUT_END : reader->status;
}

static bool word_in_case(yut_reader *reader, yut_word *word, const char *missing_id) {
    return yut_next_word(reader, word) ||
           yut_fail_here(reader, missing_id, reader->cases_read + 1, reader->case_count);
}

static bool read_int(yut_reader *reader, yut_range range, const char *missing_id, int *value) {
    yut_word word;
    uint64_t number;
    if (!word_in_case(reader, &word, missing_id) || !yut_word_number(reader, word, range, &number))
        return false;
    *value = (int)number;
    return true;
}

static bool read_case_count(yut_reader *reader) {
    yut_word word;
    yut_range any = {0, UINT64_MAX, "input.case-count"};
    reader->has_case_count = true;
    reader->throws = calloc(YUT_MAX_THROWS, sizeof *reader->throws);
    if (!reader->throws) reader->status = YUT_ERROR_MEMORY;
    return word_in_case(reader, &word, "input.empty") &&
           yut_word_number(reader, word, any, &reader->case_count) &&
           yut_expect_line_end(reader, "input.after-count", 0, 0);
}

static bool read_sizes(yut_reader *reader, yut_case *question) {
    int throws = 0;
    if (!read_int(reader, (yut_range){1, YUT_MAX_PIECES, "input.pieces"}, "input.missing-case",
                  &question->pieces) ||
        !read_int(reader, (yut_range){0, YUT_MAX_THROWS, "input.throw-count"},
                  "input.missing-sizes", &throws))
        return false;
    question->throw_count = (size_t)throws;
    yut_range listed = {0, (uint64_t)question->pieces, "input.listed"};
    return read_int(reader, listed, "input.missing-sizes", &question->board.count[YUT_TEAM_A]) &&
           read_int(reader, listed, "input.missing-sizes", &question->board.count[YUT_TEAM_B]) &&
           yut_expect_line_end(reader, "input.after-sizes", 0, 0);
}

static bool word_in_log(yut_reader *reader, yut_word word, yut_throw *thrown) {
    *thrown = YUT_FORGOTTEN;
    word = yut_first_throw(reader, word);
    return (reader->allows_forgotten && yut_word_find(word, '?').size == word.size) ||
           yut_word_throw(reader, word, reader->rules, thrown);
}

static bool read_case_throws(yut_reader *reader, size_t count) {
    yut_word word;
    for (size_t i = 0; i < count; i++)
        if (!word_in_case(reader, &word, "input.missing-throws") ||
            !word_in_log(reader, word, &reader->throws[i]))
            return false;
    return yut_expect_line_end(reader, "input.after-throws", count, 0);
}

static bool read_case_squares(yut_reader *reader, yut_board *board, yut_team team) {
    for (int i = 0; i < board->count[team]; i++)
        if (!read_int(reader, SQUARE, "input.missing-squares", &board->squares[team][i]))
            return false;
    return yut_expect_line_end(reader, team == YUT_TEAM_A ? "input.after-a" : "input.after-b",
                               (uint64_t)board->count[team], 0);
}

/* Without one of its lines a case reads on into the next, and finds a line of the wrong length or
 * kind. */
static bool suggests_a_lost_line(const yut_error *error) {
    static const char *const WRONG_KIND[] = {"input.pieces", "input.throw", "input.family-throw",
                                             "input.square"};
    if (!error->id) return false;
    for (size_t i = 0; i < COUNT_OF(WRONG_KIND); i++)
        if (strcmp(error->id, WRONG_KIND[i]) == 0) return error->column == 1;
    return strstr(error->id, "after-") != NULL;
}

yut_status yut_read_case(yut_reader *reader, yut_case *question) {
    yut_word word;
    if (reader->status != YUT_OK) return reader->status;
    if (!reader->has_case_count && !read_case_count(reader)) return reader->status;
    if (reader->cases_read == reader->case_count) {
        if (yut_next_word(reader, &word))
            yut_fail_at(reader, word, "input.left-over", reader->case_count, 0);
        return status_at_end(reader);
    }
    *question = (yut_case){.throws = reader->throws};
    if (read_sizes(reader, question) && read_case_throws(reader, question->throw_count) &&
        read_case_squares(reader, &question->board, YUT_TEAM_A) &&
        read_case_squares(reader, &question->board, YUT_TEAM_B))
        reader->cases_read++;
    else if (suggests_a_lost_line(&reader->error))
        reader->error.shifted_case = reader->cases_read + 1;
    return reader->status;
}

/* Where every number has one digit, several digits are likely several numbers. */
static bool word_in_range(yut_reader *reader, yut_word word, yut_range range, uint64_t *value) {
    size_t digits = 0;
    while (range.most <= 9 && digits < word.size && word.text[digits] >= '1' &&
           word.text[digits] <= '0' + (int)range.most)
        digits++;
    if (digits > 1 && digits == word.size) range.error_id = "input.joined";
    return yut_word_number(reader, word, range, value);
}

yut_status yut_read_dice_case(yut_reader *reader, int *rolls, size_t count) {
    if (!count) return YUT_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        yut_word word;
        uint64_t roll;
        if (!yut_next_word(reader, &word)) {
            if (i) yut_fail_here(reader, "input.missing-rolls", i, count);
            return status_at_end(reader);
        }
        if (!word_in_range(reader, word, ROLL, &roll)) return reader->status;
        rolls[i] = (int)roll;
    }
    yut_expect_line_end(reader, "input.after-rolls", count, 0);
    return reader->status;
}

static bool word_in_list(yut_reader *reader, yut_word *word, size_t count, size_t room,
                         const char *too_many_id) {
    return yut_next_word(reader, word) &&
           (count < room || yut_fail_at(reader, *word, too_many_id, room, 0));
}

yut_status yut_read_throws(yut_reader *reader, yut_throw *throws, size_t room, size_t *count) {
    yut_word word;
    *count = 0;
    while (word_in_list(reader, &word, *count, room, "input.many-throws") &&
           word_in_log(reader, word, &throws[*count]))
        ++*count;
    return reader->status;
}

static yut_status read_numbers(yut_reader *reader, yut_range range, const char *too_many_id,
                               int *values, size_t room, size_t *count) {
    yut_word word;
    uint64_t value;
    *count = 0;
    while (word_in_list(reader, &word, *count, room, too_many_id) &&
           word_in_range(reader, word, range, &value))
        values[(*count)++] = (int)value;
    return reader->status;
}

yut_status yut_read_squares(yut_reader *reader, int *squares, size_t room, size_t *count) {
    return read_numbers(reader, SQUARE, "input.many-squares", squares, room, count);
}

yut_status yut_read_rolls(yut_reader *reader, int *rolls, size_t room, size_t *count) {
    return read_numbers(reader, ROLL, "input.many-rolls", rolls, room, count);
}

yut_status yut_read_plan(yut_reader *reader, int pieces, int *plan, size_t room, size_t *count) {
    yut_range piece = {1, pieces > 0 ? (uint64_t)pieces : 0, "input.piece"};
    return read_numbers(reader, piece, "input.long-plan", plan, room, count);
}
