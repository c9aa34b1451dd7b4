#include "odds/source.h"
#include "rules/position.h"
#include "support/games.h"
#include "support/tables.h"

static yut_odds *estimator_for(const yut_rules *rules, int pieces, double flat) {
    yut_odds *estimator;
    assert_ok(yut_odds_estimator(rules, pieces, flat, &estimator));
    assert_false(yut_odds_exact(estimator));
    return estimator;
}

static double estimate(const char *rules, const char *text, double flat) {
    yut_position *position = parsed(yut_rules_named(rules), text);
    yut_odds *estimator = estimator_for(position->rules, position->pieces, flat);
    double win;
    assert_ok(yut_odds_win(estimator, position, &win));
    yut_odds_free(estimator);
    yut_position_free(position);
    return win;
}

typedef struct {
    double decisions, loss, error;
} tally;

static void compare(const yut_odds *table, const yut_odds *estimator, const yut_position *position,
                    tally *sum) {
    yut_choice guess, exact[YUT_MAX_MOVES], *same = exact;
    size_t count;
    assert_ok(yut_odds_rank(table, position, exact, YUT_MAX_MOVES, &count));
    assert_ok(yut_odds_rank(estimator, position, &guess, 1, &count));
    while (!yut_is_same_move(&same->move, &guess.move)) same++;
    sum->decisions++;
    sum->loss += exact->win - same->win;
    sum->error += fabs(exact->win - guess.win);
}

TEST(it_gives_little_away_under_both_named_rule_sets) {
    const yut_rules *const NAMED[] = {yut_rules_standard(), yut_rules_family()};
    for (uint64_t i = 0, seed = 1; i < 2; i++) {
        solved table = solve_rules(NAMED[i], 2, YUT_DEFAULT_FLAT, NULL);
        yut_odds *estimator = estimator_for(NAMED[i], 2, YUT_DEFAULT_FLAT);
        tally sum = {0};
        while (sum.decisions * THINNING < 150) {
            yut_game *game = random_game(NAMED[i], 2, 2, false, &seed);
            for (size_t at = 0; at < yut_game_length(game); at++)
                if (yut_position_moves(yut_game_position_after(game, at), NULL, 0) > 1)
                    compare(table.odds, estimator, yut_game_position_after(game, at), &sum);
            yut_game_free(game);
        }
        assert_true(sum.loss / sum.decisions < 1e-4 && sum.error / sum.decisions < 2e-3);
        yut_odds_free(estimator);
        free_table(&table);
    }
}

VECTOR_TEST(every_kernel_gives_the_same_numbers) {
    uint64_t seed = 2;
    for (size_t i = 0; released_rules(i); i++) {
        yut_estimator portable, fast;
        yut_game *game = random_game(released_rules(i), 2, 4, false, &seed);
        yut_estimator_init(&portable, released_rules(i), YUT_VECTORS_PORTABLE);
        yut_estimator_init(&fast, released_rules(i), vectors);
        for (size_t at = 0; at < yut_game_length(game); at++) {
            const yut_side *sides = yut_game_position_after(game, at)->sides;
            assert_true(yut_old_estimate(&portable, sides[0], sides[1]) ==
                        yut_old_estimate(&fast, sides[0], sides[1]));
        }
        yut_game_free(game);
    }
}

TEST(a_sure_result_is_exact) {
    assert_true(estimate("contest", "0,0,0,0/w,w,w,w", 0.6) == 1);
    assert_true(estimate("contest", "w,w,w,w/0,0,0,0", 0.6) > 0);
    assert_true(estimate("contest", "3,w,w,w/0,0,0,0;throw=do", 0.6) == 0);
    assert_true(estimate("family", "18,23,23/19,19,19;throw=yut,mo,gae", 0.6) == 1);
    assert_true(estimate("family", "w,w,w,f/3,8,w,w;throw=mo,mo,mo,mo,mo,mo,mo,mo,mo,do", 0.6) ==
                1);
}

TEST(a_sure_win_is_found_where_the_bank_must_wait_for_a_captures_throw) {
    assert_true(estimate("family", "19,16,16,1/22,14,17,18;throw=yut,yut,yut,mo", 0.6) == 1);
    assert_true(estimate("family,bonus=twice", "23,19,22,28/17,18,18,0;throw=yut,yut,mo", 0.6) ==
                1);
}

TEST(any_other_is_never_certain_for_any_sticks) {
    static const double FLATS[] = {0.01, 0.6, 0.99};
    for (size_t i = 0; i < sizeof FLATS / sizeof *FLATS; i++) {
        assert_true(estimate("family", "w,w,w,w/0,f,f,f", FLATS[i]) >= 1e-6);
        assert_true(estimate("family", "0,f,f,f/w,w,w,w", FLATS[i]) <= 1 - 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_little_away_under_both_named_rule_sets),
        VECTOR_TESTS(every_kernel_gives_the_same_numbers),
        cmocka_unit_test(a_sure_result_is_exact),
        cmocka_unit_test(a_sure_win_is_found_where_the_bank_must_wait_for_a_captures_throw),
        cmocka_unit_test(any_other_is_never_certain_for_any_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
