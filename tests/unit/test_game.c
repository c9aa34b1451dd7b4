#include "support/tables.h"

#include <math.h>
#include <string.h>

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

/* A plays its worst move and B its best. */
static void play_badly(yut_game *game, const yut_odds *odds, uint64_t seed) {
    for (size_t turn; !yut_position_over(yut_game_position(game), NULL);) {
        yut_choice choices[YUT_MAX_PIECES];
        size_t count;
        yut_game_turns(game, &turn);
        assert_ok(yut_game_throw(game, yut_toss(RULES, 0.6, seed, turn, NULL)));
        assert_ok(yut_odds_rank(odds, yut_game_position(game), choices, YUT_MAX_PIECES, &count));
        assert_ok(
            yut_game_play(game, &choices[choices[0].move.team == YUT_TEAM_A ? count - 1 : 0].move));
    }
}

static void assert_costliest_first(const yut_game *game, const yut_review *review) {
    size_t count, as_costly = 0;
    const yut_turn *turns = yut_game_turns(game, &count);
    double last = 1;
    for (size_t i = 0; i < review->costly_count; i++) {
        const yut_turn *turn = &turns[review->costly[i]];
        assert_true(turn->best.win - turn->played.win <= last);
        last = turn->best.win - turn->played.win;
    }
    for (size_t i = 0; i < count; i++) as_costly += turns[i].best.win - turns[i].played.win > last;
    assert_true(as_costly <= review->costly_count);
}

TEST(a_review_accounts_for_the_whole_result) {
    solved table = solve_table(2, 0.6, NULL);
    size_t costly = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        yut_game *game;
        yut_review a, b;
        yut_team winner;
        assert_ok(yut_game_new(table.odds, &game));
        play_badly(game, table.odds, seed);
        assert_true(yut_position_over(yut_game_position(game), &winner));
        assert_ok(yut_game_review(game, YUT_TEAM_A, &a));
        assert_ok(yut_game_review(game, YUT_TEAM_B, &b));
        assert_true(a.end == (winner == YUT_TEAM_A) && b.end == 1 - a.end);
        assert_true(fabs(a.start + a.luck - a.given_away + a.received - a.end) < 1e-9);
        assert_true(fabs(a.luck + b.luck) < 1e-9 && b.received == a.given_away);
        assert_true(b.given_away == 0 && b.costly_count == 0);
        assert_costliest_first(game, &a);
        costly += a.costly_count;
        yut_game_free(game);
    }
    assert_true(costly > 100);
    free_table(&table);
}

TEST(rewinding_restores_the_position_before_a_throw) {
    solved table = solve_table(2, 0.6, NULL);
    yut_game *game;
    char before[64], after[64];
    size_t count;
    assert_ok(yut_game_new(table.odds, &game));
    assert_int_equal(yut_game_play(game, &(yut_move){.from = YUT_WAITING, .to = 1}),
                     YUT_ERROR_ILLEGAL);
    play_badly(game, table.odds, 1);
    yut_game_turns(game, &count);
    assert_null(yut_game_position_before(game, count));
    assert_int_equal(yut_game_rewind(game, count + 1), YUT_ERROR_ARGUMENT);
    yut_write_full_position(before, sizeof before, yut_game_position_before(game, 5));
    assert_ok(yut_game_rewind(game, 5));
    assert_ok(yut_game_throw(game, YUT_MO));
    assert_ok(yut_game_rewind(game, 5));
    yut_write_full_position(after, sizeof after, yut_game_position(game));
    assert_string_equal(before, after);
    assert_int_equal(yut_position_moves(yut_game_position(game), NULL, 0), 0);
    yut_game_free(game);
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tosses_follow_the_sticks),
        cmocka_unit_test(a_review_accounts_for_the_whole_result),
        cmocka_unit_test(rewinding_restores_the_position_before_a_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
