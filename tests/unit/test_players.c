/* Analysis, levels and matches. */
#include "support/games.h"
#include "support/tables.h"

#include <math.h>

static solved table;

static int solve_once(void **unused __attribute__((unused))) {
    table = solve_rules(yut_rules_family(), 2, YUT_DEFAULT_FLAT, NULL);
    return 0;
}

static int free_once(void **unused __attribute__((unused))) {
    free_table(&table);
    return 0;
}

static double chance_of_a(const yut_position *position) {
    double win;
    assert_ok(yut_odds_win(table.odds, position, &win));
    return yut_position_turn(position) == YUT_TEAM_A ? win : 1 - win;
}

/* How much better the throw was for A than the average of those that might have come. */
static double luck_of(const yut_position *before, yut_throw thrown) {
    double luck = 0;
    for (yut_throw kind = YUT_DO; kind <= YUT_BACKDO; kind++) {
        yut_position *after;
        assert_ok(yut_position_copy(before, &after));
        assert_ok(yut_position_throw(after, kind));
        luck += chance_of_a(after) *
                ((kind == thrown) - yut_throw_chance(yut_rules_family(), kind, YUT_DEFAULT_FLAT));
        yut_position_free(after);
    }
    return luck;
}

TEST(luck_is_what_the_throws_gave_and_adds_up_with_the_losses) {
    for (uint64_t round = 0, seed = 3; round < 10; round++) {
        yut_game *game = random_game(yut_rules_family(), 2, 2, false, &seed);
        yut_analysis *analysis;
        double luck = 0;
        for (size_t i = 0; i < yut_game_length(game); i++)
            if (!yut_game_event(game, i)->is_move)
                luck +=
                    luck_of(yut_game_position_after(game, i), yut_game_event(game, i)->move.thrown);
        assert_ok(yut_analyse(table.odds, game, NULL, &analysis));
        const yut_summary *a = yut_analysis_summary(analysis, YUT_TEAM_A);
        assert_true(fabs(a->luck - luck) < 5e-4);
        assert_true(fabs(a->start + luck - a->given_away + a->received -
                         chance_of_a(yut_game_position(game))) < 5e-4);
        assert_true(fabs(a->received - yut_analysis_summary(analysis, YUT_TEAM_B)->given_away) <
                    1e-12);
        yut_analysis_free(analysis);
        yut_game_free(game);
    }
}

TEST(an_analysis_can_be_cancelled) {
    yut_game *game = random_game(yut_rules_family(), 2, 2, false, &(uint64_t){3});
    yut_options options = YUT_OPTIONS_INIT;
    yut_analysis *analysis;
    options.progress = count_down;
    options.context = &(int){2};
    assert_int_equal(yut_analyse(table.odds, game, &options, &analysis), YUT_ERROR_CANCELLED);
    assert_null(analysis);
    yut_game_free(game);
}

TEST(no_level_passes_up_a_win_in_sight) {
    yut_position *position = parsed(yut_rules_family(), "23,23/19,19;throw=yut,mo,do"), *after;
    for (uint64_t seed = 0; seed < 60; seed++) {
        yut_move move;
        assert_ok(yut_choose(table.odds, position, YUT_PLAYER_EASY + seed % 4, seed, &move));
        assert_ok(yut_position_copy(position, &after));
        assert_ok(yut_position_play(after, &move));
        assert_true(chance_of_a(after) == 1);
        yut_position_free(after);
    }
    yut_position_free(position);
}

static yut_standing against_best(yut_player player, int threads) {
    yut_match *match;
    yut_match_setup setup = {{player, YUT_PLAYER_BEST}, 60, 7};
    assert_ok(yut_play_match(table.odds, &setup, &(yut_options){threads}, &match));
    yut_standing standing = *yut_match_standing(match, 0);
    assert_int_equal(standing.wins + yut_match_standing(match, 1)->wins, setup.games);
    assert_true(yut_match_standing(match, 1)->given_away == 0);
    yut_match_free(match);
    return standing;
}

