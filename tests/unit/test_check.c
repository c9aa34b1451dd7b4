#include "base/random.h"
#include "check/explain/difference.h"
#include "support/cases.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const yut_rules *rules;
enum { ROOM = YUT_MAX_THROWS };
static yut_throw throws[ROOM];

static int use_contest_rules(void **unused __attribute__((unused))) {
    rules = yut_rules_standard();
    return 0;
}

/* Each letter of `steps` is a throw: 1 to 5, b for Backdo, n for Nak, or ?. The squares are as
 * `yut check --a` takes them. */
static yut_case typed_case(int pieces, const char *steps, const char *a, const char *b) {
    yut_case question = {pieces, strlen(steps), throws};
    static const char LETTERS[] = "12345bn?";
    for (size_t i = 0; steps[i]; i++) throws[i] = (yut_throw)(strchr(LETTERS, steps[i]) - LETTERS);
    for (int team = 0; team < 2; team++) {
        const char *text = team ? b : a;
        for (char *end; *text; text = end)
            question.board.squares[team][question.board.count[team]++] =
                (int)strtol(text, &end, 10);
    }
    return question;
}

static yut_status try_explain(const yut_case *question, yut_options options,
                              yut_verdict **verdict) {
    yut_checker *checker;
    assert_ok(yut_checker_new(rules, &options, &checker));
    yut_status status = yut_check_explain(checker, question, verdict);
    yut_checker_free(checker);
    return status;
}

static void assert_replays(const yut_case *question, const yut_verdict *verdict) {
    size_t throw_count, move_count;
    const yut_throw *filled = yut_verdict_throws(verdict, &throw_count);
    const yut_move *moves = yut_verdict_moves(verdict, &move_count);
    bool possible = yut_verdict_reason(verdict) == YUT_REASON_NONE;
    assert_int_equal(throw_count, possible ? question->throw_count : 0);
    assert_true(possible ? log_replays(rules, question, filled, moves, move_count) : !move_count);
}

static yut_verdict *verdict_on(yut_case question) {
    yut_verdict *verdict;
    assert_ok(try_explain(&question, (yut_options)YUT_OPTIONS_INIT, &verdict));
    assert_replays(&question, verdict);
    return verdict;
}

static yut_reason reason_for(yut_case question) {
    yut_verdict *verdict = verdict_on(question);
    yut_reason reason = yut_verdict_reason(verdict);
    yut_verdict_free(verdict);
    return reason;
}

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

static void assert_other_rules(yut_case question, const char *expected) {
    yut_verdict *verdict = verdict_on(question);
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    assert_ptr_equal(yut_verdict_rules(verdict), rules);
    assert_int_equal(count, expected != NULL);
    if (expected) assert_ptr_equal(others[0], yut_rules_named(expected));
    yut_verdict_free(verdict);
}

TEST(a_no_names_the_rules_one_choice_away_that_allow_the_board) {
    char line[100];
    assert_other_rules(typed_case(1, "52", "21", ""), NULL);
    assert_other_rules(typed_case(1, "52", "28", ""), NULL);
    assert_other_rules(typed_case(1, "21311", "6", "2"), "contest,shortcuts=free");
    assert_other_rules(typed_case(1, "4", "", ""), "contest,bank=on");
    assert_other_rules(typed_case(1, "12?", "0", "2"), "contest,backdo=on");
    yut_describe_other_rules(line, sizeof line, YUT_ENGLISH, rules,
                             yut_rules_named("contest,shortcuts=free"));
    assert_string_equal(line, "The board is possible if shortcuts are free");
}

static int distance_between(const yut_board *given, const yut_board *actual) {
    static yut_distances distances;
    int total = 0;
    if (!distances.between[0][1]) yut_measure_distances(&distances);
    for (int team = 0; team < 2; team++) {
        yut_difference difference = yut_team_difference(&distances, given, actual, team);
        total += 1000 * difference.count + difference.length;
    }
    return total;
}

TEST(boards_differ_by_pieces_and_then_across_the_drawn_board) {
    yut_board given = typed_case(4, "", "3 3 20", "9").board;
    yut_case paired = typed_case(4, "", "21 4 3", "9"), removed = typed_case(4, "", "3 20", "9"),
             off_the_route = typed_case(4, "", "3 3 6", "9");
    assert_int_equal(distance_between(&given, &paired.board), 2009);
    assert_int_equal(distance_between(&given, &removed.board), 1000 + OFF_BOARD_LENGTH);
    assert_int_equal(distance_between(&given, &off_the_route.board), 1003);
}

TEST(square_0_lies_beside_square_1) {
    yut_verdict *verdict = verdict_on(typed_case(3, "551", "0 5", ""));
    size_t count;
    assert_true(plain_same_board(yut_verdict_nearest(verdict, &count)[0],
                                 typed_case(3, "", "1 5 5", "").board));
    yut_verdict_free(verdict);
}

