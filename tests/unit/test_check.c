/* The board check's answers and explanations, against the plain solver. */
#include "check/explain/difference.h"
#include "support/checking.h"

static void assert_other_rules(yut_case question, const char *expected) {
    yut_verdict *verdict = verdict_on(question);
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    assert_ptr_equal(yut_verdict_rules(verdict), rules);
    assert_int_equal(count, expected != NULL);
    if (expected) assert_ptr_equal(others[0], yut_rules_named(expected));
    yut_verdict_free(verdict);
}

TEST(a_no_names_the_rules_one_key_away_that_allow_the_board) {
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

TEST(a_no_names_other_values_of_the_later_keys) {
    rules = yut_rules_common();
    assert_other_rules(typed_case(1, "5b", "5", ""), "common,empty=lost");
    assert_other_rules(typed_case(1, "1nbnb", "28", ""), "common,way=chosen");
    assert_other_rules(typed_case(1, "1nbnb", "1", ""), "common,one=returns");
    assert_other_rules(typed_case(1, "4n2", "", "2"), "common,nak=empties");
    assert_other_rules(typed_case(1, "53n3", "", ""), "common,finish=reach");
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

static bool suits(const yut_rules *other, const yut_case *question) {
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] != YUT_FORGOTTEN && !yut_rules_allow(other, question->throws[i]))
            return false;
    return true;
}

/* Each rule set listed allows the board. One piece needs so little effort that none is missed. */
static void assert_possible_under(const yut_case *question, const yut_verdict *verdict) {
    size_t count, listed = 0;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    for (yut_rule key = 0; yut_rule_name(key); key++) {
        for (int value = 0; yut_rule_value_name(key, value); value++) {
            const yut_rules *other = yut_rules_with(rules, key, value);
            bool is_listed = listed < count && others[listed] == other;
            if (is_listed || question->pieces == 1)
                assert_int_equal(is_listed, suits(other, question) && log_check(other, question));
            listed += is_listed;
        }
    }
    assert_int_equal(listed, count);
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
    if (!expected) assert_possible_under(question, verdict);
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

TEST(they_agree_under_each_value_of_each_key_and_mixes_of_them) {
    static const int LONGEST[] = {0, 30, 13, 9, 7};
    uint64_t seed = 11;
    int yes = 0, cases = 0;
    for (size_t set = 0; (rules = sampled_rules(set)); set += RULE_SET_STEP) {
        yut_checker *checker;
        assert_ok(yut_checker_new(rules, NULL, &checker));
        for (int i = 0; i < 21 / THINNING; i++, cases++) {
            int pieces = i == 6 && set % 3 == 0 ? YUT_MAX_PIECES : 1 + i % 3;
            log_recipe recipe = {rules, (case_kind)yut_random_below(&seed, CASE_KINDS), pieces};
            recipe.length = (size_t)yut_random_below(&seed, LONGEST[pieces] + 1);
            recipe.forgotten = yut_random_below(&seed, 3);
            if (i % 4 == 0) choose_lopsided_weights(&seed, &recipe);
            if (i % 2) choose_backdo_weights(&recipe);
            yut_case question = make_log_case(&seed, &recipe, throws);
            yes += agrees_with_plain_solver(checker, &question);
        }
        yut_checker_free(checker);
    }
    assert_in_range(yes, cases / 4, cases * 3 / 4);
}

/* Asks for a sample of the boards that the log reaches under `other`. Returns how many get NO. */
static int refusals_among_endings(yut_checker *checker, const yut_rules *other, yut_case question) {
    plain_games asked = log_endings(other, &question), endings = log_endings(rules, &question);
    int refused = 0;
    for (size_t i = 0; i < asked.count; i += 1 + asked.count / 40) {
        bool possible;
        question.board = plain_board(&asked.games[i]);
        assert_ok(yut_check(checker, &question, &possible));
        assert_int_equal(possible, plain_ends_on(&endings, &question.board));
        refused += !possible;
    }
    free(asked.games);
    free(endings.games);
    return refused;
}

TEST(boards_that_only_a_freer_backdo_allows_are_refused) {
    uint64_t seed = 12;
    int refused = 0;
    for (size_t set = 16; (rules = sampled_rules(set)); set += RULE_SET_STEP) {
        const yut_rules *freer = yut_rules_with(rules, YUT_RULE_WAY, 0);
        yut_checker *checker;
        assert_ok(yut_checker_new(rules, NULL, &checker));
        for (int i = 0; i < 20; i++) {
            log_recipe recipe = {rules, REAL_GAME, i % 4 ? 1 : 2, 12};
            choose_backdo_weights(&recipe);
            refused += refusals_among_endings(checker, yut_rules_with(freer, YUT_RULE_EMPTY, 0),
                                              make_log_case(&seed, &recipe, throws));
        }
        yut_checker_free(checker);
    }
    assert_true(refused > 500 / RULE_SET_STEP);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_no_names_the_rules_one_key_away_that_allow_the_board,
                               use_contest_rules),
        cmocka_unit_test_setup(a_no_names_other_values_of_the_later_keys, use_contest_rules),
        cmocka_unit_test_setup(boards_differ_by_pieces_and_then_across_the_drawn_board,
                               use_contest_rules),
        cmocka_unit_test_setup(square_0_lies_beside_square_1, use_contest_rules),
        cmocka_unit_test_setup(answers_and_explanations_agree_with_the_plain_solver,
                               use_contest_rules),
        cmocka_unit_test_setup(they_agree_under_each_value_of_each_key_and_mixes_of_them,
                               use_contest_rules),
        cmocka_unit_test_setup(boards_that_only_a_freer_backdo_allows_are_refused,
                               use_contest_rules),
        cmocka_unit_test_setup(nearest_boards_hold_without_a_full_listing, use_contest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
