/* The wrong solvers, and the stored suites that must expose them. */
#include "judge/dice/all.h"
#include "judge/fit/diagnose.h"
#include "judge/model/random_cases.h"
#include "judge/model/witness.h"
#include "judge/place/suspects.h"
#include "judge/report/describe.h"
#include "judge/suite/suite.h"
#include "stand_in.h"
#include "support/plain_dice.h"
#include "support/plain_yut.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_RUNS = 100 };

static int plain_answer(const puzzle_case *one) {
    int rolls[DICE_ROLLS];
    yut_throw throws[LONGEST_LOG];
    if (is_dice_case(one)) {
        library_rolls(one, rolls);
        return plain_dice_best(YUT_DICE_CONTEST_PIECES, rolls, DICE_ROLLS);
    }
    yut_case question = library_case(one, throws);
    return plain_check(&question);
}

static model model_making(test_set set, mistake one) {
    model right = right_model(set);
    return model_with(&right, &one);
}

static void assert_valid(test_set set, const puzzle_case *one) {
    assert_in_range(log_length(one), set == SET_DICE ? DICE_ROLLS : 1, SET_LIMITS[set].throws);
    assert_int_equal(strspn(one->log, "12345"), log_length(one));
    assert_in_range(one->pieces, set != SET_DICE, SET_LIMITS[set].pieces);
    for (int team = 0; team < 2; team++) {
        assert_in_range(one->board.count[team], 0, one->pieces);
        for (int i = 0; i < one->board.count[team]; i++)
            assert_in_range(one->board.squares[team][i], 0, YUT_SQUARES - 1);
    }
}

TEST(suites_are_valid_and_a_model_without_mistakes_is_right) {
    for (test_set set = 0; set < SET_COUNT; set++) {
        model right = right_model(set);
        for (size_t index = 0; index < stage_start(set, STAGE_RANDOM) + 10; index++) {
            test_file file = suite_file(set, 7, index);
            int answers[MOST_CASES];
            assert_in_range(file.count, 1, SET_LIMITS[set].cases);
            solve_file(&file, answers);
            for (int i = 0; i < file.count; i++) {
                assert_valid(set, &file.cases[i]);
                assert_int_equal(model_answer(&right, &file.cases[i]), answers[i]);
                if (set != SET_DICE ? is_quick(&file.cases[i]) : index % 8 == 0)
                    assert_int_equal(plain_answer(&file.cases[i]), answers[i]);
            }
        }
    }
}

static void assert_sweep_agrees(mistake_kind kind) {
    uint64_t random = 1;
    model wrong = model_making(SET_DICE, (mistake){kind, NO_SQUARE});
    int16_t *answers = dice_all_answers(&wrong.dice);
    for (int i = 0; i < 600; i++) {
        size_t index = (size_t)random_below(&random, YUT_DICE_ALL_COUNT);
        puzzle_case one = dice_case_at(index);
        assert_int_equal(answers[index], model_answer(&wrong, &one));
        assert_int_equal(model_answers(&wrong, &one, answers[index] + i % 3 - 1), i % 3 == 1);
    }
    free(answers);
}

TEST(the_sweep_of_all_dice_inputs_agrees_with_the_search) {
    assert_sweep_agrees(BLOCKED_MOVE_PASSES);
    assert_sweep_agrees(STOPS_AT_UNMOVABLE_PIECE);
}

