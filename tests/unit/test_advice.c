/* What an estimate promises however accurate it is: sure results, and answers that agree with each
 * other. */
#include "base/macros.h"
#include "odds/estimate/packing.h"
#include "odds/query.h"
#include "support/games.h"
#include "support/tables.h"

#include <math.h>

typedef struct {
    yut_position *position;
    yut_odds *odds;
} question;

static question ask(const char *rules, const char *text, double flat) {
    question asked = {parsed(yut_rules_named(rules), text)};
    assert_ok(yut_odds_estimator(asked.position->rules, asked.position->pieces, flat, &asked.odds));
    return asked;
}

static void forget(question asked) {
    yut_odds_free(asked.odds);
    yut_position_free(asked.position);
}

static double estimate(const char *rules, const char *text, double flat) {
    question asked = ask(rules, text, flat);
    double win;
    assert_ok(yut_odds_win(asked.odds, asked.position, &win));
    forget(asked);
    return win;
}

VECTOR_TEST(every_kernel_gives_the_same_numbers) {
    static yut_weights weights;
    static yut_network portable, fast;
    uint64_t seed = 2;
    yut_unpack_weights(&weights);
    for (size_t i = 0; sampled_rules(i); i += RULE_SET_STEP) {
        int teams = 2 + (int)i % 3;
        yut_game *game = random_game(sampled_rules(i), teams, 4, false, &seed);
        yut_network_init(&portable, &weights, sampled_rules(i), teams, 0.55, YUT_VECTORS_PORTABLE);
        yut_network_init(&fast, &weights, sampled_rules(i), teams, 0.55, vectors);
        for (size_t at = 0; at + GUESSES_AT_ONCE <= yut_game_length(game); at += GUESSES_AT_ONCE) {
            const yut_position *positions[GUESSES_AT_ONCE];
            yut_guess expected[GUESSES_AT_ONCE], found[GUESSES_AT_ONCE];
            for (size_t k = 0; k < GUESSES_AT_ONCE; k++)
                positions[k] = yut_game_position_after(game, at + k);
            yut_network_guess(&portable, positions, expected);
            yut_network_guess(&fast, positions, found);
            assert_memory_equal(expected, found, sizeof found);
        }
        yut_game_free(game);
    }
}

TEST(every_weight_survives_packing_and_needs_no_escape) {
    for (int weight = -WEIGHT_LIMIT; weight <= WEIGHT_LIMIT; weight++) {
        char text[PACKED_LENGTH + 1] = "";
        yut_pack_weight((int16_t)weight, text);
        assert_int_equal(yut_unpack_weight(text), weight);
        assert_null(strpbrk(text, "\"\\?\177"));
    }
    assert_true(WEIGHT_COUNT * PACKED_LENGTH <= 750000);
}

TEST(a_sure_result_is_exact) {
    assert_true(estimate("contest", "0,0,0,0/w,w,w,w", 0.6) == 1);
    assert_true(estimate("contest", "w,w,w,w/0,0,0,0", 0.6) > 0);
    assert_true(estimate("contest", "3,w,w,w/0,0,0,0;throw=do", 0.6) == 0);
    assert_true(estimate("contest", "3,w,w,w/0,0,0,0/5,w,w,w;throw=do", 0.6) == 0);
    assert_true(estimate("family", "18,23,23/19,19,19;throw=yut,mo,gae", 0.6) == 1);
    assert_true(estimate("family", "w,w,w,f/3,8,w,w;throw=mo,mo,mo,mo,mo,mo,mo,mo,mo,do", 0.6) ==
                1);
    assert_true(
        estimate("family,empty=enters,finish=reach", "w,f,f/3,8,w/4,w,w;throw=backdo", 0.6) == 1);
}

TEST(a_sure_win_is_found_where_the_bank_must_wait_for_a_captures_throw) {
    assert_true(estimate("family", "19,16,16,1/22,14,17,18;throw=yut,yut,yut,mo", 0.6) == 1);
    assert_true(estimate("family,bonus=twice", "23,19,22,28/17,18,18,0;throw=yut,yut,mo", 0.6) ==
                1);
}

TEST(any_other_is_never_certain_for_any_sticks) {
    static const double FLATS[] = {1e-200, 0.01, 0.6, 0.99};
    for (size_t i = 0; i < COUNT_OF(FLATS); i++) {
        assert_true(estimate("family", "w,w,w,w/0,f,f,f", FLATS[i]) >= 1e-6);
        assert_true(estimate("family", "0,f,f,f/w,w,w,w", FLATS[i]) <= 1 - 1e-6);
    }
}

