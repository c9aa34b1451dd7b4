/* Text, read as the program reads it. */
#include "take.h"

/* For the lists whose throws depend on the rules. */
static yut_status start_reading_under(const text *in, uint32_t rules, yut_reader **reader) {
    yut_status status = start_reading(in, reader);
    if (!status) yut_reader_set_rules(*reader, yut_rules_from_id(rules));
    return status;
}

EXPORT(read_rules)(const text *in) {
    const yut_rules *rules;
    yut_reader *reader;
    yut_status status = start_reading(in, &reader);
    if (!status) status = yut_read_rules(reader, &rules);
    if (!status) put_number("value", yut_rules_id(rules));
    return finish_reading(reader, status);
}

EXPORT(read_positions)(const text *in, uint32_t rules) {
    yut_position *position;
    yut_reader *reader;
    yut_status status = start_reading_under(in, rules, &reader);
    open_list("value");
    while (!status && !(status = yut_read_position(reader, yut_rules_from_id(rules), &position))) {
        PUT_VIEW(status, NULL, yut_view_position, position);
        yut_position_free(position);
    }
    close_value();
    return finish_reading(reader, status);
}

EXPORT(read_throws)(const text *in, uint32_t rules, bool forgotten) {
    static yut_throw throws[YUT_MAX_THROWS];
    size_t count = 0;
    yut_reader *reader;
    yut_status status = start_reading_under(in, rules, &reader);
    if (!status && forgotten) yut_reader_allow_forgotten(reader);
    if (!status) status = yut_read_throws(reader, throws, YUT_MAX_THROWS, &count);
    put_throws("value", throws, count);
    return finish_reading(reader, status);
}

typedef enum { SQUARES, ROLLS, PLAN } list_kind;

static yut_status read_list(const text *in, list_kind kind, int pieces, size_t room) {
    int values[YUT_DICE_MAX_ROLLS];
    size_t count = 0;
    yut_reader *reader;
    if (room > YUT_DICE_MAX_ROLLS) return YUT_ERROR_ARGUMENT;
    yut_status status = start_reading(in, &reader);
    if (status) return status;
    if (kind == SQUARES) status = yut_read_squares(reader, values, room, &count);
    if (kind == ROLLS) status = yut_read_rolls(reader, values, room, &count);
    if (kind == PLAN) status = yut_read_plan(reader, pieces, values, room, &count);
    put_numbers("value", values, count);
    return finish_reading(reader, status);
}

EXPORT(read_squares)(const text *in, int pieces) {
    return read_list(in, SQUARES, pieces, (size_t)pieces);
}

EXPORT(read_rolls)(const text *in) {
    return read_list(in, ROLLS, 0, YUT_DICE_MAX_ROLLS);
}

EXPORT(read_plan)(const text *in, int pieces, size_t rolls) {
    return read_list(in, PLAN, pieces, rolls);
}

EXPORT(read_cases)(const text *in, uint32_t rules) {
    yut_case question;
    yut_reader *reader;
    yut_status status = start_reading_under(in, rules, &reader);
    if (!status) yut_reader_allow_forgotten(reader);
    open_list("value");
    while (!status && !(status = yut_read_case(reader, &question))) {
        open_object(NULL);
        put_text("rules", YUT_RULES_NAME(yut_rules_from_id(rules)));
        put_number("pieces", question.pieces);
        put_throws("throws", question.throws, question.throw_count);
        put_numbers("a", question.board.squares[0], (size_t)question.board.count[0]);
        put_numbers("b", question.board.squares[1], (size_t)question.board.count[1]);
        close_value();
    }
    close_value();
    return finish_reading(reader, status);
}

/* Gives its index among the position's moves. */
EXPORT(read_move)(numbers *in, const text *typed) {
    yut_position *position;
    yut_reader *reader = NULL;
    yut_move move, moves[YUT_MAX_MOVES];
    yut_status status = take_position(in, &position);
    if (!status) status = start_reading(typed, &reader);
    if (!status) status = yut_read_move(reader, position, &move);
    size_t count = status ? 0 : yut_position_moves(position, moves, YUT_MAX_MOVES);
    for (size_t i = 0; i < count; i++)
        if (moves[i].thrown == move.thrown && moves[i].from == move.from && moves[i].to == move.to)
            put_number("value", (double)i);
    yut_position_free(position);
    return finish_reading(reader, status);
}
