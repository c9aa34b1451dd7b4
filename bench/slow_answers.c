/* The slowest look-up in a table, and the slowest estimates, beside a case of the plain dice
 * solver: slow_answers TABLE POSITIONS SEED
 *
 * The positions are those of random games in which a bank is held. For the estimates every throw is
 * as likely as any other, so that large banks come up. */
#include "base/random.h"
#include "bench/mapped_table.h"
#include "support/plain_dice.h"

#include <time.h>
#include <yut/text.h>

static double seconds_since(clock_t began) {
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

static double time_baseline(uint64_t *seed) {
    enum { CASES = 500, ROLLS = 10, FACES = 5 };
    clock_t began = clock();
    for (int i = 0; i < CASES; i++) {
        int rolls[ROLLS];
        for (int roll = 0; roll < ROLLS; roll++) rolls[roll] = 1 + yut_random_below(seed, FACES);
        plain_dice_best(YUT_MAX_PIECES, rolls, ROLLS);
    }
    return seconds_since(began) / CASES;
}

static yut_position next_with_a_bank(const yut_odds *odds, yut_position position, uint64_t *seed) {
    do {
        yut_step steps[MAX_MOVES];
        int count = yut_legal_steps(&position, steps);
        yut_throw thrown = odds->exact
                               ? yut_toss(odds->rules, odds->flat, yut_random_next(seed), 0, NULL)
                               : (yut_throw)yut_random_below(seed, yut_kind_count(odds->rules));
        position = count ? yut_after_step(&position, steps[yut_random_below(seed, count)])
                         : yut_after_throw(&position, thrown);
        if (yut_is_over(&position))
            position = yut_position_start(odds->rules, position.teams, odds->pieces);
    } while (!yut_hand_bank(position.hand));
    return position;
}

static void time_answers(const char *work, const yut_odds *odds, int teams, long count,
                         uint64_t seed) {
    double baseline = time_baseline(&seed), total = 0, slowest = 0, win;
    yut_position position = yut_position_start(odds->rules, teams, odds->pieces);
    char text[256] = "";
    for (long i = 0; i < count; i++) {
        position = next_with_a_bank(odds, position, &seed);
        clock_t began = clock();
        require(yut_odds_win(odds, &position, &win) == YUT_OK, "find a chance");
        double seconds = seconds_since(began);
        total += seconds;
        if (seconds <= slowest) continue;
        slowest = seconds;
        yut_write_full_position(text, sizeof text, &position);
    }
    printf(
        "%s, %d teams: a mean of %.2f ms, and at most %.0f ms, or %.0f plain dice cases, for %s\n",
        work, teams, 1000 * total / (double)count, 1000 * slowest, slowest / baseline, text);
}

int main(int argc, char **argv) {
    long count = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (count < 1) return fputs("usage: slow_answers TABLE POSITIONS SEED\n", stderr), 2;
    uint64_t seed = strtoull(argv[3], NULL, 10);
    yut_odds *table = map_table(argv[1]), *estimator;
    const yut_rules *most_throws = yut_rules_named("family,bonus=twice");
    require(yut_odds_estimator(most_throws, YUT_MAX_PIECES, YUT_DEFAULT_FLAT, &estimator) == YUT_OK,
            "find memory");
    time_answers("look-ups", table, 2, count, seed);
    time_answers("estimates", estimator, 2, count, seed);
    time_answers("estimates", estimator, YUT_MAX_TEAMS, count, seed);
    yut_odds_free(estimator);
    yut_odds_free(table);
    return 0;
}
