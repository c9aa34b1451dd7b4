/* Small boards whose answers can be worked out by hand, rule by rule. */
#include "support/checking.h"

#define YES(...) assert_int_equal(reason_for(typed_case(__VA_ARGS__)), YUT_REASON_NONE)
#define NO(...) assert_int_equal(reason_for(typed_case(__VA_ARGS__)), YUT_REASON_UNREACHABLE)
#define OVER(...) assert_int_equal(reason_for(typed_case(__VA_ARGS__)), YUT_REASON_GAME_OVER)

TEST(no_throws_leave_an_empty_board) {
    YES(1, "", "", "");
    NO(1, "", "1", "");
}

TEST(the_route_from_10_passes_the_centre) {
    YES(1, "44213", "22", "1");
    NO(1, "44213", "27", "1");
}

TEST(square_19_leads_to_0) {
    YES(1, "44444", "0", "");
    NO(1, "44444", "20", "");
}

TEST(a_move_through_the_centre_goes_straight_on) {
    YES(1, "54", "23", "");
    NO(1, "54", "27", "");
}

TEST(the_centre_is_one_square_from_either_side) {
    YES(1, "442533", "22", "");
}

TEST(square_0_is_on_the_board) {
    NO(1, "44444", "", "");
    YES(1, "444441", "", "");
    YES(1, "5344441", "22", "17");
    YES(1, "53444413", "0", "17");
    YES(1, "534444133", "", "0");
}

TEST(throws_left_after_a_win_do_not_count) {
    OVER(1, "4444411", "", "");
    OVER(1, "4444411", "", "1");
}

TEST(the_game_goes_on_after_the_first_finish) {
    YES(2, "4444412", "", "2");
}

TEST(yut_and_mo_capture_for_one_extra_throw) {
    YES(1, "242411", "7", "1");
    NO(1, "242411", "8", "");
}

TEST(a_capture_earns_a_throw) {
    YES(1, "221", "", "3");
    NO(1, "221", "1", "2");
}

TEST(stack_sizes_and_teams_matter) {
    YES(2, "44", "4 4", "");
    NO(2, "44", "4", "");
    NO(2, "44", "", "4 4");
}

TEST(a_shared_square_comes_before_every_other_reason) {
    assert_int_equal(reason_for(typed_case(1, "4444411", "3", "3")), YUT_REASON_SHARED_SQUARE);
}

TEST(a_long_run_of_mo_ends_any_game) {
    uint64_t seed = 5;
    yut_case question = make_case(&seed, LASTING_GAME, 4, 60, throws, NULL);
    for (size_t i = 20; i < 50; i++) throws[i] = YUT_MO;
    assert_int_equal(reason_for(question), YUT_REASON_GAME_OVER);
}

TEST(a_forgotten_throw_is_any_that_the_sticks_can_show) {
    YES(1, "?", "5", "");
    NO(1, "?", "", "");
    NO(1, "11?", "", "0");
    rules = yut_rules_family();
    YES(1, "11?", "", "0");
    NO(1, "1?", "1", "0");
}

TEST(a_backdo_goes_from_1_to_0_and_is_lost_with_no_piece_out) {
    rules = yut_rules_family();
    YES(1, "12b", "0", "2");
    YES(1, "12b21", "", "4");
    YES(1, "b2", "", "2");
    YES(1, "4b", "4", "");
    YES(1, "4b", "3", "");
    NO(2, "23b", "2", "3");
}

TEST(a_log_that_ends_on_yut_or_mo_leaves_them_in_the_bank) {
    rules = yut_rules_family();
    YES(1, "45", "", "");
    NO(1, "45", "9", "");
    YES(1, "55555555", "", "");
    YES(1, "555555551", "", "");
    OVER(1, "5555555511", "", "");
}

TEST(a_nak_keeps_the_bank_and_uses_up_the_throw) {
    rules = yut_rules_family();
    YES(1, "n2", "", "2");
    YES(1, "nn2", "2", "");
    YES(1, "4n2", "4", "2");
    YES(1, "22n1", "1", "2");
}

/* A reaches 22 by the diagonal from 5, and B passes with Nak. */
TEST(a_backdo_from_the_centre_goes_the_way_that_the_rules_say) {
    rules = yut_rules_family();
    YES(1, "53nb", "26", "");
    rules = yut_rules_named("common,shortcuts=forced");
    YES(1, "5nn3nb", "21", "");
    NO(1, "5nn3nb", "26", "");
    YES(1, "4nn4nn2n3nb", "26", "");
    NO(1, "4nn4nn2n3nb", "21", "");
    rules = yut_rules_named("family,shortcuts=forced,way=fixed");
    YES(1, "4nn4nn2n3nb", "21", "");
    NO(1, "4nn4nn2n3nb", "26", "");
}

TEST(a_piece_that_backs_onto_the_centre_remembers_nothing) {
    rules = yut_rules_named("common,shortcuts=forced");
    YES(1, "5nn4nnbnb", "21", "");
    YES(1, "5nn4nnbnb", "26", "");
}

TEST(do_backdo_backdo_ends_where_the_key_one_says) {
    rules = yut_rules_common();
    YES(1, "1nbnb", "19", "");
    NO(1, "1nbnb", "28", "");
    rules = yut_rules_named("common,one=returns");
    YES(1, "1nbnb", "1", "");
    NO(1, "1nbnb", "19", "");
    rules = yut_rules_named("common,one=waiting");
    YES(1, "1nbnb", "", "");
    NO(1, "1nb", "0", "");
    YES(2, "1n1nbn3", "3", "");
}

