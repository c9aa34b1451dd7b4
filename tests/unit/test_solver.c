/* The general solver. The game has one solution, so a table that a plain step leaves as it is holds
 * that solution. */
#include "base/macros.h"
#include "base/random.h"
#include "odds/solve/iteration.h"
#include "rules/position.h"
#include "support/plain_odds.h"
#include "support/plain_turn.h"
#include "support/tables.h"
#include "support/tape.h"

#include <math.h>
#include <string.h>

static void assert_settled(const yut_odds *odds, plain_game game) {
    double plain = plain_turn(odds, game), stored = stored_chance(odds, game);
    if (fabs(plain - stored) > 4e-5)
        fail_msg("%s: %f, not %f", YUT_RULES_NAME(yut_odds_rules(odds)), stored, plain);
}

static void assert_one_piece_solved(const yut_rules *rules, double flat) {
    solved table = solve_rules(rules, 1, flat, NULL);
    for (int a = 0; a <= YUT_WAITING; a++)
        for (int b = 0; b <= YUT_WAITING; b++)
            if (a != b || a == YUT_WAITING)
                assert_settled(table.odds, (plain_game){{{(uint8_t)a}, {(uint8_t)b}}, 1});
    free_table(&table);
}

TEST(one_piece_is_solved_under_every_rule_set) {
    for (size_t i = 0; released_rules(i); i++) assert_one_piece_solved(released_rules(i), 0.6);
}

TEST(the_cap_on_the_bank_follows_the_sticks) {
    assert_one_piece_solved(yut_rules_family(), 0.05);
    assert_one_piece_solved(yut_rules_family(), 0.9);
}

static plain_game random_pair(uint64_t *seed) {
    for (;;) {
        plain_game game = {.pieces = 2};
        for (int team = 0; team < 2; team++) {
            game.at[team][0] = (uint8_t)yut_random_below(seed, YUT_FINISHED);
            int second = game.at[team][0] + yut_random_below(seed, 20);
            game.at[team][1] = (uint8_t)MIN(second, YUT_WAITING);
        }
        if (!memchr(game.at[1], game.at[0][0], 2) &&
            (game.at[0][1] == YUT_WAITING || !memchr(game.at[1], game.at[0][1], 2)))
            return game;
    }
}

TEST(two_pieces_are_solved_under_every_rule_set) {
    uint64_t seed = 5;
    for (size_t i = 0; released_rules(i); i++) {
        if (RULE_SET_STEP > 1 && released_rules(i) != yut_rules_family()) continue;
        solved table = solve_rules(released_rules(i), 2, 0.6, NULL);
        assert_settled(table.odds, plain_start(2));
        for (int sample = 0; sample < 15; sample++) assert_settled(table.odds, random_pair(&seed));
        free_table(&table);
    }
}

static double chance_after_a_throw(const yut_odds *odds, const yut_position *start) {
    double mean = 0;
    for (yut_throw kind = YUT_DO; yut_sticks_show(start->rules, kind); kind++) {
        yut_position next = yut_after_throw(start, kind);
        double win;
        assert_ok(yut_odds_win(odds, &next, &win));
        mean += win * yut_throw_chance(start->rules, kind, yut_odds_flat(odds));
    }
    return mean;
}

TEST(a_look_up_follows_a_bank_through_a_chain_of_captures) {
    if (RULE_SET_STEP > 1) skip();
    solved table = solve_rules(yut_rules_family(), 3, 0.6, NULL);
    for (int ahead = 4; ahead <= YUT_WAITING; ahead += 5) {
        plain_game game = {{{(uint8_t)ahead, YUT_WAITING, YUT_WAITING}, {1, 2, 3}}, 3};
        yut_position *start = position_of(yut_rules_family(), &game);
        assert_float_equal(chance_after_a_throw(table.odds, start), stored_chance(table.odds, game),
                           5e-5);
        yut_position_free(start);
    }
    free_table(&table);
}

