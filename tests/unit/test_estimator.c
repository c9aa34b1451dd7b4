/* The estimator's accuracy: against real tables, and at four pieces against what is known without
 * one. */
#include "odds/look_up.h"
#include "support/games.h"
#include "support/tables.h"

#include <math.h>

static yut_odds *estimator_for(const yut_rules *rules, int pieces, double flat) {
    yut_odds *estimator;
    assert_ok(yut_odds_estimator(rules, pieces, flat, &estimator));
    assert_false(yut_odds_exact(estimator));
    return estimator;
}

static double chance_of(const yut_odds *odds, const char *text) {
    yut_position *position = parsed(yut_odds_rules(odds), text);
    double win;
    assert_ok(yut_odds_win(odds, position, &win));
    yut_position_free(position);
    return win;
}

typedef struct {
    double decisions, loss, worst, error;
} tally;

static void rate(const yut_odds *estimator, const yut_position *position, const yut_choice *exact,
                 tally *sum) {
    yut_choice guess;
    size_t count;
    assert_ok(yut_odds_rank(estimator, position, &guess, 1, &count));
    const yut_choice *same = exact;
    while (!yut_is_same_move(&same->move, &guess.move)) same++;
    sum->decisions++;
    sum->loss += exact->win - same->win;
    sum->worst = fmax(sum->worst, exact->win - same->win);
    sum->error += fabs(exact->win - guess.win);
}

/* Rates the decisions of games in which the table plays, but one move in ten is random. */
static void assert_close_to(const yut_odds *table, int decisions) {
    yut_odds *estimator = estimator_for(table->rules, table->pieces, table->flat);
    yut_position start = yut_position_start(table->rules, 2, table->pieces), position = start;
    tally sum = {0};
    for (uint64_t seed = 1, tosses = 0; sum.decisions < decisions;) {
        yut_choice exact[MAX_MOVES];
        size_t count;
        while (yut_position_throw_due(&position))
            position =
                yut_after_throw(&position, yut_toss(table->rules, table->flat, 1, tosses++, NULL));
        assert_ok(yut_odds_rank(table, &position, exact, MAX_MOVES, &count));
        if (count > 1) rate(estimator, &position, exact, &sum);
        int played = yut_random_below(&seed, 10) ? 0 : yut_random_below(&seed, (int)count);
        position = yut_after_move(&position, &exact[played].move);
        if (yut_is_over(&position)) position = start;
    }
    assert_true(sum.loss / sum.decisions < 4e-5);
    assert_true(sum.worst < 0.03);
    assert_true(sum.error / sum.decisions < 2e-3);
    yut_odds_free(estimator);
}

/* A look-up cuts long runs of Yut and Mo short, which matters most with many pieces. */
static void assert_look_up_is_deep_enough(const yut_odds *table, const char *text) {
    yut_position *position = parsed(table->rules, text);
    yut_work work;
    yut_look_up look;
    double wins[YUT_MAX_TEAMS];
    yut_work_init(&work, NULL, UINT64_MAX);
    yut_look_up_start(&look, table, true, &work);
    look.budget *= 100;
    yut_look_up_wins(&look, position, wins);
    yut_look_up_end(&look);
    assert_true(fabs(chance_of(table, text) - wins[YUT_TEAM_A]) < 6e-5);
    yut_position_free(position);
}

TEST(three_pieces_are_all_but_perfect_under_the_contests_rules) {
    if (THINNING > 1) skip(); /* sanitizers would take minutes over the table */
    solved table = solve_table(3, YUT_DEFAULT_FLAT, NULL);
    assert_close_to(table.odds, 400);
    free_table(&table);
}

TEST(three_pieces_are_all_but_perfect_under_house_rules_and_other_sticks) {
    if (THINNING > 1) skip();
    const yut_rules *rules = yut_rules_named("family,way=fixed,one=waiting,empty=do,finish=reach");
    solved table = solve_rules(rules, 3, 0.52, NULL);
    assert_close_to(table.odds, 600);
    assert_look_up_is_deep_enough(table.odds, "21,w,w/3,10,12;bank=yut;owed=1");
    assert_look_up_is_deep_enough(table.odds, "1,15,w/2,3,6;bank=mo,yut;owed=1");
    free_table(&table);
}

/* Larger games come down to these as pieces finish. */
TEST(two_pieces_are_all_but_perfect_with_memories_and_extra_throws) {
    static const char *const RULES[] = {"common",
                                        "common,bonus=twice,one=returns,shortcuts=forced"};
    for (size_t i = 0; i < (THINNING > 1 ? 1 : 2); i++) {
        solved table = solve_rules(yut_rules_named(RULES[i]), 2, YUT_DEFAULT_FLAT, NULL);
        assert_close_to(table.odds, 200 / THINNING / THINNING);
        free_table(&table);
    }
}

/* The first team's chances, from the solved tables of four pieces. */
TEST(four_pieces_start_with_the_solved_chance) {
    yut_odds *contest = estimator_for(yut_rules_standard(), 4, YUT_DEFAULT_FLAT);
    yut_odds *family = estimator_for(yut_rules_family(), 4, YUT_DEFAULT_FLAT);
    assert_true(fabs(chance_of(contest, "w,w,w,w/w,w,w,w") - 0.50503) < 1e-3);
    assert_true(fabs(chance_of(family, "w,w,w,w/w,w,w,w") - 0.50501) < 1e-3);
    yut_odds_free(contest);
    yut_odds_free(family);
}

/* The mover's chance, less its mean over the throws, each of which is searched afresh. */
static double residual(const yut_odds *estimator, const yut_position *position) {
    double difference, wins[YUT_MAX_TEAMS];
    assert_ok(yut_odds_win(estimator, position, &difference));
    for (yut_throw kind = YUT_DO; yut_sticks_show(position->rules, kind); kind++) {
        yut_position next = yut_after_throw(position, kind);
        assert_ok(yut_odds_wins(estimator, &next, wins));
        difference -= estimator->chances[kind] * wins[position->turn];
    }
    return difference;
}

TEST(four_pieces_agree_with_their_successors_for_any_number_of_teams) {
    yut_odds *estimator = estimator_for(yut_rules_common(), 4, YUT_DEFAULT_FLAT);
    uint64_t seed = 3;
    for (int teams = 2; teams <= YUT_MAX_TEAMS; teams++) {
        yut_game *game = random_game(yut_rules_common(), teams, 4, false, &seed);
        double total = 0, count = 0;
        for (size_t at = 0; at < yut_game_length(game) && count * THINNING < 9; at += 3) {
            const yut_position *position = yut_game_position_after(game, at);
            if (position->hand == NEW_TURN) total += fabs(residual(estimator, position)), count++;
        }
        assert_true(count > 0 && total / count < 1.5e-3);
        yut_game_free(game);
    }
    yut_odds_free(estimator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_pieces_are_all_but_perfect_under_the_contests_rules),
        cmocka_unit_test(three_pieces_are_all_but_perfect_under_house_rules_and_other_sticks),
        cmocka_unit_test(two_pieces_are_all_but_perfect_with_memories_and_extra_throws),
        cmocka_unit_test(four_pieces_start_with_the_solved_chance),
        cmocka_unit_test(four_pieces_agree_with_their_successors_for_any_number_of_teams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
