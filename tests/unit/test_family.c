/* The rules of a turn, above all where published games have gone wrong. */
#include "support/games.h"
#include "support/plain_log.h"

TEST(back_do_from_1_goes_to_0_where_any_throw_finishes) {
    assert_moves("family", "1/w;throw=backdo", "*w/0");
    assert_moves("family", "0/w;throw=do", "f/w");
}

TEST(back_do_from_3_is_one_step_and_does_not_leave_the_board) {
    assert_moves("family", "3/w;throw=backdo", "*w/2");
}

TEST(back_do_leaves_a_shortcut_by_its_corner) {
    assert_moves("family", "20/w;throw=backdo", "*w/5");
    assert_moves("family", "25/w;throw=backdo", "*w/10");
    assert_moves("family", "27/w;throw=backdo", "*w/22");
    assert_moves("family", "23/w;throw=backdo", "*w/22");
}

TEST(back_do_where_lines_join_is_the_players_choice) {
    assert_moves("family", "15/w;throw=backdo", "*w/14 *w/24");
    assert_moves("family", "22/w;throw=backdo", "*w/21 *w/26");
    assert_moves("family", "0/w;throw=backdo", "*w/19 *w/28");
}

TEST(back_do_stacks_carries_and_captures) {
    assert_moves("family", "3,4/w,w;throw=backdo", "*w,w/2,4 *w,w/3,3");
    assert_moves("family", "4,4/3,3;throw=backdo", "3,3/w,w");
}

TEST(back_do_with_only_waiting_or_finished_pieces_is_lost) {
    assert_moves("family", "w,f/3,w;throw=backdo", "*3,w/w,f");
    assert_moves("family", "w/9;throw=yut,backdo", "4/9;bank=backdo w/9;bank=yut");
}

TEST(a_captures_throw_comes_before_the_rest_of_the_bank) {
    yut_position *position = parsed(yut_rules_family(), "2/w;bank=mo;owed=1");
    assert_moves("family", "w/2;throw=mo,gae", "2/w;bank=mo;owed=1 5/2;bank=gae");
    assert_true(yut_position_throw_due(position));
    assert_int_equal(yut_position_moves(position, NULL, 0), 0);
    yut_position_free(position);
}

TEST(a_capture_with_yut_earns_a_throw_only_under_bonus_twice) {
    assert_moves("family", "w/4;throw=yut,do", "1/4;bank=yut 4/w;bank=do");
    assert_moves("family,bonus=twice", "w/4;throw=yut,do", "1/4;bank=yut 4/w;bank=do;owed=1");
    assert_moves("contest", "w/4;throw=yut", "4/w");
    assert_moves("contest,bonus=twice", "w/4;throw=yut", "4/w;owed=2");
}

TEST(a_win_ends_the_game_with_throws_left) {
    assert_moves("family", "19/3;throw=yut,do", "0/3;bank=yut f/3");
}

TEST(a_free_shortcut_may_be_passed_by) {
    assert_moves("family", "5/w;throw=gae", "*w/21 *w/7");
    assert_moves("family", "22/w;throw=gul", "*w/0 *w/15");
    assert_moves("family,shortcuts=forced", "10/w;throw=gae", "*w/26");
}

TEST(nak_voids_a_throw_and_keeps_the_bank) {
    assert_moves("family", "w/9;throw=mo,nak", "*9/5");
}

static uint64_t count_lines(const yut_position *position, int depth) {
    yut_move moves[YUT_MAX_MOVES];
    size_t kinds, count = yut_position_moves(position, moves, YUT_MAX_MOVES);
    const yut_throw *throws = yut_rules_throws(yut_position_rules(position), &kinds);
    uint64_t lines = 0;
    if (!depth || yut_position_over(position, NULL)) return 1;
    for (size_t i = 0; i < (count ? count : kinds); i++) {
        yut_position *next;
        assert_ok(yut_position_copy(position, &next));
        assert_ok(count ? yut_position_play(next, &moves[i]) : yut_position_throw(next, throws[i]));
        lines += count_lines(next, depth - 1);
        yut_position_free(next);
    }
    return lines;
}

