/* Typed and pasted text, read as the program reads it. Each call gives the "values" before any
 * "error". JavaScript encodes the text, so it is always valid UTF-8. */
#include "values.h"

EXPORT(read_throws)(const bytes *text) {
    static yut_throw throws[YUT_MAX_THROWS];
    size_t count = 0;
    yut_reader *reader;
    yut_status status = yut_reader_from_text(text->at, text->size, NULL, &reader);
    if (!status) status = yut_read_throws(reader, throws, YUT_MAX_THROWS, &count);
    put_throws("values", throws, count);
    return finish_reading(reader, status);
}

typedef enum { SQUARES, ROLLS, PLAN } list_kind;

static yut_status read_list(const bytes *text, list_kind kind, int pieces, size_t room) {
    int values[YUT_DICE_MAX_ROLLS];
    size_t count = 0;
    yut_reader *reader;
    if (room > YUT_DICE_MAX_ROLLS) return YUT_ERROR_ARGUMENT;
    yut_status status = yut_reader_from_text(text->at, text->size, NULL, &reader);
    if (status) return status;
    if (kind == SQUARES) status = yut_read_squares(reader, values, room, &count);
    if (kind == ROLLS) status = yut_read_rolls(reader, values, room, &count);
    if (kind == PLAN) status = yut_read_plan(reader, pieces, values, room, &count);
    put_numbers("values", values, count);
    return finish_reading(reader, status);
}

EXPORT(read_squares)(const bytes *text, int pieces) {
    return read_list(text, SQUARES, pieces, (size_t)pieces);
}

EXPORT(read_rolls)(const bytes *text) {
    return read_list(text, ROLLS, 0, YUT_DICE_MAX_ROLLS);
}

EXPORT(read_plan)(const bytes *text, int pieces, size_t rolls) {
    return read_list(text, PLAN, pieces, rolls);
}

EXPORT(read_cases)(const bytes *text) {
    yut_case question;
    yut_reader *reader;
    yut_status status = yut_reader_from_text(text->at, text->size, NULL, &reader);
    open_list("values");
    while (!status && !(status = yut_read_case(reader, &question))) put_case(NULL, &question);
    close_value();
    return finish_reading(reader, status);
}
