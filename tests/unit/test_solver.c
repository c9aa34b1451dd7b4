/* The solver, under any rules. The game has one solution, so a table that a plain step leaves as it
 * is holds that solution. */
#include "base/macros.h"
#include "base/random.h"
#include "odds/solve/rows.h"
#include "odds/solve/store.h"
#include "rules/position.h"
#include "support/plain_odds.h"
#include "support/plain_turn.h"
#include "support/tables.h"
#include "support/tape.h"

#include <math.h>
#include <string.h>

static void assert_settled(const yut_odds *odds, plain_game game) {
    double plain = plain_turn(odds, game), stored = stored_chance(odds, game);
    if (fabs(plain - stored) <= (game.pieces <= 2 ? 4e-5 : 1.5e-4)) return;
    const yut_rules *rules = yut_odds_rules(odds);
    char text[256];
    yut_write_full_position(text, sizeof text, position_of(rules, &game));
    fail_msg("%s, %s: %f, not %f", YUT_RULES_NAME(rules), text, stored, plain);
}

/* A place, with what a piece on it remembers. */
typedef struct {
    yut_memory at[YUT_FINISHED + YUT_MAX_MEMORIES];
    int count;
} place_list;

/* Every place where an unfinished piece can be. */
static place_list places_of(const yut_rules *rules) {
    place_list places = {0};
    places.count = (int)yut_rules_memories(rules, places.at, YUT_MAX_MEMORIES);
    for (int square = yut_rules_has(rules, YUT_RULE_FINISH); square <= YUT_WAITING; square++)
        places.at[places.count++] = (yut_memory){square, YUT_NO_MEMORY};
    return places;
}

/* False if the other team is there. */
static bool put_piece(plain_game *game, int team, int slot, yut_memory place) {
    game->at[team][slot] = (uint8_t)place.square;
    plain_remember(game, place.square, place.came_from);
    return place.square >= YUT_SQUARES || !memchr(game->at[!team], place.square, game->pieces);
}

static void assert_one_piece_solved(const yut_rules *rules, double flat) {
    solved table = solve_rules(rules, 1, flat, NULL);
    place_list places = places_of(rules);
    for (int a = 0; a < places.count; a++) {
        for (int b = 0; b < places.count; b++) {
            plain_game game = plain_start(1);
            if (put_piece(&game, 0, 0, places.at[a]) && put_piece(&game, 1, 0, places.at[b]))
                assert_settled(table.odds, game);
        }
    }
    free_table(&table);
}

TEST(one_piece_is_solved_under_each_value_of_each_key_and_their_mixes) {
    for (size_t i = 0; sampled_rules(i); i += THINNING)
        assert_one_piece_solved(sampled_rules(i), 0.6);
}

TEST(the_cap_on_the_bank_follows_the_sticks) {
    assert_one_piece_solved(yut_rules_common(), 0.05);
    assert_one_piece_solved(yut_rules_common(), 0.9);
}

/* Half of the pieces are where the rules differ most: off the board, and around the junctions. */
static yut_memory random_place(const place_list *places, uint64_t *seed) {
    static const uint8_t TELLING[] = {0, 1, 14, 15, 19, 21, 22, 26, YUT_WAITING};
    bool must_tell = yut_random_below(seed, 2);
    for (;;) {
        yut_memory place = places->at[yut_random_below(seed, places->count)];
        if (!must_tell || memchr(TELLING, place.square, sizeof TELLING)) return place;
    }
}

static int compare_places(const void *first, const void *second) {
    return memcmp(first, second, 1);
}

static plain_game random_game(const yut_rules *rules, int pieces, uint64_t *seed) {
    place_list places = places_of(rules);
    for (;;) {
        plain_game game = plain_start(pieces);
        bool is_legal = true;
        for (int i = 0; i < 2 * pieces; i++)
            is_legal &= put_piece(&game, i % 2, i / 2, random_place(&places, seed));
        for (int team = 0; team < 2; team++)
            qsort(game.at[team], (size_t)pieces, 1, compare_places);
        if (is_legal) return game;
    }
}

static void assert_sample_settled(const solved *table, int count) {
    int pieces = yut_odds_pieces(table->odds);
    uint64_t seed = yut_rules_id(yut_odds_rules(table->odds));
    plain_game last_piece_waits = plain_start(pieces);
    memset(last_piece_waits.at[0] + 1, YUT_FINISHED, (size_t)pieces - 1);
    assert_settled(table->odds, plain_start(pieces));
    assert_settled(table->odds, last_piece_waits);
    while (count--)
        assert_settled(table->odds, random_game(yut_odds_rules(table->odds), pieces, &seed));
}

TEST(two_pieces_are_solved_under_each_value_of_each_key_and_their_mixes) {
    for (size_t i = 0; sampled_rules(i); i++) {
        if (RULE_SET_STEP > 1 && sampled_rules(i) != yut_rules_common()) continue;
        solved table = solve_rules(sampled_rules(i), 2, 0.6, NULL);
        assert_sample_settled(&table, 15);
        free_table(&table);
    }
}

TEST(the_fast_sweep_alone_solves_the_contest_with_an_earlier_finish) {
    solved table =
        solve_rules(yut_rules_with(yut_rules_standard(), YUT_RULE_FINISH, 1), 2, 0.6, NULL);
    assert_sample_settled(&table, 30);
    free_table(&table);
}

