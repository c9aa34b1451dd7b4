#include "support/games.h"

static yut_history *read_record(const char *text, yut_record_header *header) {
    yut_reader *reader = text_reader(text);
    yut_history *history;
    assert_ok(yut_read_record(reader, header, &history));
    yut_reader_free(reader);
    return history;
}

static void assert_same_game(const yut_history *first, const yut_history *second) {
    assert_int_equal(yut_history_length(first), yut_history_length(second));
    for (size_t i = 0; i <= yut_history_length(first); i++)
        assert_true(
            yut_position_equal(yut_history_position(first, i), yut_history_position(second, i)));
}

/* The part of a game between two of its events. */
static yut_history *excerpt(const yut_history *whole, size_t first, size_t end) {
    yut_history *part;
    assert_ok(yut_history_new(yut_history_position(whole, first), &part));
    for (size_t i = first; i < end; i++) {
        const yut_event *event = yut_history_event(whole, i);
        assert_ok(event->is_move ? yut_history_play(part, &event->move)
                                 : yut_history_throw(part, event->move.thrown));
    }
    return part;
}

static void assert_round_trip(const yut_history *history, yut_record_header header) {
    static char text[1 << 16];
    yut_record_header read;
    assert_true(yut_write_record(text, sizeof text, &header, history) < sizeof text);
    yut_history *copy = read_record(text, &read);
    assert_same_game(history, copy);
    assert_true(read.flat == header.flat && read.has_seed && read.seed == header.seed);
    assert_memory_equal(read.players, header.players, sizeof read.players);
    yut_history_free(copy);
}

TEST(any_game_round_trips_from_any_position_to_any_other) {
    uint64_t seed = 2;
    const yut_rules *rules;
    for (size_t game = 0; (rules = sampled_rules(game / 12)); game++) {
        yut_history *whole = random_game(rules, 1 + (int)(game % 4), true, &seed);
        int length = (int)yut_history_length(whole), first = yut_random_below(&seed, length);
        yut_history *part = excerpt(
            whole, (size_t)first, (size_t)first + (size_t)yut_random_below(&seed, length - first));
        yut_record_header header = {
            yut_random_fraction(&seed), true, true, yut_random_next(&seed), {game % 7, game % 5}};
        assert_round_trip(whole, header);
        assert_round_trip(part, header);
        yut_history_free(whole);
        yut_history_free(part);
    }
}

TEST(a_record_is_read_as_people_type_it) {
    static const char *const TYPED[] = {
        "\ufeff# 설날\r\n규칙 : 가족\r\n\r\nA팀: 윷개 대기-4 4→6\r\nB: 걸 w - 3 # 저런\r\n",
        "RULES:family\na: yut, gae, w->4, 4-6/Gae\nb:geol w-3",
        "rules: family\nA: 윷 개\nA: w-윷 윷-뒷도\nB: Gul w-3\nA:\n"};
    yut_record_header header;
    yut_history *clean = read_record("rules: family\nA: Yut Gae w-4 4-6\nB: Gul w-3\n", &header);
    assert_int_equal(yut_history_length(clean), 6);
    for (size_t i = 0; i < sizeof TYPED / sizeof *TYPED; i++) {
        yut_history *typed = read_record(TYPED[i], &header);
        assert_same_game(clean, typed);
        yut_history_free(typed);
    }
    yut_history_free(clean);
}

static void assert_refused(const char *text, uint64_t line, const char *cause) {
    yut_reader *reader = text_reader(text);
    yut_record_header header;
    yut_history *history;
    char said[512];
    assert_int_equal(yut_read_record(reader, &header, &history), YUT_ERROR_INPUT);
    yut_describe_error(said, sizeof said, YUT_ENGLISH, yut_reader_error(reader));
    if (!strstr(said, cause)) fail_msg("%s", said);
    assert_int_equal(yut_reader_error(reader)->line, line);
    assert_null(history);
    yut_reader_free(reader);
}

TEST(a_bad_record_is_refused_with_its_line_its_cause_and_the_legal_moves) {
    assert_refused("A: Gae w-2\nB: Gul w-4", 2, "takes that piece there. The legal moves are w-3");
    assert_refused("A: Gae 1-3", 1, "no piece to move from there. The legal moves are w-2");
    assert_refused("rules: family\nA: Yut w-4", 2, "a throw is owed");
    assert_refused("A: Yut Gae", 1, "rules: family");
    assert_refused("A: Do w-1 Do", 1, "turn is over");
    assert_refused("A: Do w-1\nB: Do w-1\nA: Gae", 3, "owed another throw");
    assert_refused("rules: family\nposition: 28,3/w,w\nA: Yut Gae 28-f", 3, "28-f/Gae");
    assert_refused("position: 0/3\nA: Do 0-f\nB: Do", 3, "after the end");
    assert_refused("version: 2", 1, "version 1");
    assert_refused("A: Do w-1\npieces: 2", 2, "after the first turn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_round_trips_from_any_position_to_any_other),
        cmocka_unit_test(a_record_is_read_as_people_type_it),
        cmocka_unit_test(a_bad_record_is_refused_with_its_line_its_cause_and_the_legal_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
