#include "base/random.h"
#include "check/difference.h"
#include "support/cases.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define RULES yut_rules_standard()
enum { ROOM = YUT_MAX_THROWS };
static yut_throw throws[ROOM];

/* Each digit of `steps` is a throw, and the squares are as `yut check --a` takes them. */
static yut_case typed_case(int pieces, const char *steps, const char *a, const char *b) {
    yut_case question = {pieces, strlen(steps), throws};
    for (size_t i = 0; steps[i]; i++) throws[i] = (yut_throw)(steps[i] - '1');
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
    assert_ok(yut_checker_new(RULES, &options, &checker));
    yut_status status = yut_check_explain(checker, question, verdict);
    yut_checker_free(checker);
    return status;
}

static yut_reason reason_for(yut_case question) {
    yut_verdict *verdict;
    assert_ok(try_explain(&question, (yut_options)YUT_OPTIONS_INIT, &verdict));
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
    yut_case question = make_case(&seed, LASTING_GAME, 4, 300, throws, NULL);
    for (size_t i = 200; i < 230; i++) throws[i] = YUT_MO;
    assert_int_equal(reason_for(question), YUT_REASON_GAME_OVER);
}

static int distance_between(const yut_board *given, const yut_board *actual) {
    static yut_distances distances;
    int total = 0;
    if (!distances.between[0][1]) yut_measure_distances(RULES, &distances);
    for (int team = 0; team < 2; team++) {
        yut_difference difference = yut_team_difference(&distances, given, actual, team);
        total += 1000 * difference.count + difference.steps;
    }
    return total;
}

TEST(boards_differ_by_pieces_and_then_by_steps) {
    yut_board given = typed_case(4, "", "3 3 20", "9").board;
    yut_case paired = typed_case(4, "", "21 4 3", "9"), removed = typed_case(4, "", "3 20", "9"),
             round_the_corner = typed_case(4, "", "3 3 6", "9");
    assert_int_equal(distance_between(&given, &paired.board), 2002);
    assert_int_equal(distance_between(&given, &removed.board), 1003);
    assert_int_equal(distance_between(&given, &round_the_corner.board), 1002);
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
    plain_games endings = plain_endings(question->pieces, question->throws, question->throw_count);
    bool possible, expected = plain_ends_on(&endings, &question->board);
    yut_verdict *verdict;
    size_t count;
    assert_ok(yut_check(checker, question, &possible));
    assert_ok(yut_check_explain(checker, question, &verdict));
    yut_reason reason = yut_verdict_reason(verdict);
    const yut_move *moves = yut_verdict_moves(verdict, &count);
    assert_int_equal(possible, expected);
    assert_int_equal(reason == YUT_REASON_NONE, expected);
    if (reason != YUT_REASON_SHARED_SQUARE)
        assert_int_equal(reason == YUT_REASON_GAME_OVER, !endings.count);
    if (expected)
        assert_true(plain_replays(question, moves, count));
    else
        assert_nearest(question, verdict, &endings);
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
    assert_ok(yut_checker_new(RULES, NULL, &checker));
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        int yes = 0, cases = SIZES[pieces].cases;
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

/* Too little memory to list every ending, so the boards one change away are tried instead. */
TEST(nearest_boards_hold_without_a_full_listing) {
    uint64_t seed = 3;
    yut_options lean = YUT_OPTIONS_INIT;
    yut_checker *checker;
    lean.max_memory = 3000000;
    assert_ok(yut_checker_new(RULES, &lean, &checker));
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
            assert_ok(try_explain(
                &question, (yut_options){sizeof(yut_options), .threads = 1 + 2 * i}, &verdicts[i]));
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
    for (int i = 0; i < 10; i++) {
        yut_case question =
            make_case(&seed, (case_kind)(i % CASE_KINDS), 2 + i % 2, 30, throws, NULL);
        yut_reason expected = reason_for(question);
        for (uint64_t limit = 1000; limit < 10000000; limit += limit / 2) {
            yut_verdict *verdict;
            size_t count;
            yut_status status = try_explain(
                &question, (yut_options){sizeof(yut_options), .max_memory = limit}, &verdict);
            assert_true(status == YUT_OK || (status == YUT_ERROR_MEMORY && !verdict));
            ++*(verdict ? &answered : &refused);
            if (!verdict) continue;
            const yut_move *moves = yut_verdict_moves(verdict, &count);
            assert_int_equal(yut_verdict_reason(verdict), expected);
            assert_true(expected || plain_replays(&question, moves, count));
            yut_verdict_free(verdict);
        }
    }
    assert_true(answered > 20 && refused > 20);
}

TEST(cancelling_at_any_report_leaves_the_checker_usable) {
    uint64_t seed = 7;
    int reports_left, cancelled = 0;
    yut_options options = {sizeof options, .progress = count_down, .context = &reports_left};
    yut_checker *checker;
    assert_ok(yut_checker_new(RULES, &options, &checker));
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
                            {1, .board = {{2}}},
                            {1, .board = {{1}, {{29}}}}};
    yut_checker *checker;
    bool possible;
    assert_int_equal(yut_checker_new(RULES, &(yut_options){0}, &checker), YUT_ERROR_ARGUMENT);
    assert_ok(yut_checker_new(RULES, NULL, &checker));
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_int_equal(yut_check(checker, &BAD[i], &possible), YUT_ERROR_ARGUMENT);
    yut_checker_free(checker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_throws_leave_an_empty_board),
        cmocka_unit_test(the_route_from_10_passes_the_centre),
        cmocka_unit_test(square_19_leads_to_0),
        cmocka_unit_test(a_move_through_the_centre_goes_straight_on),
        cmocka_unit_test(the_centre_is_one_square_from_either_side),
        cmocka_unit_test(square_0_is_on_the_board),
        cmocka_unit_test(throws_left_after_a_win_do_not_count),
        cmocka_unit_test(the_game_goes_on_after_the_first_finish),
        cmocka_unit_test(yut_and_mo_capture_for_one_extra_throw),
        cmocka_unit_test(a_capture_earns_a_throw),
        cmocka_unit_test(stack_sizes_and_teams_matter),
        cmocka_unit_test(a_shared_square_comes_before_every_other_reason),
        cmocka_unit_test(a_long_run_of_mo_ends_any_game),
        cmocka_unit_test(boards_differ_by_pieces_and_then_by_steps),
        cmocka_unit_test(answers_and_explanations_agree_with_the_plain_solver),
        cmocka_unit_test(nearest_boards_hold_without_a_full_listing),
        cmocka_unit_test(long_games_replay_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_memory_limit_gives_the_right_answer_or_an_error),
        cmocka_unit_test(cancelling_at_any_report_leaves_the_checker_usable),
        cmocka_unit_test(arguments_out_of_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