/* Every board listed can be reached; and if the list is exact, none that is left out is nearer. */
static void assert_nearest(const yut_case *question, const yut_verdict *verdict,
                           const plain_games *endings) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    int farthest = 0;
    assert_in_range(count, endings->count ? 1 : 0, 3);
    for (size_t i = 0; i < count; i++) {
        assert_true(plain_ends_on(endings, &nearest[i]));
        assert_true(distance_between(&question->board, &nearest[i]) >= farthest);
        farthest = distance_between(&question->board, &nearest[i]);
        for (size_t j = 0; j < i; j++) assert_false(plain_same_board(nearest[i], nearest[j]));
    }
    for (size_t i = 0; yut_verdict_nearest_exact(verdict) && i < endings->count; i++) {
        yut_board board = plain_board(&endings->games[i]);
        bool listed = false;
        for (size_t j = 0; j < count; j++) listed |= plain_same_board(board, nearest[j]);
        assert_true(listed || distance_between(&question->board, &board) >= farthest);
    }
}

static bool agrees_with_plain_solver(yut_checker *checker, const yut_case *question) {
    plain_games endings = log_endings(rules, question);
    bool possible, expected = plain_ends_on(&endings, &question->board);
    yut_verdict *verdict;
    assert_ok(yut_check(checker, question, &possible));
    assert_ok(yut_check_explain(checker, question, &verdict));
    yut_reason reason = yut_verdict_reason(verdict);
    assert_int_equal(possible, expected);
    assert_int_equal(reason == YUT_REASON_NONE, expected);
    if (reason != YUT_REASON_SHARED_SQUARE)
        assert_int_equal(reason == YUT_REASON_GAME_OVER, !endings.count);
    assert_replays(question, verdict);
    if (!expected) assert_nearest(question, verdict, &endings);
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    while (count--) assert_true(!expected && log_check(others[count], question));
    yut_verdict_free(verdict);
    free(endings.games);
    return expected;
}

TEST(answers_and_explanations_agree_with_the_plain_solver) {
    static const struct {
        int cases, longest;
    } SIZES[] = {{0}, {400, 30}, {100, 30}, {40, 16}, {30, 13}};
    uint64_t seed = 2;
    yut_checker *checker;
    assert_ok(yut_checker_new(rules, NULL, &checker));
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        int yes = 0, cases = SIZES[pieces].cases / THINNING;
        for (int i = 0; i < cases; i++) {
            size_t length = (size_t)yut_random_below(&seed, SIZES[pieces].longest + 1);
            yut_case question =
                make_case(&seed, (case_kind)(i % CASE_KINDS), pieces, length, throws, NULL);
            yes += agrees_with_plain_solver(checker, &question);
        }
        assert_in_range(yes, cases / 4, cases * 3 / 4);
    }
    yut_checker_free(checker);
}

TEST(they_agree_under_every_rule_set) {
    static const int LONGEST[] = {0, 30, 13, 9, 7};
    uint64_t seed = 11;
    for (size_t set = 0; (rules = released_rules(set)); set += RULE_SET_STEP) {
        enum { CASES = 60 / THINNING };
        int yes = 0;
        yut_checker *checker;
        assert_ok(yut_checker_new(rules, NULL, &checker));
        for (int i = 0; i < CASES; i++) {
            log_recipe recipe = {rules, (case_kind)(i % CASE_KINDS), 1 + i % YUT_MAX_PIECES};
            recipe.length = (size_t)yut_random_below(&seed, LONGEST[recipe.pieces] + 1);
            recipe.forgotten = yut_random_below(&seed, 3);
            if (i % 3 == 0) choose_lopsided_weights(&seed, &recipe);
            yut_case question = make_log_case(&seed, &recipe, throws);
            yes += agrees_with_plain_solver(checker, &question);
        }
        assert_in_range(yes, CASES / 4, CASES * 3 / 4);
        yut_checker_free(checker);
    }
}

/* Too little memory to list every ending, so the boards one change away are tried instead. */
TEST(nearest_boards_hold_without_a_full_listing) {
    uint64_t seed = 3;
    yut_options lean = YUT_OPTIONS_INIT;
    yut_checker *checker;
    lean.max_memory = 3000000;
    assert_ok(yut_checker_new(rules, &lean, &checker));
    for (int i = 0; i < 6; i++) {
        yut_case question = make_case(&seed, i % 2 ? NEAR_MISS : CROWDED, 3, 16, throws, NULL);
        agrees_with_plain_solver(checker, &question);
    }
    yut_checker_free(checker);
}

TEST(long_games_replay_the_same_on_any_number_of_threads) {
    uint64_t seed = 4;
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        yut_case question =
            make_case(&seed, LASTING_GAME, pieces, pieces == 4 ? ROOM : 1000, throws, NULL);
        yut_verdict *verdicts[2];
        const yut_move *moves[2];
        size_t count;
        for (int i = 0; i < 2; i++) {
            assert_ok(try_explain(&question, (yut_options){.threads = 1 + 2 * i}, &verdicts[i]));
            moves[i] = yut_verdict_moves(verdicts[i], &count);
            assert_true(plain_replays(&question, moves[i], count));
        }
        assert_memory_equal(moves[0], moves[1], count * sizeof(yut_move));
        for (int i = 0; i < 2; i++) yut_verdict_free(verdicts[i]);
    }
}

