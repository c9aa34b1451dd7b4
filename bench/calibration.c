/* Whether teams that the estimator gives 20% win 20% of their games: calibration RULES TEAMS GAMES
 * SEED
 *
 * Each game of four pieces is played by the estimator's quick search, and the full search is asked
 * once, at the start of a random turn. The luck of the later throws has a mean of zero, so taking
 * it out of each result leaves the same share with a far smaller margin. */
#include "base/macros.h"
#include "base/random.h"
#include "bench/mapped_table.h"
#include "odds/query.h"

#include <limits.h>
#include <math.h>

enum { BANDS = 10 };

/* The teams whose chances fell within one tenth. */
typedef struct {
    double count, given, won, luckless, squared_miss;
} band;

/* A position, and each team's luck on the way to it. */
typedef struct {
    yut_position position;
    double luck[YUT_MAX_TEAMS];
} moment;

static void make_throw(const yut_odds *odds, moment *now, uint64_t *seed) {
    double wins[THROW_KINDS][YUT_MAX_TEAMS];
    yut_throw thrown = yut_toss(odds->rules, odds->flat, yut_random_next(seed), 0, NULL);
    require(yut_wins_after_throws(odds, &now->position, wins) == YUT_OK, "estimate");
    for (yut_throw kind = YUT_DO; yut_sticks_show(odds->rules, kind); kind++)
        for (int team = 0; team < YUT_MAX_TEAMS; team++)
            now->luck[team] += ((kind == thrown) - odds->chances[kind]) * wins[kind][team];
    now->position = yut_after_throw(&now->position, thrown);
}

static void make_move(const yut_odds *odds, moment *now) {
    yut_query query;
    yut_choice ranked[MAX_MOVES];
    require(yut_query_start(&query, odds, &now->position, false) == YUT_OK, "estimate");
    yut_query_rank(&query, &now->position, ranked);
    require(yut_query_end(&query) == YUT_OK, "estimate");
    now->position = yut_after_move(&now->position, &ranked->move);
}

/* Stops early if the game ends. */
static void play_turns(const yut_odds *odds, moment *now, int turns, uint64_t *seed) {
    while (turns > 0 && !yut_is_over(&now->position)) {
        yut_team mover = now->position.turn;
        if (yut_position_throw_due(&now->position))
            make_throw(odds, now, seed);
        else
            make_move(odds, now);
        turns -= now->position.turn != mover;
    }
}

/* The turn is chosen before the game, since a choice that knew its length would favour some
 * results. A game that is over by then counts for nothing. */
static void play_game(const yut_odds *odds, int teams, uint64_t *seed, band bands[BANDS]) {
    enum { USUAL_TURNS_A_TEAM = 18 };
    moment now = {yut_position_start(odds->rules, teams, odds->pieces)};
    double wins[YUT_MAX_TEAMS];
    play_turns(odds, &now, yut_random_below(seed, USUAL_TURNS_A_TEAM * teams), seed);
    if (yut_is_over(&now.position)) return;
    require(yut_odds_wins(odds, &now.position, wins) == YUT_OK, "estimate");
    now = (moment){now.position};
    play_turns(odds, &now, INT_MAX, seed);
    for (int team = 0; team < teams; team++) {
        band *tenth = &bands[MIN((int)(wins[team] * BANDS), BANDS - 1)];
        double won = yut_side_is_home(now.position.sides[team]), luckless = won - now.luck[team];
        tenth->count++;
        tenth->given += wins[team];
        tenth->won += won;
        tenth->luckless += luckless;
        tenth->squared_miss += (luckless - wins[team]) * (luckless - wins[team]);
    }
}

int main(int argc, char **argv) {
    const yut_rules *rules = argc == 5 ? yut_rules_named(argv[1]) : NULL;
    int teams = rules ? (int)strtol(argv[2], NULL, 10) : 0;
    if (teams < 2 || teams > YUT_MAX_TEAMS)
        return fputs("usage: calibration RULES TEAMS GAMES SEED\n", stderr), 2;
    uint64_t seed = strtoull(argv[4], NULL, 10);
    band bands[BANDS] = {{0}};
    yut_odds *odds;
    require(yut_odds_estimator(rules, YUT_MAX_PIECES, YUT_DEFAULT_FLAT, &odds) == YUT_OK,
            "find memory");
    for (long games = strtol(argv[3], NULL, 10); games > 0; games--)
        play_game(odds, teams, &seed, bands);
    puts("teams   given     won   without luck");
    for (const band *tenth = bands; tenth < bands + BANDS; tenth++) {
        double count = tenth->count;
        if (count > 0)
            printf("%5.0f %6.1f%% %6.1f%% %6.1f%% +- %.1f\n", count, 100 * tenth->given / count,
                   100 * tenth->won / count, 100 * tenth->luckless / count,
                   196 * sqrt(tenth->squared_miss) / count);
    }
    yut_odds_free(odds);
    return 0;
}
