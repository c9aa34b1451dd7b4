#include "values.h"

void put_words(const char *key, const char *english, const char *korean) {
    open_object(key);
    put_text("en", english);
    put_text("ko", korean);
    close_value();
}

void put_numbers(const char *key, const int *values, size_t count) {
    open_list(key);
    for (size_t i = 0; i < count; i++) put_number(NULL, values[i]);
    close_value();
}

void put_throws(const char *key, const yut_throw *throws, size_t count) {
    open_list(key);
    for (size_t i = 0; i < count; i++) put_number(NULL, throws[i]);
    close_value();
}

void put_board(const char *key, const yut_board *board) {
    open_list(key);
    for (int team = 0; team < 2; team++)
        put_numbers(NULL, board->squares[team], (size_t)board->count[team]);
    close_value();
}

void put_position(const char *key, const yut_position *position) {
    yut_board places = {0};
    for (yut_team team = YUT_TEAM_A; team <= YUT_TEAM_B; team++)
        for (int place = 0; place <= YUT_FINISHED; place++)
            for (int n = yut_position_count(position, team, place); n > 0; n--)
                places.squares[team][places.count[team]++] = place;
    put_board(key, &places);
}

void put_move(const char *key, const yut_move *move) {
    int route[LONGEST_MOVE];
    size_t steps = yut_route(yut_rules_standard(), move->from, move->thrown, route, LONGEST_MOVE);
    open_object(key);
    put_number("team", move->team);
    put_number("thrown", move->thrown);
    put_number("from", move->from);
    put_number("to", move->to);
    put_number("carried", move->carried);
    put_number("captured", move->captured);
    put_numbers("route", route, steps);
    PUT_SENTENCE("sentence", yut_describe_move, move);
    close_value();
}

void put_case(const char *key, const yut_case *question) {
    open_object(key);
    put_number("pieces", question->pieces);
    put_throws("throws", question->throws, question->throw_count);
    put_board("board", &question->board);
    close_value();
}

yut_status finish_reading(yut_reader *reader, yut_status status) {
    if (status == YUT_ERROR_INPUT) {
        const yut_error *error = yut_reader_error(reader);
        open_object("error");
        put_number("line", (double)error->line);
        put_number("column", (double)error->column);
        PUT_SENTENCE("cause", yut_describe_error, error);
        close_value();
    }
    yut_reader_free(reader);
    return status == YUT_ERROR_INPUT || status == YUT_END ? YUT_OK : status;
}

bool take_numbers(const bytes *list, int *values, size_t room) {
    for (size_t i = 0; i < list->size && i < room; i++) values[i] = (unsigned char)list->at[i];
    return list->size <= room;
}

static bool pass_progress(void *context, const char *stage, double done) {
    (void)context;
    report_progress(stage, done);
    return true;
}

yut_options page_options(double max_memory) {
    yut_options options = YUT_OPTIONS_INIT;
    options.max_memory = (uint64_t)max_memory;
    options.progress = pass_progress;
    return options;
}
