/* Text, read as the program reads it. JavaScript encodes it, so it is always valid UTF-8. */
#include "host.h"

static yut_status start_reading(const text *in, size_t rules, yut_reader **reader) {
    yut_status status = yut_reader_from_text(in->at, in->size, NULL, reader);
    if (!status) yut_reader_set_rules(*reader, yut_rules_at(rules));
    return status;
}

/* Frees a reader whose last status was `status`. Bad input adds "error". */
static yut_status finish_reading(yut_reader *reader, yut_status status) {
    yut_status outcome = status == YUT_ERROR_INPUT || status == YUT_END ? YUT_OK : status;
    if (status == YUT_ERROR_INPUT)
        PUT_VIEW(outcome, "error", yut_view_error, yut_reader_error(reader));
    yut_reader_free(reader);
    return outcome;
}

EXPORT(read_rules)(const text *in) {
    const yut_rules *rules;
    yut_reader *reader;
    yut_status status = start_reading(in, 0, &reader);
    if (!status) status = yut_read_rules(reader, &rules);
    if (!status) put_name("value", yut_rules_name(rules));
    return finish_reading(reader, status);
}

EXPORT(read_positions)(const text *in, size_t rules) {
    yut_position *position;
    yut_reader *reader;
    yut_status status = start_reading(in, rules, &reader);
    open_list("value");
    while (!status && !(status = yut_read_position(reader, yut_rules_at(rules), &position))) {
        PUT_VIEW(status, NULL, yut_view_position, position);
        yut_position_free(position);
    }
    close_value();
    return finish_reading(reader, status);
}

EXPORT(read_throws)(const text *in, size_t rules, bool forgotten) {
    static yut_throw throws[YUT_MAX_THROWS];
    size_t count = 0;
    yut_reader *reader;
    yut_status status = start_reading(in, rules, &reader);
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
    yut_status status = start_reading(in, 0, &reader);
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

EXPORT(read_cases)(const text *in, size_t rules) {
    yut_case question;
    yut_reader *reader;
    yut_status status = start_reading(in, rules, &reader);
    if (!status) yut_reader_allow_forgotten(reader);
    open_list("value");
    while (!status && !(status = yut_read_case(reader, &question))) {
        open_object(NULL);
        put_name("rules", yut_rules_name(yut_rules_at(rules)));
        put_number("pieces", question.pieces);
        put_throws("throws", question.throws, question.throw_count);
        put_numbers("a", question.board.squares[0], (size_t)question.board.count[0]);
        put_numbers("b", question.board.squares[1], (size_t)question.board.count[1]);
        close_value();
    }
    close_value();
    return finish_reading(reader, status);
}

static yut_status put_record(const yut_record_header *header, const yut_history *history) {
    open_object("value");
    put_number("flat", header->flat);
    if (header->has_seed) put_seed("seed", header->seed);
    if (header->has_players) {
        open_list("players");
        for (int team = 0; team < 2; team++) put_name(NULL, yut_player_name(header->players[team]));
        close_value();
    }
    yut_status status = YUT_OK;
    PUT_VIEW(status, "start", yut_view_position, yut_history_position(history, 0));
    open_list("events");
    for (size_t i = 0; i < yut_history_length(history); i++)
        PUT_VIEW(status, NULL, yut_view_event, history, i);
    close_value();
    close_value();
    return status;
}

EXPORT(read_record)(const text *in) {
    yut_record_header header;
    yut_history *history = NULL;
    yut_reader *reader;
    yut_status status = start_reading(in, 0, &reader);
    if (!status) status = yut_read_record(reader, &header, &history);
    if (!status) status = put_record(&header, history);
    yut_history_free(history);
    return finish_reading(reader, status);
}