TEST(mo_and_backdo_with_no_piece_out_do_what_the_key_empty_says) {
    rules = yut_rules_family();
    YES(1, "5b", "5", "");
    rules = yut_rules_common();
    NO(1, "5b", "5", "");
    YES(1, "5b", "4", "");
    YES(1, "b", "", "");
    rules = yut_rules_named("family,empty=do");
    YES(1, "5b", "6", "");
    YES(1, "1b2", "", "3");
    rules = yut_rules_named("family,empty=enters");
    YES(2, "5b", "0 5", "");
    NO(2, "b", "", "");
}

TEST(no_piece_stands_on_0_under_finish_reach) {
    rules = yut_rules_named("contest,finish=reach");
    NO(2, "44444", "0", "");
    YES(1, "44444", "", "");
    OVER(1, "444441", "", "");
    rules = yut_rules_named("family,empty=enters,finish=reach");
    OVER(1, "b1", "", "1");
}

TEST(yut_then_nak_loses_the_yut_under_nak_empties) {
    rules = yut_rules_named("family,nak=empties");
    YES(1, "4n2", "", "2");
    NO(1, "4n2", "4", "2");
}

TEST(a_bank_may_hold_the_whole_log) {
    static char steps[ROOM + 1];
    rules = yut_rules_family();
    for (size_t i = 0; i < ROOM; i++) steps[i] = "45"[i % 2];
    YES(4, steps, "", "");
    steps[ROOM - 1] = '1';
    YES(4, steps, "", "");
    steps[ROOM / 2] = 'n';
    OVER(4, steps, "", "");
}

TEST(every_throw_may_be_forgotten) {
    char steps[301] = {0};
    memset(steps, '?', sizeof steps - 1);
    for (size_t i = 0; (rules = released_rules(i)); i += 3 * RULE_SET_STEP) {
        YES(2, steps, "19", "27");
        YES(4, steps, "1 7 7 19", "0 23 25 26");
    }
    rules = yut_rules_named("common,one=returns");
    YES(4, steps, "0 15 22 22", "14 19 21 28");
}

/* So many forgotten throws get a partial timeline first, which holds no such game. */
TEST(a_long_bank_of_forgotten_throws_is_found_and_a_no_is_proved) {
    char steps[64] = {0};
    rules = yut_rules_family();
    memset(steps, '?', 60);
    memcpy(steps + 60, "5n", sizeof "5n");
    NO(1, steps, "1", "2");
    rules = yut_rules_named("family,bonus=twice");
    YES(4, "??????????????????????5", "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(no_throws_leave_an_empty_board, use_contest_rules),
        cmocka_unit_test_setup(the_route_from_10_passes_the_centre, use_contest_rules),
        cmocka_unit_test_setup(square_19_leads_to_0, use_contest_rules),
        cmocka_unit_test_setup(a_move_through_the_centre_goes_straight_on, use_contest_rules),
        cmocka_unit_test_setup(the_centre_is_one_square_from_either_side, use_contest_rules),
        cmocka_unit_test_setup(square_0_is_on_the_board, use_contest_rules),
        cmocka_unit_test_setup(throws_left_after_a_win_do_not_count, use_contest_rules),
        cmocka_unit_test_setup(the_game_goes_on_after_the_first_finish, use_contest_rules),
        cmocka_unit_test_setup(yut_and_mo_capture_for_one_extra_throw, use_contest_rules),
        cmocka_unit_test_setup(a_capture_earns_a_throw, use_contest_rules),
        cmocka_unit_test_setup(stack_sizes_and_teams_matter, use_contest_rules),
        cmocka_unit_test_setup(a_shared_square_comes_before_every_other_reason, use_contest_rules),
        cmocka_unit_test_setup(a_long_run_of_mo_ends_any_game, use_contest_rules),
        cmocka_unit_test_setup(a_forgotten_throw_is_any_that_the_sticks_can_show,
                               use_contest_rules),
        cmocka_unit_test_setup(a_backdo_goes_from_1_to_0_and_is_lost_with_no_piece_out,
                               use_contest_rules),
        cmocka_unit_test_setup(a_log_that_ends_on_yut_or_mo_leaves_them_in_the_bank,
                               use_contest_rules),
        cmocka_unit_test_setup(a_nak_keeps_the_bank_and_uses_up_the_throw, use_contest_rules),
        cmocka_unit_test_setup(a_backdo_from_the_centre_goes_the_way_that_the_rules_say,
                               use_contest_rules),
        cmocka_unit_test_setup(a_piece_that_backs_onto_the_centre_remembers_nothing,
                               use_contest_rules),
        cmocka_unit_test_setup(do_backdo_backdo_ends_where_the_key_one_says, use_contest_rules),
        cmocka_unit_test_setup(mo_and_backdo_with_no_piece_out_do_what_the_key_empty_says,
                               use_contest_rules),
        cmocka_unit_test_setup(no_piece_stands_on_0_under_finish_reach, use_contest_rules),
        cmocka_unit_test_setup(yut_then_nak_loses_the_yut_under_nak_empties, use_contest_rules),
        cmocka_unit_test_setup(a_bank_may_hold_the_whole_log, use_contest_rules),
        cmocka_unit_test_setup(every_throw_may_be_forgotten, use_contest_rules),
        cmocka_unit_test_setup(a_long_bank_of_forgotten_throws_is_found_and_a_no_is_proved,
                               use_contest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
