#include "support/testing.h"

#include <math.h>

enum { GAMES = 20000 };

/* A random game through the public functions. */
static yut_team play_plainly(const yut_position *start, uint64_t seed) {
    yut_position *at;
    yut_team winner;
    uint64_t choices = ~seed;
    assert_ok(yut_position_copy(start, &at));
    for (uint64_t step = 0; !yut_position_over(at, &winner); step++) {
        yut_move moves[YUT_MAX_MOVES];
        size_t count = yut_position_moves(at, moves, YUT_MAX_MOVES);
        yut_throw thrown = yut_toss(yut_position_rules(at), 0.6, seed, step, NULL);
        assert_ok(count ? yut_position_play(at, &moves[yut_random_below(&choices, (int)count)])
                        : yut_position_throw(at, thrown));
    }
    yut_position_free(at);
    return winner;
}

static yut_position *uneven_position(const yut_rules *rules) {
    yut_position *position;
    assert_ok(yut_position_new(rules, 2, &position));
    assert_ok(yut_position_set(position, (int[]){5, 10}, (int[]){3, YUT_WAITING}, YUT_TEAM_B));
    return position;
}

TEST(playouts_win_as_often_as_plain_random_games) {
    for (size_t i = 0; sampled_rules(i); i += 5) {
        yut_position *position = uneven_position(sampled_rules(i));
        uint64_t wins[YUT_MAX_TEAMS], again[YUT_MAX_TEAMS], plain = 0;
        assert_ok(yut_playouts(position, 0.6, GAMES, i, NULL, wins));
        assert_ok(yut_playouts(position, 0.6, GAMES, i, NULL, again));
        for (uint64_t game = 0; game < GAMES; game++)
            plain += play_plainly(position, game) == YUT_TEAM_A;
        assert_memory_equal(wins, again, sizeof wins);
        assert_int_equal(wins[YUT_TEAM_A] + wins[YUT_TEAM_B], GAMES);
        assert_true(fabs((double)wins[YUT_TEAM_A] - (double)plain) < 0.02 * GAMES);
        yut_position_free(position);
    }
}

TEST(playouts_end_whatever_the_sticks_and_can_be_cancelled) {
    yut_position *position = uneven_position(yut_rules_family());
    yut_options options = YUT_OPTIONS_INIT;
    uint64_t wins[YUT_MAX_TEAMS];
    assert_ok(yut_playouts(position, 1e-12, 10, 0, NULL, wins));
    assert_int_equal(wins[YUT_TEAM_B], 10);
    assert_int_equal(yut_playouts(position, 1, 10, 0, NULL, wins), YUT_ERROR_ARGUMENT);
    options.progress = count_down;
    options.context = &(int){1};
    assert_int_equal(yut_playouts(position, 0.6, GAMES, 0, &options, wins), YUT_ERROR_CANCELLED);
    yut_position_free(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playouts_win_as_often_as_plain_random_games),
        cmocka_unit_test(playouts_end_whatever_the_sticks_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
