/* The house rules of the later keys, three and four teams, and rule sets as data. */
#include "rules/formations.h"
#include "support/games.h"

/* The position after some throws, each played at once by the first legal move. */
static void assert_after(const char *rules, const char *start, const yut_throw *throws,
                         size_t count, const char *expected) {
    yut_position *position = parsed(yut_rules_named(rules), start);
    char text[64];
    for (size_t i = 0; i < count; i++) {
        yut_move move;
        assert_ok(yut_position_throw(position, throws[i]));
        assert_int_equal(yut_position_moves(position, &move, 1), 1);
        assert_ok(yut_position_play(position, &move));
        assert_ok(yut_position_throw(position, YUT_NAK));
    }
    yut_write_full_position(text, sizeof text, position);
    assert_string_equal(text, expected);
    yut_position_free(position);
}

static void assert_refused(const char *rules, const char *text, const char *id) {
    yut_reader *reader = text_reader(text);
    yut_position *position;
    assert_int_equal(yut_read_position(reader, yut_rules_named(rules), &position), YUT_ERROR_INPUT);
    assert_string_equal(yut_reader_error(reader)->id, id);
    yut_reader_free(reader);
}

TEST(back_do_from_22_retraces_each_diagonal) {
    assert_after("common", "20/w", (yut_throw[]){YUT_GAE, YUT_BACKDO}, 2, "21/w");
    assert_after("common", "25/w", (yut_throw[]){YUT_GAE, YUT_BACKDO}, 2, "26/w");
    assert_after("common,way=fixed", "25/w", (yut_throw[]){YUT_GAE, YUT_BACKDO}, 2, "21/w");
    assert_moves("common", "26/w;throw=do", "*w/22@26");
    assert_moves("common", "22@26/w;throw=gul", "*w/0@28 *w/15@24");
}

TEST(a_piece_that_backs_onto_a_junction_remembers_nothing) {
    assert_moves("common", "23/w;throw=backdo", "*w/22");
    assert_moves("common", "22/w;throw=backdo", "*w/21 *w/26");
}

TEST(a_stack_on_15_takes_the_memory_of_the_piece_that_joins_it) {
    assert_moves("common", "15@14,24/w,w;throw=do", "*w,w/15@24,15@24 *w,w/16,24");
    assert_moves("common", "14,15@24/w,w;throw=do", "*w,w/14,16 *w,w/15@14,15@14");
    assert_moves("common", "15@24,16/w,w;throw=backdo", "*w,w/15,15 *w,w/16,24");
}

TEST(a_memory_does_not_save_a_piece_from_capture) {
    assert_moves("common", "21/22@26;throw=do", "22@21/w");
}

TEST(do_backdo_backdo_under_each_value_of_one) {
    const yut_throw throws[] = {YUT_DO, YUT_BACKDO, YUT_BACKDO};
    assert_after("common", "w/w", throws, 2, "0@19/w");
    assert_after("common", "w/w", throws, 3, "19/w");
    assert_after("family,one=returns", "w/w", throws, 2, "0@1/w");
    assert_after("family,one=returns", "w/w", throws, 3, "1/w");
    assert_after("family,one=waiting", "w/w", throws, 3, "w/w");
    assert_moves("family,one=waiting", "1,1/w,w;throw=backdo", "*w,w/w,w");
}

TEST(mo_and_backdo_with_nothing_out_under_each_value_of_empty) {
    const char *held = "w/9;throw=mo,backdo";
    assert_moves("family,empty=lost", held, "5/9;bank=backdo w/9;bank=mo");
    assert_moves("family,empty=held", held, "5/9;bank=backdo");
    assert_moves("family,empty=do", held, "1/9;bank=mo 5/9;bank=backdo");
    assert_moves("family,empty=enters", held, "0/9;bank=mo 5/9;bank=backdo");
    assert_moves("common,empty=enters", held, "0@19/9;bank=mo 5/9;bank=backdo");
    assert_moves("common", "w/9;throw=backdo", "*9/w");
    assert_moves("family,empty=do", "w/1;throw=backdo", "1/w");
}

TEST(do_from_19_finishes_under_reach) {
    assert_moves("family,finish=reach", "19,w/3,w;throw=do", "*3,w/1,19 *3,w/w,f");
    assert_moves("family,finish=reach", "1,w/3,w;throw=backdo", "*3,w/w,f");
    assert_moves("family,finish=reach,empty=enters", "w,w/3,w;throw=backdo", "*3,w/w,f");
    assert_refused("family,finish=reach", "0/3", "input.reached");
}