/* Worked out from the rules, one for each way that a model is built. */
TEST(models_go_wrong_as_described) {
    static const struct {
        mistake made;
        puzzle_case question;
        int right, wrong;
    } CASES[] = {
        {{BLOCKED_MOVE_PASSES, NO_SQUARE}, {"5555522222"}, 160, 170},
        {{SLIP_LINGERS, GOAL, 0, 1, .details = ON_LANDING | BY_OVERSHOOT},
         {"5511111443"},
         191,
         192},
        {{SLIP_TURN, NO_SQUARE, ALWAYS_KEEPS, 3}, {"31", 1, {{1, 0}, {{4}}}}, 0, 1},
        {{ROUTE_MISSES_CENTRE, NO_SQUARE}, {"4513", 1, {{1, 1}, {{10}, {3}}}}, 1, 1},
        {{ROUTE_MISSES_CENTRE, NO_SQUARE}, {"45113", 1, {{1, 1}, {{27}, {1}}}}, 0, 1},
        {{TURNS_WHEN_PASSING, CENTRE}, {"54", 1, {{1, 0}, {{27}}}}, 0, 1},
        {{IGNORES_THROWS_AFTER_WIN, NO_SQUARE}, {"55551", 1}, 0, 1},
        {{NO_CAPTURE_WITH_YUT_OR_MO, NO_SQUARE}, {"415", 1, {{1, 1}, {{5}, {5}}}}, 0, 1},
        {{TWO_EXTRA_THROWS, NO_SQUARE}, {"41511", 1, {{0, 1}, {{0}, {21}}}}, 0, 1},
        {{NO_THROW_AFTER_CAPTURE, NO_SQUARE}, {"112", 1, {{1, 1}, {{2}, {1}}}}, 0, 1},
        {{ACCEPTS_SWAPPED_TEAMS, NO_SQUARE}, {"1", 1, {{0, 1}, {{0}, {1}}}}, 0, 1},
        {{COMPARES_AS_SETS, NO_SQUARE}, {"1", 2, {{2, 0}, {{1, 1}}}}, 0, 1},
        {{MISREAD_THROW, NO_SQUARE, 0, 3}, {"13", 1, {{1, 0}, {{1}}}}, 0, 1},
        {{SQUARE_LEFT_OUT, 0}, {"44444", 1}, 0, 1},
        {{MISSED_CAPTURE, 16, .mover = RING, .stander = FROM_5},
         {"5524444", 1, {{1, 1}, {{16}, {16}}}},
         0,
         1},
        {{MISSED_CAPTURE, 16, .mover = FROM_5, .stander = RING},
         {"5524444", 1, {{1, 1}, {{16}, {16}}}},
         0,
         0},
        {{FIRST_FINISH_ENDS_GAME, NO_SQUARE}, {"55551", 2, {{1, 0}, {{1}}}}, 1, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        model wrong = model_making(CASES[i].question.pieces ? SET_LARGE : SET_DICE, CASES[i].made);
        assert_int_equal(plain_answer(&CASES[i].question), CASES[i].right);
        assert_int_equal(model_answer(&wrong, &CASES[i].question), CASES[i].wrong);
    }
}

static bool is_caught(const model *wrong, const test_file *files, int (*answers)[MOST_CASES],
                      size_t count) {
    for (size_t index = 0; index < count; index++)
        for (int i = 0; i < files[index].count; i++)
            if (!model_answers(wrong, &files[index].cases[i], answers[index][i])) return true;
    return false;
}

TEST(every_mistake_that_changes_an_answer_is_caught_within_100_runs) {
    static test_file files[MOST_RUNS];
    static int answers[MOST_RUNS][MOST_CASES];
    for (test_set set = 0; set < SET_COUNT; set++) {
        size_t count = stage_start(set, STAGE_RANDOM);
        assert_in_range(count, 1, MOST_RUNS);
        for (size_t index = 0; index < count; index++) {
            files[index] = suite_file(set, DEFAULT_SEED, index);
            solve_file(&files[index], answers[index]);
        }
        mistake_list mistakes = list_targeted(set);
        assert_true(mistakes.count > 1000);
        for (size_t i = 0; i < mistakes.count; i += THINNING) {
            model wrong = model_making(set, mistakes.items[i]);
            char id[MISTAKE_ID_ROOM];
            if (!is_caught(&wrong, files, answers, count) && !is_harmless(&wrong))
                fail_msg("%s is not caught", mistake_id(id, set, wrong.mistakes));
        }
        free(mistakes.items);
    }
}

TEST(every_mistake_has_words_in_both_languages) {
    for (mistake_kind kind = 0; kind < MISTAKE_KINDS; kind++) {
        char english[WORDS_ROOM], korean[WORDS_ROOM];
        finding one = {{kind, 1, 1, 1, WEST, EAST}};
        describe_finding(english, YUT_ENGLISH, SET_DICE, &one);
        describe_finding(korean, YUT_KOREAN, SET_SMALL, &one);
        assert_null(strstr(english, mistake_name(kind)));
        assert_non_null(strstr(korean, "다."));
        assert_null(strpbrk(english, "{}"));
        assert_null(strpbrk(korean, "{}"));
    }
    for (int i = 0; i < 2 * SIGNS; i++) {
        char words[WORDS_ROOM];
        describe_sign(words, YUT_KOREAN, i % 2 ? SET_DICE : SET_SMALL, &(diagnosis){0}, i / 2);
        assert_non_null(strstr(words, "다."));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(suites_are_valid_and_a_model_without_mistakes_is_right),
        cmocka_unit_test(the_sweep_of_all_dice_inputs_agrees_with_the_search),
        cmocka_unit_test(models_go_wrong_as_described),
        cmocka_unit_test(every_mistake_that_changes_an_answer_is_caught_within_100_runs),
        cmocka_unit_test(every_mistake_has_words_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
