/* A player's worst moves, and its share of a match with a margin that holds for short ones too. */
#include "game/tally.h"

#include "base/macros.h"

#include <math.h>

static double cost_of(const yut_costly_move *move) {
    return move->best.win - move->played.win;
}

void yut_tally_costly_move(yut_tally *tally, yut_costly_move move) {
    yut_standing *standing = &tally->standing;
    size_t at = standing->worst_count;
    for (size_t i = 0; i < at; i++)
        if (yut_position_equal(&tally->positions[i], move.position)) return;
    for (; at && cost_of(&move) > cost_of(&standing->worst[at - 1]); at--) {
        if (at == YUT_WORST_MOVES) continue;
        standing->worst[at] = standing->worst[at - 1];
        tally->positions[at] = tally->positions[at - 1];
    }
    if (at == YUT_WORST_MOVES) return;
    standing->worst[at] = move;
    tally->positions[at] = *move.position;
    standing->worst_count = MIN(standing->worst_count + 1, YUT_WORST_MOVES);
    for (size_t i = 0; i < standing->worst_count; i++)
        standing->worst[i].position = &tally->positions[i];
}

void yut_tally_add(yut_tally *whole, const yut_tally *game) {
    whole->standing.wins += game->standing.wins;
    whole->standing.decisions += game->standing.decisions;
    whole->standing.given_away += game->standing.given_away;
    whole->shares += game->shares;
    whole->squared_shares += game->shares * game->shares;
    for (size_t i = 0; i < game->standing.worst_count; i++)
        yut_tally_costly_move(whole, game->standing.worst[i]);
}

/* The 97.5th percentile of Student's t, as a series in 1 / degrees. It is 3% short at two degrees
 * of freedom, and within 1% from three on. */
static double student_t(double degrees) {
    return 1.96 + (2.372 + (2.823 + 2.556 / degrees) / degrees) / degrees;
}

/* Losses come in rare large lumps, so a short match that happens to hold none looks far steadier
 * than its players are. Its spread therefore counts one more game, this far from the mean. */
static const double UNSEEN_GAME = 0.25;

/* One game's share may lie outside 0 to 1. Only the mean is clamped, which keeps it unbiased. */
void yut_tally_finish(yut_tally *tally, uint64_t games) {
    double count = (double)games, mean = tally->shares / count;
    double squares = MAX(tally->squared_shares - mean * tally->shares, 0);
    double variance = (squares + UNSEEN_GAME * UNSEEN_GAME) / count;
    tally->standing.adjusted = MIN(MAX(mean, 0), 1);
    tally->standing.margin = MIN(student_t(count) * sqrt(variance / count), 1);
}
