/* Plays seeded games to measure the estimator and best play: players TABLE GAMES ESTIMATOR_GAMES */
#include "base/random.h"
#include "base/work.h"
#include "clock.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <yut/yut.h>

enum { ROOM = 16 };
typedef enum { BEST, ESTIMATOR, RANDOM, CAPTURE_FIRST } player;
static const char *const NAMES[] = {"best play", "estimator", "random", "capture-first"};

typedef struct {
    double count, sum, squares;
} tally;

typedef struct {
    yut_odds *table, *estimator;
    uint64_t seed;
    tally loss, seconds, error; /* of the estimator, at each decision with a choice */
    double slowest;
} arena;

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "players: cannot %s\n", what);
    exit(3);
}

static void add(tally *values, double value) {
    *values = (tally){values->count + 1, values->sum + value, values->squares + value * value};
}

static double mean(const tally *values) {
    return values->sum / values->count;
}

/* Half the width of a 95% interval for the mean. */
static double margin(const tally *values) {
    return 1.96 * sqrt((values->squares / values->count - pow(mean(values), 2)) / values->count);
}

static yut_move best_move(const arena *games, const yut_position *position) {
    yut_choice best;
    size_t count;
    require(yut_odds_rank(games->table, position, &best, 1, &count) == YUT_OK, "read the table");
    return best.move;
}

static yut_move estimated_move(arena *games, const yut_position *position) {
    yut_choice guess, exact[ROOM];
    size_t count;
    double began = clock_seconds();
    require(yut_odds_rank(games->estimator, position, &guess, 1, &count) == YUT_OK, "estimate");
    double spent = clock_seconds() - began;
    add(&games->seconds, spent);
    games->slowest = MAX(games->slowest, spent);
    require(yut_odds_rank(games->table, position, exact, ROOM, &count) == YUT_OK, "read the table");
    for (size_t i = 0; i < count; i++) {
        if (exact[i].move.from != guess.move.from) continue;
        add(&games->loss, exact[0].win - exact[i].win);
        add(&games->error, fabs(guess.win - exact[i].win));
    }
    return guess.move;
}

static yut_move choose(arena *games, player who, const yut_position *position) {
    yut_move moves[ROOM];
    size_t count = yut_position_moves(position, moves, ROOM), captures = 0;
    if (count == 1) return moves[0];
    if (who == BEST) return best_move(games, position);
    if (who == ESTIMATOR) return estimated_move(games, position);
    for (size_t i = 0; who == CAPTURE_FIRST && i < count; i++)
        if (moves[i].captured) moves[captures++] = moves[i];
    return moves[yut_random_below(&games->seed, (int)(captures ? captures : count))];
}

static yut_team play(arena *games, player a, player b) {
    const yut_rules *rules = yut_odds_rules(games->table);
    uint64_t seed = yut_random_next(&games->seed);
    yut_position *position;
    yut_team winner;
    require(yut_position_new(rules, yut_odds_pieces(games->table), &position) == YUT_OK, "start");
    for (uint64_t turn = 0; !yut_position_over(position, &winner); turn++) {
        yut_position_throw(position,
                           yut_toss(rules, yut_odds_flat(games->table), seed, turn, NULL));
        yut_move move = choose(games, yut_position_turn(position) == YUT_TEAM_A ? a : b, position);
        yut_position_play(position, &move);
    }
    yut_position_free(position);
    return winner;
}

/* Each player starts half of the games. */
static void match(arena *games, player first, player second, int count) {
    tally wins = {0};
    for (int i = 0; i < count; i++)
        add(&wins, i % 2 ? play(games, second, first) == YUT_TEAM_B
                         : play(games, first, second) == YUT_TEAM_A);
    if (count)
        printf("%s beats %s in %.1f%% +- %.1f of %d games\n", NAMES[first], NAMES[second],
               100 * mean(&wins), 100 * margin(&wins), count);
}

static yut_odds *map_table(const char *path) {
    yut_odds *table = NULL;
    int file = open(path, O_RDONLY);
    require(file >= 0, "open the table");
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    const void *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0);
    require(bytes != MAP_FAILED && yut_odds_from_table(bytes, size, &table) == YUT_OK,
            "read the table");
    close(file);
    return table;
}

int main(int argc, char **argv) {
    if (argc != 4) return fputs("usage: players TABLE GAMES ESTIMATOR_GAMES\n", stderr), 2;
    arena games = {map_table(argv[1]), .seed = 1};
    require(yut_odds_estimator(yut_odds_rules(games.table), yut_odds_pieces(games.table),
                               yut_odds_flat(games.table), &games.estimator) == YUT_OK,
            "estimate");
    match(&games, ESTIMATOR, BEST, atoi(argv[3]));
    printf(
        "a decision against best play gives away %.3f +- %.3f points, misjudges the chance by %.1f, and takes %.1f ms (at most %.1f)\n",
        100 * mean(&games.loss), 100 * margin(&games.loss), 100 * mean(&games.error),
        1e3 * mean(&games.seconds), 1e3 * games.slowest);
    for (player second = RANDOM; second <= CAPTURE_FIRST && atoi(argv[2]); second++) {
        match(&games, BEST, second, atoi(argv[2]));
        match(&games, ESTIMATOR, second, atoi(argv[3]));
    }
    yut_odds_free(games.estimator);
    yut_odds_free(games.table);
    return 0;
}
