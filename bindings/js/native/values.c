#include "values.h"

_Static_assert(sizeof(yut_throw) == sizeof(int), "lists of throws are read in place");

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

void put_team(const char *key, yut_team team) {
    put_name(key, team == YUT_TEAM_A ? "A" : "B");
}

void put_throw(const char *key, yut_throw thrown) {
    put_name(key, yut_throw_name(YUT_ENGLISH, thrown));
}

void put_throws(const char *key, const yut_throw *throws, size_t count) {
    open_list(key);
    for (size_t i = 0; i < count; i++) put_throw(NULL, throws[i]);
    close_value();
}

void put_squares(const yut_board *board) {
    put_numbers("a", board->squares[YUT_TEAM_A], (size_t)board->count[YUT_TEAM_A]);
    put_numbers("b", board->squares[YUT_TEAM_B], (size_t)board->count[YUT_TEAM_B]);
}

static void put_place(const char *key, int place) {
    if (place < YUT_SQUARES)
        put_number(key, place);
    else
        put_name(key, place == YUT_WAITING ? "w" : "f");
}

static void put_places(const char *key, const yut_position *position, yut_team team) {
    open_list(key);
    for (int place = 0; place <= YUT_FINISHED; place++)
        for (int n = yut_position_count(position, team, place); n > 0; n--) put_place(NULL, place);
    close_value();
}

void put_position(const char *key, const yut_position *position) {
    static const yut_throw AS_THROWN[] = {YUT_YUT, YUT_MO, YUT_DO, YUT_GAE, YUT_GUL, YUT_BACKDO};
    yut_team winner;
    open_object(key);
    put_name("rules", yut_rules_name(yut_position_rules(position)));
    put_places("a", position, YUT_TEAM_A);
    put_places("b", position, YUT_TEAM_B);
    put_team("turn", yut_position_turn(position));
    open_list("bank");
    for (size_t i = 0; i < sizeof AS_THROWN / sizeof *AS_THROWN; i++)
        for (int n = yut_position_banked(position, AS_THROWN[i]); n > 0; n--)
            put_throw(NULL, AS_THROWN[i]);
    close_value();
    put_number("owed", yut_position_owed(position));
    put_flag("throwDue", yut_position_throw_due(position));
    if (yut_position_over(position, &winner)) put_team("winner", winner);
    close_value();
}

static const char *what_follows(unsigned flags) {
    if (flags & YUT_MOVE_WINS) return "won";
    if (flags & YUT_MOVE_THROWS_AGAIN) return "throw";
    return flags & YUT_MOVE_MOVES_AGAIN ? "move" : "other";
}

void put_move(const char *key, const yut_position *position, const yut_move *move) {
    int route[LONGEST_MOVE];
    char notation[sizeof "28-28/Backdo"];
    size_t steps = yut_move_route(yut_position_rules(position), move, route, LONGEST_MOVE);
    yut_write_move(notation, sizeof notation, position, move);
    open_object(key);
    put_team("team", move->team);
    put_throw("throw", move->thrown);
    put_place("origin", move->from);
    put_place("destination", move->to);
    put_number("carried", move->carried);
    put_number("joined", move->joined);
    put_number("captured", move->captured);
    put_name("next", what_follows(move->flags));
    put_text("notation", notation);
    open_list("route");
    for (size_t i = 0; i < steps; i++) put_place(NULL, route[i]);
    close_value();
    close_value();
}

yut_status put_plan(const yut_position *start, const yut_plan *plan) {
    yut_position *position;
    yut_status status = yut_position_copy(start, &position);
    open_list("moves");
    for (size_t i = 0; i < plan->move_count && !status; i++) {
        put_move(NULL, position, &plan->moves[i]);
        status = yut_position_play(position, &plan->moves[i]);
    }
    close_value();
    if (!status) put_position("after", position);
    yut_position_free(position);
    return status;
}

void put_history(const yut_history *history) {
    put_position("start", yut_history_position(history, 0));
    open_list("events");
    for (size_t i = 0; i < yut_history_length(history); i++) {
        const yut_event *event = yut_history_event(history, i);
        open_object(NULL);
        put_throw("throw", event->move.thrown);
        if (event->is_move) put_move("move", yut_history_position(history, i), &event->move);
        put_position("after", yut_history_position(history, i + 1));
        close_value();
    }
    close_value();
}

int take(numbers *in) {
    return in->taken < in->size ? in->at[in->taken++] : 0;
}

yut_move take_move(numbers *in) {
    yut_move move = {.thrown = (yut_throw)take(in)};
    move.from = take(in);
    move.to = take(in);
    return move;
}

const int *take_list(numbers *in, size_t *count) {
    size_t stated = (size_t)take(in), left = in->size - in->taken;
    *count = stated < left ? stated : left;
    in->taken += *count;
    return in->at + in->taken - *count;
}

yut_status take_position(numbers *in, yut_position **position) {
    const yut_rules *rules = yut_rules_at((size_t)take(in));
    yut_team turn = (yut_team)take(in);
    int owed = take(in);
    size_t pieces, others, held;
    const int *a = take_list(in, &pieces), *b = take_list(in, &others);
    const yut_throw *bank = (const yut_throw *)take_list(in, &held);
    *position = NULL;
    if (!rules || pieces != others) return YUT_ERROR_ARGUMENT;
    yut_status status = yut_position_new(rules, (int)pieces, position);
    if (!status) status = yut_position_set(*position, a, b, turn);
    if (status || (!held && yut_position_over(*position, NULL))) return status;
    return yut_position_set_bank(*position, bank, held, owed);
}

yut_status take_history(numbers *in, yut_history **history) {
    yut_position *start;
    yut_status status = take_position(in, &start);
    *history = NULL;
    if (!status) status = yut_history_new(start, history);
    yut_position_free(start);
    while (!status && in->taken < in->size) {
        bool is_move = take(in);
        yut_move move = is_move ? take_move(in) : (yut_move){.thrown = (yut_throw)take(in)};
        status =
            is_move ? yut_history_play(*history, &move) : yut_history_throw(*history, move.thrown);
    }
    return status;
}

static bool pass_progress(void *context, const char *stage, double done) {
    (void)context;
    return report_progress(stage, done);
}

yut_options options_with(double max_memory) {
    yut_options options = YUT_OPTIONS_INIT;
    options.max_memory = (uint64_t)max_memory;
    options.progress = pass_progress;
    return options;
}