TEST(yut_then_nak_under_each_value_of_nak) {
    yut_position *emptied = parsed(yut_rules_named("family,nak=empties"), "w/9;throw=yut,nak");
    assert_int_equal(yut_position_turn(emptied), YUT_TEAM_B);
    assert_int_equal(yut_position_banked(emptied, YUT_YUT), 0);
    yut_position_free(emptied);
    assert_moves("family,nak=keeps", "w/9;throw=yut,nak", "*9/4");
}

TEST(memories_that_the_rules_cannot_give_are_refused) {
    assert_refused("family", "22@21/w", "input.no-memory");
    assert_refused("common", "0@1/w", "input.no-memory");
    assert_refused("common", "22@23/w", "input.memory");
    assert_refused("common", "22@21,22/w,w", "input.two-memories");
    assert_refused("common", "22@21/22@26", "input.shared");
    yut_position *position = parsed(yut_rules_common(), "3/22");
    assert_int_equal(yut_position_remember(position, 15, 14), YUT_ERROR_ILLEGAL);
    assert_int_equal(yut_position_remember(position, 22, 14), YUT_ERROR_ILLEGAL);
    assert_ok(yut_position_remember(position, 22, 26));
    assert_int_equal(yut_position_came_from(position, 22), 26);
    yut_position_free(position);
}

TEST(teams_play_in_order_and_capture_any_other) {
    assert_moves("common", "1/9/7/w;throw=gae", "*9/7/w/3");
    assert_moves("common", "1/9/3/w;throw=gae", "3/9/w/w");
    assert_moves("common", "19/9/3;throw=gae", "f/9/3");
    assert_refused("common", "w/w/w/w/w", "input.many-teams");
    assert_refused("common", "w/3/3", "input.shared");
    assert_refused("common", "w/3/4,w", "input.unequal");
}

TEST(each_rule_set_has_one_name_and_one_id) {
    const yut_rules *rules;
    size_t count = 0, ids = 0;
    for (; (rules = yut_rules_at(count)); count++) {
        assert_ptr_equal(yut_rules_named(YUT_RULES_NAME(rules)), rules);
        assert_ptr_equal(yut_rules_from_id(yut_rules_id(rules)), rules);
    }
    for (uint32_t id = 0; id < 1 << 20; id++) ids += yut_rules_from_id(id) != NULL;
    assert_int_equal(count, 1184);
    assert_int_equal(ids, count);
}

TEST(names_are_canonical) {
    static const char *const NAMES[][2] = {
        {"family,empty=held,way=remembered", "common"},
        {"일반 규칙", "common"},
        {"common,shortcuts=forced", "family,shortcuts=forced,way=remembered,empty=held"},
        {"common,backdo=off", "family,backdo=off"},
        {"contest,way=fixed,backdo=on", "family,bank=off,shortcuts=forced,way=fixed"}};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        assert_string_equal(YUT_RULES_NAME(yut_rules_named(NAMES[i][0])), NAMES[i][1]);
}

TEST(a_rule_set_ranks_just_the_places_that_its_moves_reach) {
    const yut_rules *rules;
    for (size_t i = 0; (rules = yut_rules_at(i)); i++) {
        yut_ranking ranking = yut_ranking_of(rules);
        uint64_t reached = 0;
        for (int rank = 1; rank < ranking.count; rank++) {
            yut_side side = yut_side_of((int[]){ranking.place_at[rank]}, 1);
            yut_step steps[MAX_STEPS];
            for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++) {
                for (int n = yut_side_steps(rules, side, kind, steps); n--;) {
                    assert_true(yut_may_stand(rules, steps[n].to));
                    assert_true(kind == YUT_BACKDO || ranking.rank_of[steps[n].to] < rank);
                    reached |= 1ULL << steps[n].to;
                }
            }
        }
        assert_int_equal(__builtin_popcountll(reached >> BARE_PLACES), ranking.count - BARE_PLACES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_do_from_22_retraces_each_diagonal),
        cmocka_unit_test(a_piece_that_backs_onto_a_junction_remembers_nothing),
        cmocka_unit_test(a_stack_on_15_takes_the_memory_of_the_piece_that_joins_it),
        cmocka_unit_test(a_memory_does_not_save_a_piece_from_capture),
        cmocka_unit_test(do_backdo_backdo_under_each_value_of_one),
        cmocka_unit_test(mo_and_backdo_with_nothing_out_under_each_value_of_empty),
        cmocka_unit_test(do_from_19_finishes_under_reach),
        cmocka_unit_test(yut_then_nak_under_each_value_of_nak),
        cmocka_unit_test(memories_that_the_rules_cannot_give_are_refused),
        cmocka_unit_test(teams_play_in_order_and_capture_any_other),
        cmocka_unit_test(each_rule_set_has_one_name_and_one_id),
        cmocka_unit_test(names_are_canonical),
        cmocka_unit_test(a_rule_set_ranks_just_the_places_that_its_moves_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
