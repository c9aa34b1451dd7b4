/* The contest's chances, against plain value iteration and against simulated games. */
#include "support/plain_odds.h"
#include "support/tables.h"

#include <math.h>
#include <string.h>

static void assert_matches_plain_solver(int pieces, double flat) {
    solved table = solve_table(pieces, flat, NULL);
    plain_odds plain = plain_solve(pieces, flat, 1e-8);
    for (size_t i = 0; i < plain.live.count; i += 1 + plain.live.count / 30000)
        assert_true(fabs(stored_chance(table.odds, plain.live.games[i]) - plain.wins[i]) < 2e-6);
    plain_odds_free(&plain);
    free_table(&table);
}

TEST(one_piece_matches_the_plain_solver_for_any_bias) {
    static const double FLATS[] = {1e-9, 0.05, 0.25, 0.5, 0.6, 0.9, 1 - 1e-9};
    for (size_t i = 0; i < sizeof FLATS / sizeof *FLATS; i++)
        assert_matches_plain_solver(1, FLATS[i]);
}

TEST(two_pieces_match_the_plain_solver) {
    assert_matches_plain_solver(2, 0.45);
}

VECTOR_TEST(every_kernel_and_thread_count_gives_the_same_bytes) {
    solved portable = solve_table(2, 0.6, &(yut_options){1, YUT_VECTORS_PORTABLE});
    solved table = solve_table(2, 0.6, &(yut_options){10 * (int)vectors, vectors});
    assert_true(memcmp(table.bytes, portable.bytes, table.size) == 0);
    free_table(&table);
    free_table(&portable);
}

/* The team that wins when both play best. */
static yut_team play_out(const yut_odds *odds, const plain_game *start, uint64_t seed) {
    yut_position *position = position_of(yut_rules_standard(), start);
    yut_team winner;
    for (uint64_t turn = 0; !yut_position_over(position, &winner); turn++) {
        yut_choice chosen;
        size_t count;
        assert_ok(yut_position_throw(
            position, yut_toss(yut_rules_standard(), YUT_DEFAULT_FLAT, seed, turn, NULL)));
        assert_ok(yut_odds_rank(odds, position, &chosen, 1, &count));
        assert_ok(yut_position_play(position, &chosen.move));
    }
    yut_position_free(position);
    return winner;
}

TEST(simulated_games_win_as_often_as_the_table_says_for_either_team) {
    enum { GAMES = 4000 };
    solved table = solve_table(2, YUT_DEFAULT_FLAT, NULL);
    const plain_game STARTS[] = {{{{3, YUT_WAITING}, {10, 12}}, 2, 0},
                                 {{{10, 12}, {3, YUT_WAITING}}, 2, 1}};
    assert_true(stored_chance(table.odds, STARTS[0]) == stored_chance(table.odds, STARTS[1]));
    for (int team = 0; team < 2; team++) {
        double expected = stored_chance(table.odds, STARTS[team]), wins = 0;
        for (uint64_t i = 0; i < GAMES; i++)
            wins += (int)play_out(table.odds, &STARTS[team], 2 * i + (uint64_t)team) == team;
        assert_true(fabs(wins / GAMES - expected) < 4 * sqrt(expected * (1 - expected) / GAMES));
    }
    free_table(&table);
}

TEST(arguments_out_of_range_are_refused) {
    const yut_rules *rules = yut_rules_standard();
    solved table = solve_table(1, 0.5, NULL);
    plain_game larger = plain_start(2);
    yut_position *position = position_of(yut_rules_standard(), &larger);
    yut_solver *solver;
    double win;
    assert_int_equal(yut_odds_win(table.odds, position, &win), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_solve(rules, 1, 1, NULL, table.bytes, table.size), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_solve(rules, 1, NAN, NULL, table.bytes, table.size), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_solve(rules, 2, 0.5, NULL, table.bytes, table.size), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_solver_new(rules, 4, 0.5, &(yut_options){.max_memory = 1 << 30}, &solver),
                     YUT_ERROR_MEMORY);
    assert_int_equal(yut_table_size(rules, 5), 0);
    yut_position_free(position);
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_piece_matches_the_plain_solver_for_any_bias),
        cmocka_unit_test(two_pieces_match_the_plain_solver),
        VECTOR_TESTS(every_kernel_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(simulated_games_win_as_often_as_the_table_says_for_either_team),
        cmocka_unit_test(arguments_out_of_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
