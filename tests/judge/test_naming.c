/* Whole judgings of modelled mistakes: each is named, and nothing else is. */
#include "stand_in.h"
#include "support/testing.h"

static bool names(const judgement *result, const mistake *one) {
    for (size_t i = 0; i < result->mistakes.findings.count; i++) {
        const mistake *named = &result->mistakes.findings.items[i].what;
        if (named->kind == one->kind && named->square == one->square) return true;
    }
    return false;
}

/* A kind has up to hundreds of forms. The test takes the middle one, unless YUT_EVERY_FORM is set.
 */
static bool is_tested(const mistake_list *all, size_t index) {
    size_t forms = 0, earlier = 0;
    for (size_t i = 0; i < all->count; i++) {
        forms += all->items[i].kind == all->items[index].kind;
        earlier += all->items[i].kind == all->items[index].kind && i < index;
    }
    return earlier == forms / 2 || getenv("YUT_EVERY_FORM");
}

/* test_models shows that whatever passes here changes no answer. */
static void assert_each_is_named(test_set set) {
    examination plan = suite_examination(set);
    plan.shrinking.runs = 6;
    mistake_list all = list_mistakes(set);
    model right = right_model(set);
    size_t named = 0, unnamed = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (!is_tested(&all, i)) continue;
        const mistake *one = &all.items[i];
        model wrong = model_with(&right, one);
        judgement result = examine_stand_in(&plan, &wrong, model_answer);
        char id[MISTAKE_ID_ROOM];
        bool is_caught = result.failure.result.verdict == VERDICT_WA;
        named += names(&result, one);
        if (is_caught && (!names(&result, one) || result.mistakes.unexplained)) {
            print_error("%s (%d, %d) is not named\n", mistake_id(id, set, one), one->value,
                        one->steps);
            unnamed++;
        }
        free_judgement(&result);
    }
    free(all.items);
    assert_int_equal(unnamed, 0);
    assert_true(named > 30);
}

TEST(small) {
    assert_each_is_named(SET_SMALL);
}

TEST(large) {
    assert_each_is_named(SET_LARGE);
}

TEST(dice) {
    assert_each_is_named(SET_DICE);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(small), cmocka_unit_test(large),
                                       cmocka_unit_test(dice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
