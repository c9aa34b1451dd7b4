/* Shrinking, and what is said of programs that match several models or none. */
#include "judge/model/witness.h"
#include "judge/suite/stored.h"
#include "stand_in.h"
#include "support/testing.h"

#include <string.h>

static judgement judge(const model *solver, answer_fn answer) {
    examination plan = suite_examination(solver->set);
    plan.random_runs = 500;
    judgement result = examine_stand_in(&plan, solver, answer);
    assert_int_equal(result.failure.result.verdict, VERDICT_WA);
    assert_int_equal(result.failure.file.count, 1);
    return result;
}

static void assert_names_exactly(const model *solver, answer_fn answer) {
    judgement result = judge(solver, answer);
    bool named[MISTAKE_KINDS] = {0}, made[MISTAKE_KINDS] = {0};
    for (size_t i = 0; i < result.mistakes.findings.count; i++)
        if (!result.mistakes.findings.items[i].is_alternative &&
            has_name(&result.mistakes.findings.items[i]))
            named[result.mistakes.findings.items[i].what.kind] = true;
    for (int i = 0; i < solver->count; i++) made[solver->mistakes[i].kind] = true;
    bool differs = memcmp(named, made, sizeof named) != 0;
    for (size_t i = 0; differs && i < result.mistakes.findings.count; i++) {
        const finding *one = &result.mistakes.findings.items[i];
        char id[MISTAKE_ID_ROOM];
        print_error("named %s, on %zu of %zu, for the log %s\n",
                    mistake_id(id, solver->set, &one->what), one->agreeing, one->telling,
                    result.failure.file.cases[0].log);
    }
    assert_false(differs);
    free_judgement(&result);
}

TEST(several_mistakes_at_once_are_all_named) {
    static const mistake BOARD[] = {{TWO_EXTRA_THROWS, NO_SQUARE},
                                    {IGNORES_THROWS_AFTER_WIN, NO_SQUARE},
                                    {COMPARES_AS_SETS, NO_SQUARE}};
    static const mistake DICE[] = {
        {HOME_30_IS_JUNCTION, NO_SQUARE}, {BLOCKED_MOVE_PASSES, NO_SQUARE}, {WRONG_SCORE, 9, 19}};
    model solvers[] = {model_of(SET_SMALL, BOARD, 2), model_of(SET_LARGE, BOARD, 3),
                       model_of(SET_DICE, DICE, 3)};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) assert_names_exactly(&solvers[i], model_answer);
}

/* Here a piece that comes round to its own square blocks itself. No model says just that, but
 * unrelated ones can be bent to fit some of it. */
TEST(mistakes_that_only_patch_the_fit_are_not_named) {
    enum { OUTER_32 = 16, OUTER_38 = 19 };
    model solver = model_of(SET_DICE, &(mistake){WRONG_ARROW, OUTER_38, OUTER_32}, 1);
    for (int from = 0; from < DICE_SQUARES; from++)
        for (int i = 0; i < MOST_STEPS; i++)
            if (solver.dice.to[from][i] == from) solver.dice.blockers[from][i] |= bit(from);
    judgement result = judge(&solver, model_answer);
    for (size_t i = 0; i < result.mistakes.findings.count; i++) {
        const finding *one = &result.mistakes.findings.items[i];
        assert_true(!has_name(one) || one->what.kind == WRONG_ARROW ||
                    one->what.kind == BLOCKS_ITSELF);
    }
    free_judgement(&result);
}

static int always_no(const model *solver, const puzzle_case *one) {
    (void)solver, (void)one;
    return 0;
}

static int always_yes(const model *solver, const puzzle_case *one) {
    return !always_no(solver, one);
}

static int opposite(const model *solver, const puzzle_case *one) {
    return !model_answer(solver, one);
}

static int one_more(const model *solver, const puzzle_case *one) {
    return model_answer(solver, one) + 1;
}

static int no_past_seven_throws(const model *solver, const puzzle_case *one) {
    return log_length(one) <= 7 && model_answer(solver, one);
}

static int wrong_after_two_fours(const model *solver, const puzzle_case *one) {
    return model_answer(solver, one) ^ (strstr(one->log, "44") != NULL);
}

static int wrong_if_the_ends_match(const model *solver, const puzzle_case *one) {
    return model_answer(solver, one) ^ (one->log[0] == one->log[log_length(one) - 1]);
}

static int plays_backwards(const model *solver, const puzzle_case *one) {
    puzzle_case turned = *one;
    for (int i = 0; one->log[i]; i++) turned.log[i] = one->log[log_length(one) - 1 - i];
    return model_answer(solver, &turned);
}

