/* The reason that a move is best. */
#include "support/games.h"
#include "support/tables.h"

static solved table;

static int solve_once(void **unused __attribute__((unused))) {
    table = solve_rules(yut_rules_family(), 2, YUT_DEFAULT_FLAT, NULL);
    return 0;
}

static int free_once(void **unused __attribute__((unused))) {
    free_table(&table);
    return 0;
}

static void assert_why(const char *text, yut_language language, const char *expected) {
    yut_position *position = parsed(yut_rules_family(), text);
    yut_why why;
    char said[512];
    assert_ok(yut_odds_why(table.odds, position, NULL, &why));
    yut_describe_why(said, sizeof said, language, NULL, &why);
    assert_string_equal(said, expected);
    yut_position_free(position);
}

TEST(a_danger_names_the_throws_and_their_chances) {
    assert_why(
        "7,9/6,f;throw=gae", YUT_ENGLISH,
        "After 7→9, Gul (35%) lets B capture 2 pieces. After 9→11, Do or Mo (14%) lets B capture a piece.");
    assert_why(
        "12,17/11,f;throw=gae", YUT_KOREAN,
        "12→14 뒤에는 걸(35%)이면 B 팀에게 말 한 동을 잡힐 수 있습니다. 17→19 뒤에는 도(12%)이면 B 팀에게 말 한 동을 잡힐 수 있습니다.");
}

TEST(a_capture_a_shorter_way_and_a_win_are_told) {
    assert_why("7,w/9,w;throw=gae", YUT_ENGLISH,
               "After 7→9, capturing has set B back 9 steps. After new→2, nothing is captured.");
    assert_why("3,w/1,w;throw=do", YUT_ENGLISH,
               "After new→1, capturing earns A another throw. After 3→4, it is B's turn.");
    assert_why("5,f/w,w;throw=do", YUT_ENGLISH,
               "After 5→20, A has 11 steps to go. After 5→6, it has 15.");
    assert_why("0,17/19,f;throw=yut,do", YUT_ENGLISH, "After 17→home, 0→home, A is sure to win.");
}

TEST(with_no_choice_there_is_nothing_to_say) {
    assert_why("w,w/w,w;throw=gae", YUT_ENGLISH, "");
    assert_why("w,w/w,w", YUT_ENGLISH, "");
}

static void assert_reason_holds(const yut_position *position, const yut_move *played,
                                size_t *kinds) {
    yut_why why;
    yut_choice best;
    size_t count;
    assert_ok(yut_odds_why(table.odds, position, played, &why));
    assert_ok(yut_odds_rank(table.odds, position, &best, 1, &count));
    kinds[why.kind]++;
    if (why.kind == YUT_WHY_NOTHING) return;
    assert_memory_equal(why.best.plan.moves, &best.move, sizeof best.move);
    assert_memory_equal(why.other.plan.moves, played, sizeof *played);
    assert_memory_not_equal(&best.move, played, sizeof *played);
    for (yut_language language = YUT_ENGLISH; language <= YUT_KOREAN; language++) {
        char said[1024];
        assert_true(yut_describe_why(said, sizeof said, language, NULL, &why) > 0);
        assert_true(!strstr(said, "why.") && !strchr(said, '{'));
    }
}

TEST(every_kind_of_reason_comes_up_in_random_games) {
    size_t kinds[YUT_WHY_THROW + 1] = {0};
    for (uint64_t round = 0, seed = 1; round < 40; round++) {
        yut_game *game = random_game(yut_rules_family(), 2, 2, false, &seed);
        for (size_t i = 0; i < yut_game_length(game); i++)
            if (yut_game_event(game, i)->is_move)
                assert_reason_holds(yut_game_position_after(game, i),
                                    &yut_game_event(game, i)->move, kinds);
        yut_game_free(game);
    }
    for (int kind = 0; kind <= YUT_WHY_THROW; kind++) assert_true(kinds[kind] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_danger_names_the_throws_and_their_chances),
        cmocka_unit_test(a_capture_a_shorter_way_and_a_win_are_told),
        cmocka_unit_test(with_no_choice_there_is_nothing_to_say),
        cmocka_unit_test(every_kind_of_reason_comes_up_in_random_games),
    };
    return cmocka_run_group_tests(tests, solve_once, free_once);
}
