/* The board check with threads, little memory, cancelling and bad arguments. */
#include "support/checking.h"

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

TEST(many_cases_get_the_same_answers_together_and_stop_at_a_bad_one) {
    enum { CASES = 120, LONGEST = 24, BAD = 100 };
    uint64_t seed = 8;
    yut_case questions[CASES];
    bool possible[CASES], alone;
    size_t answered;
    yut_checker *checker;
    assert_ok(yut_checker_new(rules, &(yut_options){.threads = 3}, &checker));
    for (int i = 0; i < CASES; i++)
        questions[i] = make_case(&seed, (case_kind)(i % CASE_KINDS), 1 + i % 3, LONGEST,
                                 throws + i * LONGEST, NULL);
    assert_ok(yut_check_many(checker, questions, CASES, possible, &answered));
    assert_int_equal(answered, CASES);
    for (int i = 0; i < CASES; i++) {
        assert_ok(yut_check(checker, &questions[i], &alone));
        assert_int_equal(possible[i], alone);
    }
    questions[BAD].pieces = 0;
    assert_int_equal(yut_check_many(checker, questions, CASES, possible, &answered),
                     YUT_ERROR_ARGUMENT);
    assert_int_equal(answered, BAD);
    yut_checker_free(checker);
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
    bool possible;
    assert_true(cancelled > 20);
    assert_ok(yut_check(checker, &question, &possible));
    assert_int_equal(possible, plain_check(&question));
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
        cmocka_unit_test_setup(long_games_replay_the_same_on_any_number_of_threads,
                               use_contest_rules),
        cmocka_unit_test_setup(many_cases_get_the_same_answers_together_and_stop_at_a_bad_one,
                               use_contest_rules),
        cmocka_unit_test_setup(a_memory_limit_gives_the_right_answer_or_an_error,
                               use_contest_rules),
        cmocka_unit_test_setup(cancelling_at_any_report_leaves_the_checker_usable,
                               use_contest_rules),
        cmocka_unit_test_setup(arguments_out_of_range_are_refused, use_contest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
