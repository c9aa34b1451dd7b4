/* Reads a given input, and saves a failing one over nothing but an earlier one. */
#include "cli/judge/inputs.h"

#include "cli/io/input.h"

#include <string.h>

/* Shrinking leaves one case, or two that fail only together. A longer file is someone's own. */
enum { MOST_SAVED_CASES = 2, SAVED_ROOM = 1024 };

/* `throws` gets the length of the log as written, which may be more than a case can hold. */
static yut_status read_case(yut_reader *reader, test_set set, puzzle_case *one, size_t *throws) {
    int rolls[YUT_DICE_CONTEST_ROLLS];
    yut_case question = {.throw_count = COUNT_OF(rolls)};
    yut_status status = set == SET_DICE ? yut_read_dice_case(reader, rolls, COUNT_OF(rolls))
                                        : yut_read_case(reader, &question);
    if (status != YUT_OK) return status;
    *one = (puzzle_case){.pieces = question.pieces, .board = question.board};
    *throws = question.throw_count;
    for (int i = 0; i < (int)MIN(*throws, LONGEST_LOG); i++)
        insert_in_log(one, i, set == SET_DICE ? rolls[i] : steps_of(question.throws[i]));
    return YUT_OK;
}

test_file read_test_file(test_set set, const char *path) {
    const set_limits *most = &SET_LIMITS[set];
    const char *set_name = SET_NAMES[set];
    test_file file = {0};
    puzzle_case one;
    size_t throws;
    input in;
    open_input(&in, path);
    while (was_read(&in, read_case(in.reader, set, &one, &throws))) {
        if (one.pieces > most->pieces)
            FAIL(EXIT_BAD_INPUT, "judge.input-pieces", in.name, set_name, NUMBER(one.pieces),
                 NUMBER(most->pieces));
        if (throws < 1 || throws > (size_t)most->throws)
            FAIL(EXIT_BAD_INPUT, "judge.input-throws", in.name, set_name, NUMBER(throws),
                 NUMBER(most->throws));
        if (file.count == most->cases)
            FAIL(EXIT_BAD_INPUT, "judge.input-many", in.name, set_name, NUMBER(most->cases));
        file.cases[file.count++] = one;
    }
    if (!file.count) FAIL(EXIT_BAD_INPUT, "judge.input-none", in.name);
    close_input(&in);
    return file;
}

/* Whether writing its cases again gives the very same bytes. */
static bool holds_saved_input(void *set, FILE *old) {
    char bytes[SAVED_ROOM];
    size_t size = fread(bytes, 1, sizeof bytes, old), throws;
    test_file file = {0};
    yut_reader *reader;
    require_ok(yut_reader_from_text(bytes, size, NULL, &reader));
    while (file.count < MOST_SAVED_CASES &&
           read_case(reader, *(test_set *)set, &file.cases[file.count], &throws) == YUT_OK)
        file.count++;
    yut_reader_free(reader);
    if (!file.count) return false;
    text rewritten = input_text(&file);
    bool is_same = rewritten.count == size && memcmp(rewritten.items, bytes, size) == 0;
    free(rewritten.items);
    return is_same;
}

file_claim claim_input_file(test_set set, const char *path, bool force) {
    file_claim claim;
    require_saved(claim_file(path, force ? continues_anything : holds_saved_input, &set, &claim),
                  path);
    return claim;
}

void save_test_file(file_claim *claim, const test_file *file) {
    text content = input_text(file);
    require_saved(save_bytes(claim, content.items, content.count), claim->path);
    free(content.items);
}
