/* Records: reading them as people write them, and saving without loss. */
#include "support/games.h"

static yut_game *read_record(const char *text) {
    yut_reader *reader = text_reader(text);
    yut_game *game;
    if (yut_read_record(reader, &game) != YUT_OK)
        fail_msg("%s: %s", text, yut_reader_error(reader)->id);
    yut_reader_free(reader);
    return game;
}

static yut_status apply(yut_status (*read)(yut_reader *, yut_game *), const char *text,
                        yut_game *game) {
    yut_reader *reader = text_reader(text);
    yut_status status = read(reader, game);
    yut_reader_free(reader);
    return status;
}

static void assert_same_game(const yut_game *first, const yut_game *second) {
    assert_int_equal(yut_game_length(first), yut_game_length(second));
    for (size_t i = 0; i <= yut_game_length(first); i++)
        assert_true(yut_position_equal(yut_game_position_after(first, i),
                                       yut_game_position_after(second, i)));
}

/* Checks that the record reads back as the same game, and returns it. */
static const char *saved(const yut_game *game) {
    static char text[1 << 18];
    assert_true(yut_write_record(text, sizeof text, game) < sizeof text);
    yut_game *copy = read_record(text);
    const yut_game_header *header = yut_game_get_header(game), *read = yut_game_get_header(copy);
    assert_same_game(game, copy);
    assert_true(read->flat == header->flat && read->seed == header->seed);
    assert_memory_equal(read->players, header->players,
                        (size_t)yut_position_teams(yut_game_position(game)) *
                            sizeof *read->players);
    yut_game_free(copy);
    return text;
}

/* The part of a game between two of its events. */
static yut_game *excerpt(const yut_game *whole, size_t first, size_t end) {
    yut_game *part;
    assert_ok(
        yut_game_new(yut_game_position_after(whole, first), yut_game_get_header(whole), &part));
    for (size_t i = first; i < end; i++) {
        const yut_event *event = yut_game_event(whole, i);
        assert_ok(event->is_move ? yut_game_play(part, &event->move)
                                 : yut_game_throw(part, event->move.thrown));
    }
    return part;
}

TEST(any_game_round_trips_from_any_position_to_any_other) {
    uint64_t seed = 2;
    const yut_rules *rules;
    for (size_t round = 0; (rules = sampled_rules(round / 12)); round += THINNING) {
        yut_game *whole =
            random_game(rules, 2 + (int)(round / 4 % 3), 1 + (int)(round % 4), true, &seed);
        yut_game_header header = {yut_random_fraction(&seed),
                                  true,
                                  true,
                                  yut_random_next(&seed),
                                  {round % 7, round % 5, 1, 2}};
        assert_ok(yut_game_set_header(whole, &header));
        int length = (int)yut_game_length(whole), first = yut_random_below(&seed, length);
        yut_game *part = excerpt(whole, (size_t)first,
                                 (size_t)first + (size_t)yut_random_below(&seed, length - first));
        yut_game *loaded = read_record(saved(whole));
        saved(part);
        assert_ok(yut_game_rewind(loaded, (size_t)first));
        saved(loaded);
        yut_game_free(whole);
        yut_game_free(part);
        yut_game_free(loaded);
    }
}

static const char *const TYPED[] = {
    "\ufeff# 설날\r\n규칙 : 가족\r\n\r\nA팀: 윷개 대기-4 4→6\r\nB: 걸 w - 3 # 저런\r\nA: 걸 6-9\r\n",
    "RULES:family\na: yut, gae, w->4, 4-6/Gae\nb:geol w-3\nTeam A: Gul 6-9\n",
    "rules: family\nA: 윷 개\nA: w-윷 윷-뒷도\nB: Gul w-3\nA:\nA Gul 6-9\n",
    "rules: Family rules\nA: Yut Gae new→4→6\nB: Gul\nA: Gul 6-9\n",
    "규칙: 가족 규칙\n말: 4개\nA 팀: 윷 개 새 말→4번 칸 4~6\nB 팀: 걸 출발-3\nA 팀: 걸 6～9\n",
    "날짜: 2026-02-17\n규칙: 가족\n이름: 엄마, 큰 아빠\n1. 엄마: 윷개 w-4/윷-6\n2) 큰 아빠 팀: 걸\n3.A: 걸 6-9\n",
    "\"names:\",\"Mum\",\"Mum Two\"\nrules: family\nmum: Yut Gae w-4-6\nMum Two: Gul\nMum: Gul 6-9,,\n"};