/* With no bound and no shortcut but one: where throws are banked, a Yut or Mo spoils nothing. */
static bool plainly_wins(const yut_position *position) {
    yut_step steps[MAX_MOVES];
    int count = yut_legal_steps(position, steps);
    for (int i = 0; i < count; i++) {
        yut_position next = yut_after_step(position, steps[i]);
        if (yut_is_over(&next) || (next.turn == position->turn && plainly_wins(&next))) return true;
    }
    for (yut_throw kind = YUT_DO; !count && yut_sticks_show(position->rules, kind); kind++) {
        yut_position next = yut_after_throw(position, kind);
        bool is_harmless = yut_is_free_throw(kind) && yut_has(position->rules, YUT_RULE_BANK);
        if (!is_harmless && !plainly_wins(&next)) return false;
    }
    return !count;
}

TEST(the_proof_of_a_sure_win_agrees_with_a_plain_search) {
    uint64_t seed = 4;
    int wins = 0;
    for (size_t i = 0; sampled_rules(i); i++) {
        for (int games = 0; games < 12 / THINNING; games++) {
            yut_game *game =
                random_game(sampled_rules(i), 2 + games % 3, 2 + games % 2, false, &seed);
            yut_work work;
            yut_prover prover;
            yut_work_init(&work, NULL, UINT64_MAX);
            yut_prover_init(&prover, &work);
            for (size_t at = 0; at < yut_game_length(game); at++) {
                const yut_position *position = yut_game_position_after(game, at);
                if (yut_hand_size(position->hand) > 4) continue;
                bool is_sure = plainly_wins(position);
                assert_int_equal(yut_wins_for_sure(&prover, position), is_sure);
                wins += is_sure;
            }
            yut_prover_free(&prover);
            yut_game_free(game);
        }
    }
    assert_true(wins > 100);
}

static void assert_answers_agree(const char *rules, const char *text, double flat) {
    question asked = ask(rules, text, flat);
    yut_choice best;
    yut_rated_plan plans[3];
    size_t count;
    double wins[YUT_MAX_TEAMS];
    assert_ok(yut_odds_wins(asked.odds, asked.position, wins));
    assert_ok(yut_odds_rank(asked.odds, asked.position, &best, 1, &count));
    assert_ok(yut_odds_plans(asked.odds, asked.position, plans, COUNT_OF(plans), &count));
    assert_true(fabs(wins[0] + wins[1] + wins[2] + wins[3] - 1) < 1e-12);
    assert_true(yut_is_same_move(&plans->plan.moves[0], &best.move) && plans->win == best.win);
    assert_memory_equal(wins, best.wins, sizeof wins);
    assert_memory_equal(wins, plans->wins, sizeof wins);
    for (size_t i = 1; i < count; i++) assert_true(plans[i].win <= plans[i - 1].win);
    for (size_t i = 0; best.win == 1 && i < plans->plan.move_count; i++)
        assert_ok(yut_position_play(asked.position, &plans->plan.moves[i]));
    if (best.win == 1 && !yut_is_over(asked.position)) {
        assert_ok(yut_odds_win(asked.odds, asked.position, wins));
        assert_true(asked.position->turn == YUT_TEAM_A && wins[0] == 1);
    }
    forget(asked);
}

TEST(the_best_plan_starts_with_the_best_move_and_has_its_chance) {
    assert_answers_agree("family", "14,16,w,w/6,7,7,7;throw=yut,yut,gae", 0.85);
    assert_answers_agree("family,bonus=twice", "1,w,w,w/6,7,8,11;bank=yut,yut,yut,mo,mo,do", 0.6);
    assert_answers_agree("common", "w,w,w/3,4,w/8,w,w/22@21,w,w;bank=yut,backdo", 0.6);
    assert_answers_agree("common", "2,w,w,w/3,4,9,w/6,8,w,w;bank=yut,yut,mo,gul", 0.2);
}

TEST(the_plan_of_a_sure_win_wins) {
    static const char LARGE[] = "1,2,3,w/6,7,8,11;bank=yut,yut,yut,yut,mo,mo,mo,mo,gae";
    assert_true(estimate("family,bonus=twice", LARGE, 0.6) == 1);
    assert_answers_agree("family,bonus=twice", LARGE, 0.6);
    assert_answers_agree("family", "19,16,16,1/22,14,17,18;throw=yut,yut,yut,mo,do", 0.6);
}

