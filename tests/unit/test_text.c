#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

TEST(formatting_works_like_snprintf_and_leaves_arguments_as_text) {
    char out[8];
    const char *arguments[] = {"{1}", "b"};
    assert_int_equal(yut_format(out, sizeof out, YUT_ENGLISH, "{0}: {1}", arguments, 2), 6);
    assert_string_equal(out, "{1}: b");
    assert_int_equal(yut_format(out, 3, YUT_ENGLISH, "{0}: {1}", arguments, 2), 6);
    assert_string_equal(out, "{1");
    assert_int_equal(yut_format(NULL, 0, YUT_KOREAN, "no such key", NULL, 0), 11);
}

typedef struct {
    const char *text;
    size_t left, chunk;
} drip;

static ptrdiff_t read_drip(void *context, void *buffer, size_t room) {
    drip *source = context;
    size_t size = source->left < source->chunk ? source->left : source->chunk;
    if (size > room) size = room;
    memcpy(buffer, source->text, size);
    source->text += size;
    source->left -= size;
    return (ptrdiff_t)size;
}

static void assert_error(const char *text, const char *id, uint64_t line, uint64_t column) {
    static const size_t CHUNKS[] = {1, 7, SIZE_MAX};
    for (size_t i = 0; i < sizeof CHUNKS / sizeof *CHUNKS; i++) {
        drip source = {text, strlen(text), CHUNKS[i]};
        yut_reader *reader;
        yut_case question;
        assert_ok(yut_reader_new(read_drip, &source, NULL, &reader));
        while (yut_read_case(reader, &question) == YUT_OK) continue;
        assert_int_equal(yut_read_case(reader, &question), YUT_ERROR_INPUT);
        const yut_error *error = yut_reader_error(reader);
        assert_string_equal(error->id, id);
        assert_int_equal(error->line, line);
        assert_int_equal(error->column, column);
        yut_reader_free(reader);
    }
}

TEST(errors_have_the_same_place_however_the_stream_is_cut) {
    assert_error("", "input.empty", 1, 1);
    assert_error("2\n1 0 0 0\n", "input.missing-case", 2, 8);
    assert_error("1\r\n1 2 0 0\r\n도 빽도\r\n", "input.back-do", 3, 3);
    assert_error("\ufeff1 1\n", "input.after-count", 1, 3);
    assert_error("1\r\r1 1 2 0\r", "input.listed", 3, 5);
    assert_error("1\n1 1 1 0\nDo 1\n", "input.after-throws", 3, 4);
    assert_error("1\n1 1 1 0\nDo\n2²\n", "input.square", 4, 1);
    assert_error("1\n2 1 1 1\nDo\n1 2\n", "input.after-a", 4, 3);
    assert_error("1\n1 0 0 0\n# end\n 7", "input.left-over", 4, 2);
    assert_error("1\n1 18446744073709551617 0 0\n", "input.throw-count", 2, 3);
}

TEST(a_line_may_be_a_mebibyte_and_no_more) {
    enum { LIMIT = 1 << 20 };
    char *text = calloc(LIMIT + 16, 1);
    assert_non_null(text);
    memset(text, ' ', LIMIT);
    memcpy(text + LIMIT - 1, "1\nx", 4);
    assert_error(text, "input.pieces", 2, 1);
    memcpy(text + LIMIT - 1, " 1\nx", 5);
    assert_error(text, "input.long-line", 1, 1);
    free(text);
}

/* The position as it is written back, or the error's id. */
static void assert_position(const char *text, const char *expected) {
    yut_reader *reader;
    yut_position *position;
    char written[64];
    assert_ok(yut_reader_from_text(text, strlen(text), NULL, &reader));
    if (yut_read_position(reader, yut_rules_standard(), &position) == YUT_OK)
        yut_write_full_position(written, sizeof written, position);
    assert_string_equal(position ? written : yut_reader_error(reader)->id, expected);
    yut_position_free(position);
    yut_reader_free(reader);
}

TEST(positions_are_read_as_people_type_them) {
    assert_position("3,3,w,f/5,w,w,w", "3,3,w,f/5,w,w,w");
    assert_position(" F, ３ / W 0 # mine\r\n", "3,f/0,w");
    assert_position("3，w／5，w", "3,w/5,w");
    assert_position("3,w/5", "input.unequal");
    assert_position("3/3", "input.shared");
    assert_position("f/3", "input.finished");
    assert_position("3,w", "input.position");
    assert_position("1/2/3/4/5", "input.many-teams");
    assert_position("29/1", "input.place");
    assert_position("1,1,1,1,1/w", "input.many-squares");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_works_like_snprintf_and_leaves_arguments_as_text),
        cmocka_unit_test(errors_have_the_same_place_however_the_stream_is_cut),
        cmocka_unit_test(a_line_may_be_a_mebibyte_and_no_more),
        cmocka_unit_test(positions_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