TEST(each_level_is_stronger_than_the_last) {
    double weaker = against_best(YUT_PLAYER_RANDOM, 0).adjusted;
    for (yut_player level = YUT_PLAYER_EASY; level <= YUT_PLAYER_BEST; level++) {
        double share = against_best(level, 0).adjusted;
        assert_true(share > weaker);
        weaker = share;
    }
    assert_true(weaker == 0.5);
}

static yut_standing first_standing(const yut_odds *odds, yut_match_setup setup) {
    yut_match *match;
    assert_ok(yut_play_match(odds, &setup, NULL, &match));
    yut_standing standing = *yut_match_standing(match, 0);
    yut_match_free(match);
    return standing;
}

TEST(the_margin_of_a_short_match_covers_the_truth) {
    enum { TRIALS = 60 / THINNING };
    yut_match_setup setup = {{YUT_PLAYER_HARD, YUT_PLAYER_BEST}, 600 / THINNING};
    double truth = first_standing(table.odds, setup).adjusted;
    for (setup.games = 1; setup.games <= 8; setup.games *= 2) {
        int covered = 0;
        for (setup.seed = 1; setup.seed <= TRIALS; setup.seed++) {
            yut_standing standing = first_standing(table.odds, setup);
            covered += fabs(standing.adjusted - truth) <= standing.margin;
        }
        assert_true(covered >= 0.9 * TRIALS);
    }
}

TEST(a_share_is_never_below_nothing) {
    yut_match_setup setup = {{YUT_PLAYER_RANDOM, YUT_PLAYER_BEST}, 2};
    double least = 1;
    for (setup.seed = 0; setup.seed < 20; setup.seed++)
        least = fmin(least, first_standing(table.odds, setup).adjusted);
    assert_true(least == 0);
}

/* Neither player asks the chances, so both matches have the same games. */
TEST(an_estimated_share_agrees_with_the_exact_one) {
    yut_match_setup setup = {{YUT_PLAYER_CAPTURE, YUT_PLAYER_RANDOM}, 30 / THINNING, 5};
    yut_odds *estimator;
    assert_ok(yut_odds_estimator(yut_rules_family(), 2, YUT_DEFAULT_FLAT, &estimator));
    yut_standing exact = first_standing(table.odds, setup),
                 estimated = first_standing(estimator, setup);
    assert_int_equal(exact.wins, estimated.wins);
    assert_true(fabs(exact.adjusted - estimated.adjusted) < exact.margin);
    yut_odds_free(estimator);
}

TEST(random_and_capture_need_no_chances) {
    yut_position *position = parsed(yut_rules_family(), "1,w/3,w/9,w;throw=gae");
    yut_move move;
    assert_ok(yut_choose(NULL, position, YUT_PLAYER_CAPTURE, 1, &move));
    assert_int_equal(move.captured, 1);
    assert_ok(yut_choose(NULL, position, YUT_PLAYER_RANDOM, 1, &move));
    yut_position_free(position);
}

TEST(a_match_is_the_same_on_any_thread_count) {
    yut_standing alone = against_best(YUT_PLAYER_EASY, 1), many = against_best(YUT_PLAYER_EASY, 5);
    assert_true(alone.wins == many.wins && alone.decisions == many.decisions);
    assert_true(alone.adjusted == many.adjusted && alone.margin == many.margin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(luck_is_what_the_throws_gave_and_adds_up_with_the_losses),
        cmocka_unit_test(an_analysis_can_be_cancelled),
        cmocka_unit_test(no_level_passes_up_a_win_in_sight),
        cmocka_unit_test(each_level_is_stronger_than_the_last),
        cmocka_unit_test(the_margin_of_a_short_match_covers_the_truth),
        cmocka_unit_test(a_share_is_never_below_nothing),
        cmocka_unit_test(an_estimated_share_agrees_with_the_exact_one),
        cmocka_unit_test(random_and_capture_need_no_chances),
        cmocka_unit_test(a_match_is_the_same_on_any_thread_count),
    };
    return cmocka_run_group_tests(tests, solve_once, free_once);
}