TEST(the_numbers_do_not_depend_on_which_team_moves) {
    question asked = ask("common", "3,w,w/5,w,w/7,7,w", 0.6);
    double first[YUT_MAX_TEAMS], second[YUT_MAX_TEAMS];
    yut_position turned = *asked.position;
    turned.turn = YUT_TEAM_C;
    for (int seat = 0; seat < 3; seat++)
        turned.sides[yut_team_after(&turned, seat)] = asked.position->sides[seat];
    assert_ok(yut_odds_wins(asked.odds, asked.position, first));
    assert_ok(yut_odds_wins(asked.odds, &turned, second));
    for (int seat = 0; seat < 3; seat++)
        assert_true(second[yut_team_after(&turned, seat)] == first[seat]);
    assert_true(second[YUT_TEAM_D] == 0);
    forget(asked);
}

static void assert_replies_add_up(const yut_odds *odds, const yut_position *position,
                                  double error) {
    yut_choice choices[MAX_MOVES];
    size_t moves, count;
    assert_ok(yut_odds_rank(odds, position, choices, MAX_MOVES, &moves));
    for (const yut_choice *choice = choices; choice < choices + moves; choice++) {
        yut_reply replies[YUT_MAX_REPLIES];
        double mean = 0;
        assert_ok(
            yut_odds_replies(odds, position, &choice->move, replies, YUT_MAX_REPLIES, &count));
        assert_int_equal(count, choice->move.flags ? 0 : yut_kind_count(position->rules));
        for (size_t i = 0; i < count; i++) mean += replies[i].chance * replies[i].win;
        assert_true(!count || fabs(mean - choice->win) < error);
    }
}

TEST(replies_add_up_to_the_moves_chance) {
    static const char *const POSITIONS[] = {"7,9/6,11;bank=gae", "0,w/28,f;bank=do",
                                            "3,12,w/2,9,w/8,w,w;bank=gul"};
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        question asked = ask("family", POSITIONS[i], 0.6);
        assert_replies_add_up(asked.odds, asked.position, 2e-6);
        forget(asked);
    }
    solved table = solve_table(2, YUT_DEFAULT_FLAT, NULL);
    yut_position *position = parsed(yut_rules_standard(), POSITIONS[0]);
    assert_replies_add_up(table.odds, position, 2e-6);
    yut_position_free(position);
    free_table(&table);
}

TEST(replies_count_only_the_movers_pieces) {
    question asked = ask("family", "7,9/6,f/8,8;bank=gae", 0.6);
    yut_reply replies[YUT_MAX_REPLIES];
    size_t count;
    yut_move joins = {.thrown = YUT_GAE, .from = 7, .to = 9},
             illegal = {.thrown = YUT_GAE, .from = 7, .to = 8};
    assert_ok(
        yut_odds_replies(asked.odds, asked.position, &joins, replies, YUT_MAX_REPLIES, &count));
    for (size_t i = 0; i < count; i++)
        assert_int_equal(replies[i].captures, replies[i].thrown == YUT_GUL ? 2 : 0);
    assert_int_equal(yut_odds_replies(asked.odds, asked.position, &illegal, replies, 0, &count),
                     YUT_ERROR_ILLEGAL);
    forget(asked);
}

TEST(a_table_refuses_more_teams_and_other_sticks_are_called_rough) {
    solved table = solve_table(1, 0.9, NULL);
    question usual = ask("contest", "3/5/w", 0.5), lopsided = ask("contest", "3/5", 0.9);
    double wins[YUT_MAX_TEAMS];
    assert_int_equal(yut_odds_wins(table.odds, usual.position, wins), YUT_ERROR_ARGUMENT);
    assert_true(yut_odds_rough(lopsided.odds) && !yut_odds_rough(usual.odds) &&
                !yut_odds_rough(table.odds));
    assert_true(yut_odds_error(table.odds) < yut_odds_error(usual.odds));
    assert_true(yut_odds_error(usual.odds) < yut_odds_error(lopsided.odds));
    forget(usual);
    forget(lopsided);
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VECTOR_TESTS(every_kernel_gives_the_same_numbers),
        cmocka_unit_test(every_weight_survives_packing_and_needs_no_escape),
        cmocka_unit_test(a_sure_result_is_exact),
        cmocka_unit_test(a_sure_win_is_found_where_the_bank_must_wait_for_a_captures_throw),
        cmocka_unit_test(any_other_is_never_certain_for_any_sticks),
        cmocka_unit_test(the_proof_of_a_sure_win_agrees_with_a_plain_search),
        cmocka_unit_test(the_best_plan_starts_with_the_best_move_and_has_its_chance),
        cmocka_unit_test(the_plan_of_a_sure_win_wins),
        cmocka_unit_test(the_numbers_do_not_depend_on_which_team_moves),
        cmocka_unit_test(replies_add_up_to_the_moves_chance),
        cmocka_unit_test(replies_count_only_the_movers_pieces),
        cmocka_unit_test(a_table_refuses_more_teams_and_other_sticks_are_called_rough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
