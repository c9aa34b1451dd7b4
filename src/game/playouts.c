/* Random games, with no history and no chances: a Monte Carlo search needs many. */
#include "base/random.h"
#include "base/work.h"
#include "odds/table/format.h"
#include "rules/position.h"

#include <yut/game.h>
#include <yut/players.h>

enum { GAMES_BETWEEN_REPORTS = 256 };

static yut_team play_out(yut_position at, double flat, uint64_t seed) {
    uint64_t tosses = 0, whim = seed;
    while (!yut_is_over(&at)) {
        yut_step steps[MAX_MOVES];
        int count = yut_legal_steps(&at, steps);
        if (count)
            at = yut_after_step(&at, steps[yut_random_below(&whim, count)]);
        else if (yut_hand_free_throws(at.hand) >= YUT_MAX_PLAN)
            return at.turn; /* Any moves win now, and such sticks might throw for ever. */
        else
            at = yut_after_throw(&at, yut_toss(at.rules, flat, seed, tosses++, NULL));
    }
    yut_position_over(&at, &at.turn);
    return at.turn;
}

yut_status yut_playouts(const yut_position *position, double flat, uint64_t games, uint64_t seed,
                        const yut_options *options, uint64_t wins[YUT_MAX_TEAMS]) {
    yut_work work;
    for (int team = 0; team < YUT_MAX_TEAMS; team++) wins[team] = 0;
    if (!yut_is_game(position->pieces, flat) || yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    for (uint64_t game = 0; game < games; game++) {
        if (game % GAMES_BETWEEN_REPORTS == 0 &&
            !yut_work_continues(&work, "stage.match", (double)game / (double)games))
            return work.status;
        wins[play_out(*position, flat, yut_random_next(&seed))]++;
    }
    return YUT_OK;
}