TEST(a_memory_limit_gives_the_right_answer_or_an_error) {
    uint64_t seed = 6;
    int answered = 0, refused = 0;
    for (int i = 0; i < 12; i++) {
        rules = i % 4 < 2 ? yut_rules_standard() : yut_rules_family();
        log_recipe recipe = {rules, (case_kind)(i % CASE_KINDS), 2 + i % 2, 30, .forgotten = i % 3};
        yut_case question = make_log_case(&seed, &recipe, throws);
        yut_reason expected = reason_for(question);
        for (uint64_t limit = 1000; limit < 10000000; limit += limit / 2) {
            yut_verdict *verdict;
            yut_status status =
                try_explain(&question, (yut_options){.max_memory = limit}, &verdict);
            assert_true(status == YUT_OK || (status == YUT_ERROR_MEMORY && !verdict));
            ++*(verdict ? &answered : &refused);
            if (!verdict) continue;
            assert_int_equal(yut_verdict_reason(verdict), expected);
            assert_replays(&question, verdict);
            yut_verdict_free(verdict);
        }
    }
    assert_true(answered > 20 && refused > 20);
}

TEST(cancelling_at_any_report_leaves_the_checker_usable) {
    uint64_t seed = 7;
    int reports_left, cancelled = 0;
    yut_options options = {.progress = count_down, .context = &reports_left};
    yut_checker *checker;
    assert_ok(yut_checker_new(rules, &options, &checker));
    for (int i = 0; i < 200; i++) {
        yut_case question =
            make_case(&seed, (case_kind)(i % CASE_KINDS), 2 + i % 2, 28, throws, NULL);
        yut_verdict *verdict;
        reports_left = i / 2;
        yut_status status = yut_check_explain(checker, &question, &verdict);
        assert_int_equal(status, reports_left < 0 ? YUT_ERROR_CANCELLED : YUT_OK);
        cancelled += !verdict;
        yut_verdict_free(verdict);
    }
    reports_left = INT32_MAX;
    yut_case question = typed_case(2, "123", "1 3", "2");
    assert_true(cancelled > 20 && agrees_with_plain_solver(checker, &question));
    yut_checker_free(checker);
}

TEST(arguments_out_of_range_are_refused) {
    const yut_case BAD[] = {{0},
                            {5},
                            {1, ROOM + 1, throws},
                            {1, 1, (yut_throw[]){(yut_throw)5}},
                            {1, 1, (yut_throw[]){YUT_NAK}},
                            {1, 1, (yut_throw[]){YUT_FORGOTTEN + 1}},
                            {1, .board = {{2}}},
                            {1, .board = {{1}, {{29}}}}};
    yut_checker *checker;
    bool possible;
    assert_int_equal(yut_checker_new(rules, &(yut_options){.threads = -1}, &checker),
                     YUT_ERROR_ARGUMENT);
    assert_ok(yut_checker_new(rules, NULL, &checker));
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_int_equal(yut_check(checker, &BAD[i], &possible), YUT_ERROR_ARGUMENT);
    yut_checker_free(checker);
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
        cmocka_unit_test_setup(a_bank_may_hold_the_whole_log, use_contest_rules),
        cmocka_unit_test_setup(every_throw_may_be_forgotten, use_contest_rules),
        cmocka_unit_test_setup(a_long_bank_of_forgotten_throws_is_found_and_a_no_is_proved,
                               use_contest_rules),
        cmocka_unit_test_setup(a_no_names_the_rules_one_choice_away_that_allow_the_board,
                               use_contest_rules),
        cmocka_unit_test_setup(boards_differ_by_pieces_and_then_across_the_drawn_board,
                               use_contest_rules),
        cmocka_unit_test_setup(square_0_lies_beside_square_1, use_contest_rules),
        cmocka_unit_test_setup(answers_and_explanations_agree_with_the_plain_solver,
                               use_contest_rules),
        cmocka_unit_test_setup(they_agree_under_every_rule_set, use_contest_rules),
        cmocka_unit_test_setup(nearest_boards_hold_without_a_full_listing, use_contest_rules),
        cmocka_unit_test_setup(long_games_replay_the_same_on_any_number_of_threads,
                               use_contest_rules),
        cmocka_unit_test_setup(a_memory_limit_gives_the_right_answer_or_an_error,
                               use_contest_rules),
        cmocka_unit_test_setup(cancelling_at_any_report_leaves_the_checker_usable,
                               use_contest_rules),
        cmocka_unit_test_setup(arguments_out_of_range_are_refused, use_contest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
