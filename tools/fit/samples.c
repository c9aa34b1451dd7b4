#include "samples.h"

#include "base/macros.h"
#include "base/random.h"
#include "rules/position.h"

#include <stdlib.h>
#include <yut/game.h>

enum { USES_OF_A_SAMPLE = 4, MOST_SAMPLED_BANK = 3 };
static const double RANDOM_MOVES = 0.15;

static double look_up(sampler *samples, const yut_position *position, bool keep) {
    sample found = {yut_mover(position), yut_opponent(position)};
    found.chance = (float)yut_table_read(&samples->table->table, found.mover, found.other);
    if (keep) samples->pool[yut_random_below(&samples->seed, (int)samples->size)] = found;
    samples->fresh += keep;
    return found.chance;
}

/* The best move, and roughly its worth: a bank that is held over a throw is not counted. The ends
 * of a large bank are so many and so alike that few of them are kept. */
static double choose(sampler *samples, const yut_position *position, yut_step *best, double kept) {
    yut_step steps[MAX_MOVES], unused;
    double most = -1;
    for (int i = yut_legal_steps(position, steps); i--;) {
        yut_position next = yut_after_step(position, steps[i]);
        double chance =
            yut_is_over(&next) ? yut_side_is_home(yut_mover(&next))
            : yut_position_throw_due(&next) || yut_hand_size(next.hand) > MOST_SAMPLED_BANK
                ? look_up(samples, &next, yut_random_fraction(&samples->seed) < kept)
                : choose(samples, &next, &unused, kept / 3);
        if (next.turn != position->turn) chance = 1 - chance;
        if (chance > most) most = chance, *best = steps[i];
    }
    return most;
}

/* Most games are whole. Some have fewer pieces, and some start on a board that play would not
 * reach, since people ask about those too. */
static yut_position random_start(sampler *samples) {
    static const int FEWER[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2};
    int pieces = samples->table->pieces, places[2][YUT_MAX_PIECES];
    int fewer = FEWER[yut_random_below(&samples->seed, COUNT_OF(FEWER))];
    bool scattered = yut_random_below(&samples->seed, 8) == 0;
    yut_position start = yut_position_start(samples->table->rules, 2, pieces);
    do {
        for (int i = 0; i < 2 * pieces; i++)
            places[i % 2][i / 2] = i / 2 < MIN(fewer, pieces - 1) ? YUT_FINISHED
                                   : scattered ? yut_random_below(&samples->seed, BARE_PLACES)
                                               : YUT_WAITING;
    } while (yut_position_set(&start, places[0], places[1], YUT_TEAM_A) != YUT_OK);
    return start;
}

static void play_game(sampler *samples) {
    yut_position position = random_start(samples);
    uint64_t sticks = yut_random_next(&samples->seed);
    for (uint64_t toss = 0; !yut_is_over(&position);) {
        yut_step steps[MAX_MOVES], chosen;
        int count = yut_legal_steps(&position, steps);
        if (!count) {
            position = yut_after_throw(
                &position, yut_toss(position.rules, samples->table->flat, sticks, toss++, NULL));
            continue;
        }
        chosen = steps[yut_random_below(&samples->seed, count)];
        if (yut_random_fraction(&samples->seed) > RANDOM_MOVES)
            choose(samples, &position, &chosen, 1);
        position = yut_after_step(&position, chosen);
    }
}

bool sampler_init(sampler *samples, const yut_odds *table, uint64_t seed, size_t size) {
    *samples = (sampler){table, seed, calloc(size, sizeof(sample)), size};
    if (!samples->pool) return false;
    yut_position start = yut_position_start(table->rules, 2, table->pieces);
    sample first = {start.sides[0], start.sides[1], (float)look_up(samples, &start, false)};
    for (size_t i = 0; i < size; i++) samples->pool[i] = first;
    while (samples->fresh < 3 * size) play_game(samples);
    samples->fresh = 0;
    return true;
}

void draw_samples(sampler *samples, sample *batch, size_t count) {
    while (samples->fresh < count / USES_OF_A_SAMPLE) play_game(samples);
    samples->fresh -= count / USES_OF_A_SAMPLE;
    for (size_t i = 0; i < count; i++)
        batch[i] = samples->pool[yut_random_below(&samples->seed, (int)samples->size)];
}