TEST(a_record_is_read_as_people_type_it_and_saved_as_it_was) {
    yut_game *clean = read_record("rules: family\nA: Yut Gae w-4 4-6\nB: Gul w-3\nA: Gul 6-9");
    assert_int_equal(yut_game_length(clean), 8);
    for (size_t i = 0; i < sizeof TYPED / sizeof *TYPED; i++) {
        yut_game *typed = read_record(TYPED[i]);
        assert_same_game(clean, typed);
        assert_string_equal(saved(typed), TYPED[i]);
        for (size_t events = 8; events-- > 0; saved(typed))
            assert_ok(yut_game_rewind(typed, events));
        yut_game_free(typed);
    }
    yut_game_free(clean);
}

TEST(a_forced_move_at_the_end_is_still_to_be_made) {
    yut_game *game = read_record("A: Gae\nB:\n");
    assert_int_equal(yut_game_length(game), 1);
    yut_game_free(game);
}

TEST(saving_changes_only_what_has_changed) {
    yut_game *game = read_record(
        "# 설날\n규칙: 가족\n선수: 사람, 초보 # 둘\n1. A: 윷개 w-4-6  # 좋다\n2. B: 걸 w-3\n");
    assert_ok(apply(yut_read_events, "도 6-7", game));
    assert_ok(
        yut_game_set_header(game, &(yut_game_header){0.6, true, true, 7, {0, YUT_PLAYER_HARD}}));
    assert_string_equal(
        saved(game),
        "# 설날\n규칙: 가족\nplayers: human, hard # 둘\nseed: 7\n1. A: 윷개 w-4-6  # 좋다\n2. B: 걸 w-3\nA: Do 6-7\n");
    assert_ok(yut_game_set_header(game, &(yut_game_header){0.6}));
    assert_ok(yut_game_rewind(game, 3));
    assert_string_equal(saved(game), "# 설날\n규칙: 가족\n# 둘\n1. A: 윷개 w-4  # 좋다\n");
    assert_ok(apply(yut_read_events, "4-6", game));
    assert_non_null(strstr(saved(game), "w-4-6  # 좋다\n"));
    assert_ok(yut_game_rewind(game, 3));
    assert_ok(apply(yut_read_events, "w-2", game));
    assert_non_null(strstr(saved(game), "w-4  # 좋다\nA: w-2\n"));
    yut_game_free(game);
}

TEST(names_are_checked_and_can_be_changed) {
    static const char *const BAD[] = {"Mum",       "a, b, c", "B, Dad", "Mum, mum",
                                      "seed, Dad", "C#, D",   "x:y, z", "\033[2J, z"};
    yut_game *game = read_record("names: Mum Dad\nMum: Do\nDad: Gae\n");
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_int_equal(apply(yut_read_names, BAD[i], game), YUT_ERROR_INPUT);
    assert_string_equal(yut_team_name(yut_game_names(game), YUT_TEAM_B), "Dad");
    assert_ok(apply(yut_read_names, "Dad, Aunt May", game));
    assert_string_equal(saved(game), "names: Dad, Aunt May\nA: Do\nB: Gae\n");
    yut_game_free(game);
}

TEST(typed_events_are_added_all_or_not_at_all) {
    yut_game *game = read_record("rules: common\nnames: x, y");
    assert_int_equal(apply(yut_read_events, "윷 개 w-4 4-7", game), YUT_ERROR_INPUT);
    assert_int_equal(yut_game_length(game), 0);
    assert_ok(apply(yut_read_events, "윷 개 w-4 4-6", game));
    assert_int_equal(yut_game_length(game), 4);
    assert_string_equal(yut_game_names(game)[1], "y");
    yut_game_free(game);
}

static bool continues(const char *later_text, const char *earlier_text) {
    yut_game *later = read_record(later_text), *earlier = read_record(earlier_text);
    bool found = yut_game_continues(later, earlier);
    yut_game_free(later);
    yut_game_free(earlier);
    return found;
}

