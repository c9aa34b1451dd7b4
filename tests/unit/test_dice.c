#include "base/random.h"
#include "support/plain_dice.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static size_t digits_of(const char *text, int *values) {
    for (size_t i = 0; text[i]; i++) values[i] = text[i] - '0';
    return strlen(text);
}

static yut_dice_play best_for(int pieces, const char *text) {
    int rolls[YUT_DICE_MAX_ROLLS];
    size_t count = digits_of(text, rolls);
    yut_dice_play best;
    assert_ok(yut_dice_solve(pieces, rolls, count, NULL, &best));
    assert_true(plain_dice_replays(pieces, rolls, count, &best));
    return best;
}

static yut_dice_play follow(const char *roll_text, const char *plan_text) {
    int rolls[YUT_DICE_MAX_ROLLS], plan[YUT_DICE_MAX_ROLLS];
    yut_dice_play play;
    assert_ok(yut_dice_follow(4, rolls, digits_of(roll_text, rolls), plan,
                              digits_of(plan_text, plan), &play));
    return play;
}

static void assert_ends(const char *rolls, const char *plan, yut_dice_fault fault,
                        const char *square) {
    yut_dice_play play = follow(rolls, plan);
    assert_int_equal(play.fault, fault);
    assert_int_equal(play.move_count, strlen(plan));
    assert_string_equal(yut_dice_square_name(play.moves[play.move_count - 1].to), square);
}

TEST(the_published_samples) {
    assert_int_equal(best_for(4, "1234123412").score, 190);
    assert_int_equal(best_for(4, "1111111111").score, 133);
    assert_int_equal(best_for(4, "5123455324").score, 214);
    assert_int_equal(best_for(4, "5555555555").score, 130);
}

TEST(lanes_turn_off_only_where_a_move_starts) {
    assert_ends("51", "11", YUT_DICE_LEGAL, "west:13");
    assert_ends("42", "11", YUT_DICE_LEGAL, "outer:12");
    assert_ends("4421", "1111", YUT_DICE_LEGAL, "south:22");
    assert_ends("44431", "11111", YUT_DICE_LEGAL, "east:28");
}

TEST(the_home_lane_is_one_lane_whichever_way_it_is_entered) {
    assert_ends("544423", "112222", YUT_DICE_OCCUPIED, "home:25");
    assert_ends("554424", "112222", YUT_DICE_OCCUPIED, "home:30");
    assert_ends("5514425", "1112222", YUT_DICE_OCCUPIED, "home:35");
    assert_ends("55244444", "11122222", YUT_DICE_OCCUPIED, "outer:40");
}

TEST(two_squares_with_one_label_are_different) {
    assert_ends("5244", "1122", YUT_DICE_LEGAL, "outer:16");
    assert_ends("554443", "112222", YUT_DICE_LEGAL, "outer:30");
}

TEST(home_30_is_no_junction) {
    assert_ends("551", "111", YUT_DICE_LEGAL, "home:35");
}

TEST(goal_holds_any_number_and_its_pieces_cannot_move) {
    assert_ends("555555", "111222", YUT_DICE_LEGAL, "goal");
    assert_ends("5551", "1111", YUT_DICE_AT_GOAL, "goal");
}

TEST(a_blocked_move_is_no_pass) {
    assert_ends("33", "12", YUT_DICE_OCCUPIED, "outer:6");
    assert_ends("33", "1", YUT_DICE_INCOMPLETE, "outer:6");
}

TEST(rolls_go_unused_once_every_piece_is_home) {
    yut_dice_play best = best_for(1, "55555");
    assert_int_equal(best.move_count, 3);
    assert_int_equal(best.score, 40);
}

TEST(scores_agree_with_the_plain_solver) {
    uint64_t seed = 1;
    for (int i = 0; i < 1200; i++) {
        int pieces = 1 + i % YUT_DICE_MAX_PIECES, rolls[YUT_DICE_MAX_ROLLS];
        char text[YUT_DICE_MAX_ROLLS + 1] = "";
        for (int n = 1 + yut_random_below(&seed, pieces < 3 ? 20 : 11); n-- > 0;)
            text[n] = (char)('1' + yut_random_below(&seed, 5));
        assert_int_equal(best_for(pieces, text).score,
                         plain_dice_best(pieces, rolls, digits_of(text, rolls)));
    }
}

static uint16_t *score_all(int pieces, yut_vectors vectors, int threads) {
    uint16_t *scores = malloc(YUT_DICE_ALL_COUNT * sizeof *scores);
    assert_non_null(scores);
    assert_ok(yut_dice_all(pieces, &(yut_options){threads, vectors}, scores));
    return scores;
}

static void assert_sample_is_right(int pieces, const uint16_t *scores) {
    for (int index = 0; index < YUT_DICE_ALL_COUNT; index += 32551) {
        int rolls[YUT_DICE_CONTEST_ROLLS];
        for (int i = YUT_DICE_CONTEST_ROLLS, rest = index; i-- > 0; rest /= 5)
            rolls[i] = 1 + rest % 5;
        assert_int_equal(scores[index], plain_dice_best(pieces, rolls, YUT_DICE_CONTEST_ROLLS));
    }
}

VECTOR_TEST(every_kernel_and_thread_count_scores_all_inputs_alike) {
    uint16_t *portable = score_all(4, YUT_VECTORS_PORTABLE, 1);
    uint16_t *scores = score_all(4, vectors, (int)vectors);
    assert_sample_is_right(4, portable);
    assert_true(memcmp(scores, portable, YUT_DICE_ALL_COUNT * sizeof *scores) == 0);
    free(scores);
    free(portable);
}

TEST(all_inputs_are_scored_for_other_counts_of_pieces) {
    for (int pieces = 1; pieces <= YUT_DICE_MAX_PIECES; pieces += 5) {
        uint16_t *scores = score_all(pieces, YUT_VECTORS_BEST, 0);
        assert_sample_is_right(pieces, scores);
        free(scores);
    }
}

TEST(errors_are_reported) {
    int rolls[] = {1, 2, 3, 6}, reports_left = 1;
    yut_dice_play play;
    assert_int_equal(yut_dice_solve(7, rolls, 3, NULL, &play), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_dice_solve(4, rolls, 4, NULL, &play), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_dice_follow(2, rolls, 3, rolls, 3, &play), YUT_ERROR_ARGUMENT);
    assert_int_equal(yut_dice_solve(4, rolls, 3, &(yut_options){.max_memory = 50}, &play),
                     YUT_ERROR_MEMORY);
    yut_options cancelling = {sizeof cancelling, .progress = count_down, .context = &reports_left};
    assert_int_equal(yut_dice_solve(4, rolls, 3, &cancelling, &play), YUT_ERROR_CANCELLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_samples),
        cmocka_unit_test(lanes_turn_off_only_where_a_move_starts),
        cmocka_unit_test(the_home_lane_is_one_lane_whichever_way_it_is_entered),
        cmocka_unit_test(two_squares_with_one_label_are_different),
        cmocka_unit_test(home_30_is_no_junction),
        cmocka_unit_test(goal_holds_any_number_and_its_pieces_cannot_move),
        cmocka_unit_test(a_blocked_move_is_no_pass),
        cmocka_unit_test(rolls_go_unused_once_every_piece_is_home),
        cmocka_unit_test(scores_agree_with_the_plain_solver),
        VECTOR_TESTS(every_kernel_and_thread_count_scores_all_inputs_alike),
        cmocka_unit_test(all_inputs_are_scored_for_other_counts_of_pieces),
        cmocka_unit_test(errors_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
