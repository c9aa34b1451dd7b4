#include "base/random.h"
#include "rules/formations.h"
#include "support/plain_odds.h"
#include "support/testing.h"

#include <math.h>

enum { W = YUT_WAITING, F = YUT_FINISHED, ROOM = 8 };
#define RULES yut_rules_standard()

static int destination(int from, yut_throw thrown) {
    int place = -1;
    assert_int_equal(yut_destinations(RULES, from, thrown, &place, 1), 1);
    return place;
}

TEST(routes_depend_on_where_a_move_starts) {
    assert_int_equal(destination(W, YUT_MO), 5);
    assert_int_equal(destination(4, YUT_GAE), 6);
    assert_int_equal(destination(5, YUT_GUL), 22);
    assert_int_equal(destination(5, YUT_YUT), 23);
    assert_int_equal(destination(10, YUT_GUL), 22);
    assert_int_equal(destination(10, YUT_YUT), 27);
    assert_int_equal(destination(22, YUT_DO), 27);
    assert_int_equal(destination(24, YUT_GAE), 16);
    assert_int_equal(destination(15, YUT_MO), 0);
    assert_int_equal(destination(28, YUT_DO), 0);
    assert_int_equal(destination(0, YUT_DO), F);
    assert_int_equal(yut_destinations(RULES, F, YUT_DO, NULL, 0), 0);
}

TEST(every_route_agrees_with_the_plain_rules_and_runs_in_travel_order) {
    const uint8_t *rank = yut_travel_index;
    for (int i = 0; i < ALL_PLACES; i++) assert_int_equal(rank[yut_in_travel_order[i]], i);
    for (int from = 0; from < F; from++) {
        for (yut_throw thrown = YUT_DO; thrown <= YUT_MO; thrown++) {
            assert_int_equal(destination(from, thrown),
                             plain_destination(from, plain_steps(thrown)));
            assert_true(rank[destination(from, thrown)] > rank[from]);
        }
    }
}

TEST(throws_have_binomial_chances) {
    static const double EXPECTED[] = {0.1536, 0.3456, 0.3456, 0.1296, 0.0256};
    for (yut_throw thrown = YUT_DO; thrown <= YUT_MO; thrown++)
        assert_true(fabs(yut_throw_chance(RULES, thrown, 0.6) - EXPECTED[thrown]) < 1e-12);
}

static yut_move only_move(plain_game game, yut_throw thrown) {
    yut_position *position = position_of(yut_rules_standard(), &game);
    yut_move move;
    assert_ok(yut_position_throw(position, thrown));
    assert_int_equal(yut_position_moves(position, &move, 1), 1);
    yut_position_free(position);
    return move;
}

TEST(a_stack_moves_and_is_captured_whole) {
    yut_move move = only_move((plain_game){{{3, 3}, {5, 5}}, 2, 0}, YUT_GAE);
    assert_int_equal(move.carried, 2);
    assert_int_equal(move.captured, 2);
    assert_int_equal(move.flags, YUT_MOVE_THROWS_AGAIN);
}

TEST(waiting_pieces_enter_one_at_a_time) {
    yut_move move = only_move((plain_game){{{W, W}, {W, W}}, 2, 0}, YUT_DO);
    assert_int_equal(move.carried, 1);
    assert_int_equal(move.flags, 0);
}

TEST(finished_pieces_are_not_captured_and_a_win_earns_no_throw) {
    yut_move move = only_move((plain_game){{{0, F}, {7, F}}, 2, 0}, YUT_MO);
    assert_int_equal(move.captured, 0);
    assert_int_equal(move.flags, YUT_MOVE_WINS);
}