TEST(nothing_is_named_or_placed_for_a_mistake_that_no_model_has) {
    static const struct {
        test_set set;
        answer_fn answer;
    } PROGRAMS[] = {{SET_SMALL, always_no},
                    {SET_LARGE, always_yes},
                    {SET_SMALL, always_yes},
                    {SET_SMALL, opposite},
                    {SET_SMALL, no_past_seven_throws},
                    {SET_SMALL, wrong_after_two_fours},
                    {SET_SMALL, plays_backwards},
                    {SET_DICE, always_no},
                    {SET_DICE, one_more},
                    {SET_DICE, wrong_if_the_ends_match},
                    {SET_DICE, plays_backwards}};
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++) {
        model right = right_model(PROGRAMS[i].set);
        judgement result = judge(&right, PROGRAMS[i].answer);
        assert_int_equal(result.mistakes.findings.count, 0);
        assert_int_equal(result.mistakes.shows[SAME_GAP], PROGRAMS[i].answer == one_more);
        assert_int_equal(result.mistakes.shows[SAME_ANSWER],
                         PROGRAMS[i].answer == always_no || PROGRAMS[i].answer == always_yes);
        free_judgement(&result);
    }
}

static int no_past_twelve_throws(const model *solver, const puzzle_case *one) {
    return log_length(one) <= 12 && model_answer(solver, one);
}

TEST(a_modelled_mistake_is_named_beside_an_unknown_one) {
    model solver = model_of(SET_SMALL, &(mistake){NO_THROW_AFTER_CAPTURE, NO_SQUARE}, 1);
    assert_names_exactly(&solver, no_past_twelve_throws);
}

/* The first throw after a win is lost, and then the other team plays on. No model does just that.
 */
static int drops_a_throw_after_win(const model *solver, const puzzle_case *one) {
    model playing_on =
        model_of(SET_SMALL, &(mistake){PLAYS_ON_AFTER_WIN, NO_SQUARE, WINNER_IS_SKIPPED}, 1);
    int length = first_throw_too_many(one).length;
    puzzle_case shorter = *one;
    if (model_answer(solver, one) || length == log_length(one)) return model_answer(solver, one);
    remove_from_log(&shorter, length - 1, 1);
    return model_answer(&playing_on, &shorter) || model_answer(&playing_on, one);
}

TEST(any_way_of_playing_on_after_a_win_is_named) {
    model right = right_model(SET_SMALL);
    judgement result = judge(&right, drops_a_throw_after_win);
    assert_int_equal(result.mistakes.findings.count, 1);
    assert_int_equal(result.mistakes.findings.items[0].what.kind, PLAYS_ON_AFTER_WIN);
    free_judgement(&result);
}

static int fewest_throws(const model *wrong) {
    model right = right_model(wrong->set);
    case_list found = {0};
    int length = 0;
    while (!found.count) {
        puzzle_case one = first_log(SET_LIMITS[wrong->set].pieces, ++length);
        do add_witnesses(&right, wrong, &one, &found);
        while (next_log(&one));
    }
    free(found.items);
    return length;
}

TEST(a_mistake_is_reported_in_the_fewest_throws_that_show_it) {
    static const mistake MISTAKES[] = {
        {ZERO_IS_FINISHED, NO_SQUARE},      {NO_CAPTURE_WITH_YUT_OR_MO, NO_SQUARE},
        {TWO_EXTRA_THROWS, NO_SQUARE},      {CENTRE_HAS_TWO_NUMBERS, NO_SQUARE},
        {ACCEPTS_SWAPPED_TEAMS, NO_SQUARE}, {WRONG_ARROW, 13, 15}};
    for (size_t i = 0; i < 2 * COUNT_OF(MISTAKES); i++) {
        model wrong = model_of(i % 2 ? SET_LARGE : SET_SMALL, &MISTAKES[i / 2], 1);
        judgement result = judge(&wrong, model_answer);
        assert_int_equal(log_length(result.failure.file.cases), fewest_throws(&wrong));
        free_judgement(&result);
    }
}

TEST(a_mistake_that_no_model_has_is_shrunk_too) {
    model dice = right_model(SET_DICE), large = right_model(SET_LARGE);
    judgement results[] = {judge(&dice, wrong_after_two_fours),
                           judge(&large, no_past_seven_throws)};
    assert_string_equal(results[0].failure.file.cases[0].log, "1111111144");
    assert_string_equal(results[1].failure.file.cases[0].log, "11111111");
    assert_int_equal(results[1].failure.file.cases[0].pieces, 1);
    for (size_t i = 0; i < COUNT_OF(results); i++) free_judgement(&results[i]);
}