static bool is_repeat(const log_move *moves, int index) {
    for (const log_move *earlier = moves; earlier < moves + index; earlier++)
        if (earlier->move.thrown == moves[index].move.thrown &&
            earlier->move.from == moves[index].move.from &&
            earlier->move.to == moves[index].move.to)
            return true;
    return false;
}

static uint64_t count_plain_lines(const yut_rules *rules, log_state state, int depth) {
    log_move moves[LOG_MOVES];
    uint64_t lines = 0;
    if (!depth || log_is_over(&state)) return 1;
    if (log_throw_due(rules, &state)) {
        for (int kind = 0; kind < YUT_BACKDO + yut_rules_has(rules, YUT_RULE_BACKDO); kind++)
            lines +=
                count_plain_lines(rules, log_after_throw(rules, state, (yut_throw)kind), depth - 1);
        return lines;
    }
    for (int i = log_moves(rules, &state, moves); i--;)
        if (!is_repeat(moves, i)) lines += count_plain_lines(rules, moves[i].after, depth - 1);
    return lines;
}

TEST(lines_of_play_number_the_same_as_under_the_plain_rules) {
    enum { DEPTH = 6, W = YUT_WAITING };
    const log_state crowded = {{{{1, 5, 22, W}, {7, 7, 15, 19}}, 4}, .owed = 1};
    size_t sets = 0;
    for (const yut_rules *rules; (rules = sampled_rules(sets)); sets++) {
        yut_position *start = parsed(rules, "w,w/w,w"),
                     *middle = parsed(rules, "1,5,22,w/7,7,15,19");
        assert_int_equal(count_lines(start, DEPTH + 1),
                         count_plain_lines(rules, log_start(2), DEPTH + 1));
        assert_int_equal(count_lines(middle, DEPTH), count_plain_lines(rules, crowded, DEPTH));
        yut_position_free(start);
        yut_position_free(middle);
    }
    assert_true(sets > 16 + MIXED_RULES);
}

TEST(names_and_positions_round_trip) {
    uint64_t seed = 1;
    const yut_rules *rules;
    for (size_t round = 0; (rules = sampled_rules(round / 8)); round++) {
        yut_game *game =
            random_game(rules, 2 + (int)(round % 3), 1 + (int)(round % 4), true, &seed);
        assert_ptr_equal(yut_rules_named(YUT_RULES_NAME(rules)), rules);
        for (size_t i = 0; i < yut_game_length(game); i++) {
            const yut_position *position = yut_game_position_after(game, i);
            char text[256], again[256];
            yut_write_full_position(text, sizeof text, position);
            yut_position *copy = parsed(rules, text);
            yut_write_full_position(again, sizeof again, copy);
            assert_string_equal(text, again);
            assert_true(yut_position_equal(copy, position) == !yut_position_turn(position));
            yut_position_free(copy);
        }
        yut_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_do_from_1_goes_to_0_where_any_throw_finishes),
        cmocka_unit_test(back_do_from_3_is_one_step_and_does_not_leave_the_board),
        cmocka_unit_test(back_do_leaves_a_shortcut_by_its_corner),
        cmocka_unit_test(back_do_where_lines_join_is_the_players_choice),
        cmocka_unit_test(back_do_stacks_carries_and_captures),
        cmocka_unit_test(back_do_with_only_waiting_or_finished_pieces_is_lost),
        cmocka_unit_test(a_captures_throw_comes_before_the_rest_of_the_bank),
        cmocka_unit_test(a_capture_with_yut_earns_a_throw_only_under_bonus_twice),
        cmocka_unit_test(a_win_ends_the_game_with_throws_left),
        cmocka_unit_test(a_free_shortcut_may_be_passed_by),
        cmocka_unit_test(nak_voids_a_throw_and_keeps_the_bank),
        cmocka_unit_test(lines_of_play_number_the_same_as_under_the_plain_rules),
        cmocka_unit_test(names_and_positions_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