static void assert_same_on(yut_vectors vectors, const yut_rules *rules, int pieces) {
    solved portable = solve_rules(rules, pieces, 0.6, &(yut_options){1, YUT_VECTORS_PORTABLE});
    solved table = solve_rules(rules, pieces, 0.6, &(yut_options){3, vectors});
    assert_true(memcmp(table.bytes, portable.bytes, table.size) == 0);
    free_table(&table);
    free_table(&portable);
}

VECTOR_TEST(every_kernel_and_thread_count_gives_the_same_bytes) {
    for (size_t i = 0; released_rules(i); i++) assert_same_on(vectors, released_rules(i), 1);
    if (RULE_SET_STEP == 1) assert_same_on(vectors, yut_rules_family(), 2);
}

/* The general sweep with the least cache, on values that another sweep has solved. */
static float residual_by_rows(const yut_rules *rules) {
    yut_header game = {rules, 2, 0.6, .last_change = 1};
    yut_iteration iteration;
    yut_work work;
    assert_ok(yut_work_init(&work, NULL, UINT64_MAX));
    assert_true(yut_iteration_init(&iteration, &work, &game));
    while (!game.solved) yut_iterate(&iteration, &work, &game);
    yut_rows_free(&iteration.rows, &work);
    assert_true(yut_rows_init(&iteration.rows, &work, &iteration.values, game.flat, 0));
    float residual = yut_rows_sweep(
        &iteration.rows, &(yut_sweep){&iteration.values, &work, MEASURE, "stage.verify", 0, 1});
    yut_iteration_free(&iteration, &work);
    return residual;
}

TEST(rows_agree_with_the_contests_strips_and_with_a_full_cache) {
    assert_true(residual_by_rows(yut_rules_standard()) < 5e-5);
    assert_true(residual_by_rows(yut_rules_family()) < 5e-5);
}

TEST(a_checkpoint_resumes_under_its_own_rules_alone) {
    const yut_rules *rules = yut_rules_family();
    solved table = {.size = (size_t)yut_table_size(rules, 2)};
    table.bytes = malloc(table.size);
    yut_solver *first, *second, *other;
    assert_ok(yut_solver_new(rules, 2, 0.6, NULL, &first));
    assert_ok(yut_solver_new(rules, 2, 0.6, NULL, &second));
    assert_ok(yut_solver_new(yut_rules_named("family,bank=off"), 2, 0.6, NULL, &other));
    assert_ok(yut_solver_step(first));
    assert_ok(yut_solver_step(first));
    assert_ok(yut_solver_write(first, write_tape, &(tape){table.bytes, 0, table.size}));
    assert_int_equal(yut_solver_resume(other, read_tape, &(tape){table.bytes, 0, table.size}),
                     YUT_ERROR_TABLE);
    yut_table_info info;
    assert_ok(yut_table_read_info(table.bytes, YUT_TABLE_HEADER_SIZE, &info));
    assert_true(info.rules == rules && info.pieces == 2 && info.flat == 0.6 && !info.solved);
    assert_ok(yut_solver_resume(second, read_tape, &(tape){table.bytes, 0, table.size}));
    while (yut_solver_step(second) == YUT_OK) continue;
    assert_ok(yut_solver_write(second, write_tape, &(tape){table.bytes, 0, table.size}));
    assert_ok(yut_odds_from_table(table.bytes, table.size, &table.odds));
    for (uint64_t sample = 0, seed = 6; sample < 10; sample++)
        assert_settled(table.odds, random_pair(&seed));
    yut_solver_free(first);
    yut_solver_free(second);
    yut_solver_free(other);
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_piece_is_solved_under_every_rule_set),
        cmocka_unit_test(the_cap_on_the_bank_follows_the_sticks),
        cmocka_unit_test(two_pieces_are_solved_under_every_rule_set),
        cmocka_unit_test(a_look_up_follows_a_bank_through_a_chain_of_captures),
        VECTOR_TESTS(every_kernel_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(rows_agree_with_the_contests_strips_and_with_a_full_cache),
        cmocka_unit_test(a_checkpoint_resumes_under_its_own_rules_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