TEST(a_modelled_dice_mistake_is_shrunk_as_far_in_a_few_runs) {
    model wrong = model_of(SET_DICE, &(mistake){HOME_STORED_PER_LANE, NO_SQUARE}, 1);
    examination plan = suite_examination(SET_DICE);
    judgement thorough = examine_stand_in(&plan, &wrong, model_answer);
    plan.shrinking.runs = 5;
    judgement hasty = examine_stand_in(&plan, &wrong, model_answer);
    assert_int_equal(hasty.failure.result.verdict, VERDICT_WA);
    assert_string_equal(hasty.failure.file.cases[0].log, thorough.failure.file.cases[0].log);
    free_judgement(&thorough);
    free_judgement(&hasty);
}

TEST(the_move_that_matters_is_found) {
    model wrong = model_of(SET_SMALL, &(mistake){NO_THROW_AFTER_CAPTURE, NO_SQUARE}, 1);
    turning_point lost = find_turning_point(&wrong, &(puzzle_case){"112", 1, {{0, 1}, {{0}, {3}}}});
    turning_point won = find_turning_point(&wrong, &(puzzle_case){"112", 1, {{1, 1}, {{2}, {1}}}});
    assert_true(lost.length == 2 && lost.is_right_play);
    assert_true(won.length == 2 && !won.is_right_play);
    wrong = model_of(SET_SMALL, &(mistake){ACCEPTS_SWAPPED_TEAMS, NO_SQUARE}, 1);
    assert_int_equal(
        find_turning_point(&wrong, &(puzzle_case){"1", 1, {{0, 1}, {{0}, {1}}}}).length, 0);
}

TEST(a_slow_program_is_cut_short_and_told_so) {
    model wrong = model_of(SET_DICE, &(mistake){SLIP_MISSED, 10, .steps = 2}, 1);
    judgement quick = judge(&wrong, model_answer);
    stand_in_seconds = 1.5;
    judgement slow = judge(&wrong, model_answer);
    stand_in_seconds = 0;
    assert_false(quick.mistakes.was_cut_short);
    assert_true(slow.mistakes.was_cut_short);
    assert_in_range(slow.later_runs, 1, 70);
    assert_int_equal(placed_finding(&slow.mistakes)->where.squares[0], 10);
    free_judgement(&quick);
    free_judgement(&slow);
}

/* As the page does it: the suite's answers first, then those to each round of further cases. */
TEST(pasted_answers_never_get_a_destination_that_they_do_not_settle) {
    model wrong = model_of(SET_SMALL, &(mistake){WRONG_JUMP, 10, 12}, 1);
    case_span suite = CHOSEN_CASES[SET_SMALL];
    case_list cases = {0};
    LIST_OF(int) answers = {0};
    for (size_t i = 0; i < suite.count; i++) APPEND(&cases, suite.items[i]);
    bool is_settled = false;
    for (int round = 0; round < 4 && answers.count < cases.count; round++) {
        while (answers.count < cases.count)
            APPEND(&answers, model_answer(&wrong, &cases.items[answers.count]));
        diagnosis made =
            diagnose_answers(SET_SMALL, cases.items, answers.items, cases.count, suite.count);
        const finding *told = placed_finding(&made);
        is_settled = told && !told->is_vague && !told->has_open_value;
        if (is_settled) assert_memory_equal(&told->what, wrong.mistakes, sizeof told->what);
        for (size_t i = 0; i < made.next_cases.count; i++) APPEND(&cases, made.next_cases.items[i]);
        free_diagnosis(&made);
    }
    assert_true(is_settled);
    assert_int_equal(answers.count, cases.count);
    free(cases.items);
    free(answers.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_mistakes_at_once_are_all_named),
        cmocka_unit_test(mistakes_that_only_patch_the_fit_are_not_named),
        cmocka_unit_test(nothing_is_named_or_placed_for_a_mistake_that_no_model_has),
        cmocka_unit_test(a_modelled_mistake_is_named_beside_an_unknown_one),
        cmocka_unit_test(any_way_of_playing_on_after_a_win_is_named),
        cmocka_unit_test(a_mistake_is_reported_in_the_fewest_throws_that_show_it),
        cmocka_unit_test(a_mistake_that_no_model_has_is_shrunk_too),
        cmocka_unit_test(a_modelled_dice_mistake_is_shrunk_as_far_in_a_few_runs),
        cmocka_unit_test(the_move_that_matters_is_found),
        cmocka_unit_test(a_slow_program_is_cut_short_and_told_so),
        cmocka_unit_test(pasted_answers_never_get_a_destination_that_they_do_not_settle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