/* How far a full sweep with the smallest cache would move a table's values. */
static float residual_by_rows(const solved *table) {
    tape blocks = {table->bytes, HEADER_BYTES, table->size};
    yut_header game;
    yut_values values;
    yut_rows rows;
    yut_work work;
    assert_ok(yut_work_init(&work, NULL, UINT64_MAX));
    assert_ok(yut_header_decode(table->bytes, table->size, &game));
    assert_true(yut_values_init(&values, &work, game.rules, game.pieces));
    assert_true(yut_rows_init(&rows, &work, &values, game.flat, 0));
    yut_values_read(&values, &work, &game, read_tape, &blocks);
    float residual =
        yut_rows_sweep(&rows, &(yut_sweep){&values, &work, MEASURE, "stage.verify", 0, 1});
    assert_ok(work.status);
    yut_rows_free(&rows, &work);
    yut_values_free(&values, &work);
    return residual;
}

TEST(the_full_sweep_agrees_with_the_fast_one_on_the_contest) {
    solved table = solve_table(2, 0.6, NULL);
    assert_true(residual_by_rows(&table) < 5e-5);
    free_table(&table);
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

static void assert_look_ups_follow_a_chain_of_captures(const yut_odds *odds) {
    for (int ahead = 4; ahead <= YUT_WAITING; ahead += 5) {
        plain_game game = {{{(uint8_t)ahead, YUT_WAITING, YUT_WAITING}, {1, 2, 3}}, 3};
        yut_position *start = position_of(yut_odds_rules(odds), &game);
        assert_float_equal(chance_after_a_throw(odds, start), stored_chance(odds, game), 5e-5);
        yut_position_free(start);
    }
}

/* Four pieces take these rules and run the same code, with a cache too small for all their rows. */
TEST(three_pieces_are_solved_with_every_later_key_changed) {
    if (RULE_SET_STEP > 1) skip();
    const char *name = "family,way=fixed,one=waiting,empty=held,finish=reach,nak=empties";
    solved table = solve_rules(yut_rules_named(name), 3, 0.6, NULL);
    assert_sample_settled(&table, 10);
    assert_look_ups_follow_a_chain_of_captures(table.odds);
    assert_true(residual_by_rows(&table) < 1.5e-4);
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
    for (size_t i = 0; sampled_rules(i); i += THINNING)
        assert_same_on(vectors, sampled_rules(i), 1);
    if (RULE_SET_STEP == 1) assert_same_on(vectors, yut_rules_common(), 2);
}

TEST(the_memory_promised_is_enough) {
    for (size_t i = 0; sampled_rules(i); i += THINNING) {
        for (int pieces = 1; pieces <= 2; pieces++) {
            yut_options options = {.max_memory =
                                       yut_solver_memory(sampled_rules(i), pieces, 0.6, NULL)};
            size_t size = (size_t)yut_table_size(sampled_rules(i), pieces);
            tape checkpoint = {malloc(size), 0, size};
            yut_solver *solver;
            assert_ok(yut_solver_new(sampled_rules(i), pieces, 0.6, &options, &solver));
            assert_ok(yut_solver_write(solver, write_tape, &checkpoint));
            assert_int_equal(checkpoint.at, size);
            yut_solver_free(solver);
            free(checkpoint.bytes);
        }
    }
}

static void assert_four_pieces_refused(const char *name, const char *reason) {
    const yut_rules *rules = yut_rules_named(name);
    yut_solver *solver;
    assert_null(yut_solver_refusal(rules, 3));
    assert_string_equal(yut_solver_refusal(rules, 4), reason);
    assert_ptr_not_equal(yut_message(YUT_KOREAN, reason), reason);
    assert_int_equal(yut_solver_memory(rules, 4, 0.6, NULL), 0);
    assert_int_equal(yut_solver_new(rules, 4, 0.6, NULL, &solver), YUT_ERROR_ARGUMENT);
}

TEST(four_pieces_are_refused_only_for_memories_or_multiplying_banks) {
    assert_four_pieces_refused("common", "refusal.memories");
    assert_four_pieces_refused("family,bank=off,one=returns", "refusal.memories");
    assert_four_pieces_refused("family,bonus=twice,way=fixed", "refusal.banks");
    assert_int_equal(yut_table_size(yut_rules_common(), 4), 0);
    /* Nothing ever stands on 0 here, so nothing remembers having come from 1. */
    assert_null(yut_solver_refusal(yut_rules_named("family,one=returns,finish=reach"), 4));
    assert_null(yut_solver_refusal(yut_rules_named("family,way=fixed,empty=held"), 4));
}

TEST(a_checkpoint_resumes_under_its_own_rules_alone) {
    const yut_rules *rules = yut_rules_common();
    solved table = {.size = (size_t)yut_table_size(rules, 2)};
    table.bytes = malloc(table.size);
    yut_solver *first, *second, *other;
    assert_ok(yut_solver_new(rules, 2, 0.6, NULL, &first));
    assert_ok(yut_solver_new(rules, 2, 0.6, NULL, &second));
    assert_ok(yut_solver_new(yut_rules_named("common,empty=lost"), 2, 0.6, NULL, &other));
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
    assert_sample_settled(&table, 10);
    yut_solver_free(first);
    yut_solver_free(second);
    yut_solver_free(other);
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_piece_is_solved_under_each_value_of_each_key_and_their_mixes),
        cmocka_unit_test(the_cap_on_the_bank_follows_the_sticks),
        cmocka_unit_test(two_pieces_are_solved_under_each_value_of_each_key_and_their_mixes),
        cmocka_unit_test(the_fast_sweep_alone_solves_the_contest_with_an_earlier_finish),
        cmocka_unit_test(the_full_sweep_agrees_with_the_fast_one_on_the_contest),
        cmocka_unit_test(three_pieces_are_solved_with_every_later_key_changed),
        VECTOR_TESTS(every_kernel_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(the_memory_promised_is_enough),
        cmocka_unit_test(four_pieces_are_refused_only_for_memories_or_multiplying_banks),
        cmocka_unit_test(a_checkpoint_resumes_under_its_own_rules_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
