/* Measures the estimator against a table, and times it: estimator TABLE GAMES SEED */
#include "base/random.h"
#include "bench/mapped_table.h"

#include <math.h>
#include <time.h>

static const double RANDOM_MOVES = 0.1;

typedef struct {
    const yut_odds *table, *estimator;
    uint64_t seed;
    double decisions, loss, worst, error, seconds;
} trial;

/* Sets `move` to the estimator's choice, and returns what that gives away. */
static double rate(trial *run, const yut_position *position, const yut_choice *exact,
                   yut_move *move) {
    yut_choice guess;
    size_t count;
    clock_t began = clock();
    require(yut_odds_rank(run->estimator, position, &guess, 1, &count) == YUT_OK, "estimate");
    run->seconds += (double)(clock() - began) / CLOCKS_PER_SEC;
    const yut_choice *same = exact;
    while (!yut_is_same_move(&same->move, &guess.move)) same++;
    run->decisions++;
    run->loss += exact->win - same->win;
    run->worst = fmax(run->worst, exact->win - same->win);
    run->error += fabs(guess.win - exact->win);
    *move = guess.move;
    return exact->win - same->win;
}

/* With `noisy`, the estimator is only asked, and some moves are random. Otherwise it plays `team`
 * against the table. Returns all that it gave away. */
static double play_game(trial *run, bool noisy, yut_team team) {
    yut_position position = yut_position_start(run->table->rules, 2, run->table->pieces);
    uint64_t sticks = yut_random_next(&run->seed), tosses = 0;
    double loss = 0;
    while (!yut_is_over(&position)) {
        while (yut_position_throw_due(&position))
            position = yut_after_throw(
                &position, yut_toss(position.rules, run->table->flat, sticks, tosses++, NULL));
        yut_choice exact[MAX_MOVES];
        size_t count;
        require(yut_odds_rank(run->table, &position, exact, MAX_MOVES, &count) == YUT_OK,
                "look up");
        yut_move move = exact->move;
        if (count > 1 && (noisy || position.turn == team))
            loss += rate(run, &position, exact, &move);
        bool strays = noisy && yut_random_fraction(&run->seed) < RANDOM_MOVES;
        if (noisy) move = exact[strays ? yut_random_below(&run->seed, (int)count) : 0].move;
        position = yut_after_move(&position, &move);
    }
    return loss;
}

int main(int argc, char **argv) {
    long games = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (games < 2) return fputs("usage: estimator TABLE GAMES SEED\n", stderr), 2;
    yut_odds *table = map_table(argv[1]), *estimator;
    require(yut_odds_estimator(table->rules, table->pieces, table->flat, &estimator) == YUT_OK,
            "find memory");
    trial run = {table, estimator, strtoull(argv[3], NULL, 10)};
    for (long game = 0; game < games; game++) play_game(&run, true, YUT_TEAM_A);
    printf("%.0f decisions, each of %.1f ms: %.4f points given away, at worst %.2f; "
           "the chance is off by %.3f\n",
           run.decisions, 1000 * run.seconds / run.decisions, 100 * run.loss / run.decisions,
           100 * run.worst, 100 * run.error / run.decisions);
    fflush(stdout);
    double mean = 0, square = 0;
    for (long game = 0; game < games; game++) {
        double loss = play_game(&run, false, (yut_team)(game % 2));
        mean += loss / (double)games;
        square += loss * loss / (double)games;
    }
    printf("against best play it wins %.2f%% +- %.2f, with the luck taken out\n", 50 - 100 * mean,
           196 * sqrt((square - mean * mean) / (double)(games - 1)));
    yut_odds_free(estimator);
    yut_odds_free(table);
    return 0;
}