TEST(calls_out_of_order_are_refused) {
    yut_position *position;
    yut_move enter = {.thrown = YUT_DO, .from = W, .to = 1},
             too_far = {.thrown = YUT_DO, .from = W, .to = 2};
    assert_int_equal(yut_position_new(RULES, 5, &position), YUT_ERROR_ARGUMENT);
    assert_ok(yut_position_new(RULES, 1, &position));
    assert_int_equal(yut_position_play(position, &enter), YUT_ERROR_ILLEGAL);
    assert_int_equal(yut_position_throw(position, (yut_throw)9), YUT_ERROR_ARGUMENT);
    assert_ok(yut_position_throw(position, YUT_DO));
    assert_int_equal(yut_position_throw(position, YUT_DO), YUT_ERROR_ILLEGAL);
    assert_int_equal(yut_position_play(position, &too_far), YUT_ERROR_ILLEGAL);
    assert_ok(yut_position_play(position, &enter));
    assert_int_equal(yut_position_set(position, (int[]){3}, (int[]){3}, YUT_TEAM_A),
                     YUT_ERROR_ILLEGAL);
    assert_int_equal(yut_position_set(position, (int[]){31}, (int[]){3}, YUT_TEAM_A),
                     YUT_ERROR_ARGUMENT);
    assert_ok(yut_position_set(position, (int[]){F}, (int[]){3}, YUT_TEAM_B));
    assert_int_equal(yut_position_throw(position, YUT_DO), YUT_ERROR_ILLEGAL);
    yut_position_free(position);
}

static void assert_same_game(const yut_position *position, const plain_game *game) {
    yut_position *expected = position_of(yut_rules_standard(), game);
    assert_int_equal(yut_position_turn(position), game->turn);
    for (int i = 0; i < 2 * BARE_PLACES; i++)
        assert_int_equal(yut_position_count(position, (yut_team)(i % 2), i / 2),
                         yut_position_count(expected, (yut_team)(i % 2), i / 2));
    int places[YUT_MAX_PIECES], listed[BARE_PLACES] = {0};
    for (size_t i = yut_position_places(position, game->turn, places); i--;) listed[places[i]]++;
    for (int place = 0; place < BARE_PLACES; place++)
        assert_int_equal(listed[place], yut_position_count(expected, game->turn, place));
    assert_int_equal(yut_position_places(position, YUT_TEAM_C, places), 0);
    yut_position_free(expected);
}

TEST(random_games_follow_the_plain_rules) {
    uint64_t seed = 1;
    for (int round = 0; round < 400; round++) {
        plain_game game = plain_start(1 + round % YUT_MAX_PIECES);
        yut_position *position = position_of(yut_rules_standard(), &game);
        yut_team winner;
        while (!yut_position_over(position, &winner)) {
            yut_move moves[ROOM];
            int slot = 0;
            assert_ok(yut_position_throw(position, (yut_throw)yut_random_below(&seed, YUT_MO + 1)));
            yut_move move =
                moves[yut_random_below(&seed, (int)yut_position_moves(position, moves, ROOM))];
            while (slot + 1 < game.pieces && game.at[game.turn][slot] != move.from) slot++;
            assert_true(plain_move(&game, slot, plain_steps(move.thrown)));
            assert_ok(yut_position_play(position, &move));
            assert_same_game(position, &game);
        }
        assert_true(plain_has_won(&game, (int)winner));
        yut_position_free(position);
    }
}

TEST(formations_are_numbered_without_gaps_and_moves_lower_the_number) {
    static const uint32_t COUNTS[] = {0, 31, 496, 5456, 46376};
    yut_work work;
    assert_ok(yut_work_init(&work, NULL, UINT64_MAX));
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        yut_formations formations;
        assert_true(yut_formations_init(&formations, &work, RULES, pieces));
        assert_int_equal(formations.count, COUNTS[pieces]);
        const yut_move_lists *lists = &formations.forward[YUT_GUL];
        for (uint32_t team = 0; team < formations.count; team++) {
            assert_int_equal(yut_formation_of(&formations.ranking, formations.sides[team], pieces),
                             team);
            for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++)
                assert_true(lists->moves[i].formation < team);
        }
        yut_formations_free(&formations, &work);
    }
    assert_int_equal(work.used, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_depend_on_where_a_move_starts),
        cmocka_unit_test(every_route_agrees_with_the_plain_rules_and_runs_in_travel_order),
        cmocka_unit_test(throws_have_binomial_chances),
        cmocka_unit_test(a_stack_moves_and_is_captured_whole),
        cmocka_unit_test(waiting_pieces_enter_one_at_a_time),
        cmocka_unit_test(finished_pieces_are_not_captured_and_a_win_earns_no_throw),
        cmocka_unit_test(calls_out_of_order_are_refused),
        cmocka_unit_test(random_games_follow_the_plain_rules),
        cmocka_unit_test(formations_are_numbered_without_gaps_and_moves_lower_the_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