TEST(a_game_continues_another_only_if_nothing_would_be_lost) {
    assert_true(continues("seed: 1\nA: Do w-1\nB: Gae", "A: 도"));
    assert_true(continues("A: Do # hm\nB: Gae", "A: Do # hm\n"));
    assert_false(continues("A: Do\nB: Gae", "A: Do # hm\n"));
    assert_false(continues("A: Do", "date: today\nA: Do"));
    assert_false(continues("A: Do", "A: Do w-1"));
    assert_false(continues("A: Gae", "A: Do"));
    assert_false(continues("A: Do", "pieces: 2\nA: Do"));
    assert_false(continues("seed: 2\nA: Do", "seed: 1\nA: Do"));
    assert_false(continues("A: Do", "names: x, y\nA: Do"));
}

TEST(a_game_stops_growing_while_its_record_can_still_be_read) {
    yut_game *game = read_record("rules: common");
    while (yut_game_throw(game, YUT_NAK) == YUT_OK) continue;
    assert_int_equal(yut_game_length(game), YUT_MAX_EVENTS);
    saved(game);
    yut_game_free(game);
}

static void assert_refused(const char *text, uint64_t line, const char *cause) {
    yut_reader *reader = text_reader(text);
    yut_game *game;
    char said[512];
    assert_int_equal(yut_read_record(reader, &game), YUT_ERROR_INPUT);
    yut_describe_error(said, sizeof said, YUT_ENGLISH, yut_reader_error(reader));
    if (!strstr(said, cause)) fail_msg("%s", said);
    assert_int_equal(yut_reader_error(reader)->line, line);
    assert_null(game);
    yut_reader_free(reader);
}

TEST(a_bad_record_is_refused_with_its_line_its_cause_and_the_legal_moves) {
    assert_refused("A: Gae w-2\nB: Gul w-4", 2, "takes that piece there. The legal moves are w-3");
    assert_refused("A: Gae 1-3", 1, "no piece to move from there. The legal moves are w-2");
    assert_refused("rules: family\nA: Yut w-4", 2, "a throw is owed");
    assert_refused("A: Yut Gae w-4 4-6", 1, "rules: common");
    assert_refused("A: Do w-1 Do", 1, "turn is over; B plays next");
    assert_refused("A: Do w-1\nB: Do w-1\nA: Gae", 3, "B is owed another throw");
    assert_refused("A: Do\nB: Gae\nA: Gul\nB: Do", 4, "Its legal moves are w-3 1-4");
    assert_refused("rules: family\nposition: 28,3/w,w\nA: Yut Gae 28-f", 3, "28-f/Gae");
    assert_refused("position: 0/3\nA: Do 0-f\nB: Do", 3, "after the end");
    assert_refused("position: 0/3\nrules: family,finish=reach\nA: Do", 1, "has finished");
    assert_refused("version: 2", 1, "version 1");
    assert_refused("A: Do w-1\npieces: 2", 2, "after the first turn");
    assert_refused("A: Do\nB: Gae\nC: Do", 3, "teams: 3");
    assert_refused("teams: 3\nnames: x, y", 2, "the game has 3");
    assert_refused("names: x, y, z\nx: Do\nz: Gae", 3, "it is y's turn");
}

TEST(one_move_is_read_as_in_a_record) {
    static const char *const SPELLINGS[] = {"w-4", "w->4", "w-4/윷", "새 말 → 4",
                                            "w - 4 / yut captures"};
    yut_position *position = parsed(yut_rules_common(), "w/4;throw=yut,do");
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        yut_reader *reader = text_reader(SPELLINGS[i]);
        yut_move move;
        assert_ok(yut_read_move(reader, position, &move));
        assert_true(move.thrown == YUT_YUT && move.captured == 1);
        yut_reader_free(reader);
    }
    yut_position_free(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_round_trips_from_any_position_to_any_other),
        cmocka_unit_test(a_record_is_read_as_people_type_it_and_saved_as_it_was),
        cmocka_unit_test(a_forced_move_at_the_end_is_still_to_be_made),
        cmocka_unit_test(saving_changes_only_what_has_changed),
        cmocka_unit_test(names_are_checked_and_can_be_changed),
        cmocka_unit_test(typed_events_are_added_all_or_not_at_all),
        cmocka_unit_test(a_game_continues_another_only_if_nothing_would_be_lost),
        cmocka_unit_test(a_game_stops_growing_while_its_record_can_still_be_read),
        cmocka_unit_test(a_bad_record_is_refused_with_its_line_its_cause_and_the_legal_moves),
        cmocka_unit_test(one_move_is_read_as_in_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
