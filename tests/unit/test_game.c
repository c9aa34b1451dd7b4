/* The sticks, and a game with its header and undo. */
#include "support/games.h"

#include <math.h>

#define RULES yut_rules_standard()

TEST(tosses_follow_the_sticks) {
    enum { TOSSES = 100000 };
    double counts[YUT_MO + 1] = {0};
    for (uint64_t i = 0; i < TOSSES; i++) {
        unsigned sides;
        yut_throw thrown = yut_toss(RULES, 0.6, i % 100, i / 100, &sides);
        assert_int_equal(thrown, sides ? __builtin_popcount(sides) - 1 : YUT_MO);
        counts[thrown]++;
    }
    for (yut_throw thrown = YUT_DO; thrown <= YUT_MO; thrown++)
        assert_true(fabs(counts[thrown] / TOSSES - yut_throw_chance(RULES, thrown, 0.6)) < 0.006);
}

static yut_game *seeded_game(uint64_t seed) {
    yut_position *start = parsed(yut_rules_common(), "w,w/w,w");
    yut_game *game;
    assert_ok(yut_game_new(start, &(yut_game_header){0.6, .has_seed = true, .seed = seed}, &game));
    yut_position_free(start);
    return game;
}

TEST(an_undo_or_a_nak_changes_no_luck) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        yut_game *game = seeded_game(seed);
        yut_throw first, again;
        assert_ok(yut_game_toss(game, &first, NULL));
        assert_int_equal(first, yut_toss(yut_rules_common(), 0.6, seed, 0, NULL));
        assert_ok(yut_game_rewind(game, 0));
        assert_ok(yut_game_throw(game, YUT_NAK));
        assert_ok(yut_game_toss(game, &again, NULL));
        assert_int_equal(again, first);
        yut_game_free(game);
    }
}

TEST(a_copy_goes_its_own_way) {
    yut_game *game = random_game(yut_rules_common(), 3, 2, true, &(uint64_t){1}), *copy;
    assert_ok(yut_game_copy(game, &copy));
    assert_ok(yut_game_rewind(game, 0));
    assert_ok(yut_game_throw(game, YUT_NAK));
    assert_true(yut_position_over(yut_game_position(copy), NULL));
    assert_int_equal(yut_game_moves_among(game, 1), 0);
    yut_game_free(game);
    yut_game_free(copy);
}

TEST(bad_calls_leave_a_game_as_it_was) {
    yut_game *game = seeded_game(1);
    assert_int_equal(yut_game_play(game, &(yut_move){.from = YUT_WAITING, .to = 1}),
                     YUT_ERROR_ILLEGAL);
    assert_int_equal(yut_game_rewind(game, 1), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_game_set_header(game, &(yut_game_header){1}), YUT_ERROR_ARGUMENT);
    assert_true(yut_game_get_header(game)->has_seed);
    assert_ok(yut_game_set_header(game, &(yut_game_header){0.5}));
    assert_int_equal(yut_game_toss(game, NULL, NULL), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_game_length(game), 0);
    yut_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tosses_follow_the_sticks),
        cmocka_unit_test(an_undo_or_a_nak_changes_no_luck),
        cmocka_unit_test(a_copy_goes_its_own_way),
        cmocka_unit_test(bad_calls_leave_a_game_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
