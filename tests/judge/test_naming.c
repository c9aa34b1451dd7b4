/* Whole judgings of modelled mistakes and slips. Each is caught, unless it is proved harmless, and
 * is then named or placed. Nothing else is. */
#include "judge/place/suspects.h"
#include "stand_in.h"
#include "support/testing.h"

/* A false collision that holds both ways may be told from either end. */
static bool is_on_square(const mistake *told, int square) {
    bool has_two_ends = told->kind == FALSE_COLLISION && told->details & BOTH_WAYS;
    return told->square == square || (has_two_ends && told->value == square);
}

static bool names(const diagnosis *made, const mistake *one) {
    for (const finding *told = made->findings.items; told < END_OF(&made->findings); told++)
        if (has_name(told) && told->what.kind == one->kind &&
            is_on_square(&told->what, one->square))
            return true;
    return false;
}

static bool names_any(const diagnosis *made) {
    return made->findings.count && has_name(made->findings.items);
}

/* On one of its own squares, or on the other end of its one move. */
static bool places(test_set set, const diagnosis *made, const mistake *one) {
    const finding *placed = placed_finding(made);
    slip_place own = place_of(set, one);
    if (one->steps && one->square != NO_SQUARE)
        own.squares[own.count++] =
            set == SET_DICE ? yut_dice_destination(one->square, one->steps)
                            : real_place(board_walk(right_arrows(), one->square, one->steps));
    return placed && do_overlap(&own, &placed->where);
}

/* A kind has up to hundreds of forms. The test takes `wanted` of them, evenly spread, unless
 * YUT_EVERY_FORM is set. */
static bool is_tested(const mistake_list *all, size_t index, size_t wanted) {
    size_t forms = 0, earlier = 0;
    for (size_t i = 0; i < all->count; i++) {
        forms += all->items[i].kind == all->items[index].kind;
        earlier += all->items[i].kind == all->items[index].kind && i < index;
    }
    size_t stride = MAX(forms / wanted, 1);
    return earlier % stride == stride / 2 || getenv("YUT_EVERY_FORM");
}

/* A slip may be one that has a name, as a missed collision has. */
static bool is_told_rightly(const model *wrong, const judgement *result) {
    const diagnosis *made = &result->mistakes;
    const mistake *one = wrong->mistakes;
    if (result->failure.result.verdict != VERDICT_WA) return is_harmless(wrong);
    if (made->unexplained) return false;
    return names(made, one) ||
           (places(wrong->set, made, one) && (is_slip(one) || !names_any(made)));
}

/* Takes over the list. */
static void assert_each_is_told(test_set set, mistake_list all, size_t forms) {
    examination plan = suite_examination(set);
    plan.shrinking.runs = 6;
    size_t failures = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (!is_tested(&all, i, forms)) continue;
        const mistake *one = &all.items[i];
        model wrong = model_of(set, one, 1);
        judgement result = examine_stand_in(&plan, &wrong, model_answer);
        if (!is_told_rightly(&wrong, &result)) {
            char id[MISTAKE_ID_ROOM], told[MISTAKE_ID_ROOM] = "nothing";
            if (result.mistakes.findings.count)
                mistake_id(told, set, &result.mistakes.findings.items->what);
            print_error("%s (value %d, steps %d) gets %s\n", mistake_id(id, set, one), one->value,
                        one->steps, told);
            failures++;
        }
        free_judgement(&result);
    }
    free(all.items);
    assert_int_equal(failures, 0);
}

TEST(small) {
    assert_each_is_told(SET_SMALL, list_mistakes(SET_SMALL), 1);
}

TEST(large) {
    assert_each_is_told(SET_LARGE, list_mistakes(SET_LARGE), 1);
}

TEST(dice) {
    assert_each_is_told(SET_DICE, list_mistakes(SET_DICE), 1);
}

TEST(single_slips) {
    assert_each_is_told(SET_SMALL, list_single_slips(SET_SMALL), 4);
    assert_each_is_told(SET_DICE, list_single_slips(SET_DICE), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(small), cmocka_unit_test(large),
                                       cmocka_unit_test(dice), cmocka_unit_test(single_slips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
