/* Sets the network up for a game, and turns its outputs into chances. */
#include "odds/estimate/network.h"

#include "base/macros.h"

static void add_settings(yut_network *network, int place) {
    const yut_weights *weights = network->weights;
    int32_t sums[STACK_UNITS] = {0};
    for (int i = 0; i < SETTING_INPUTS; i++)
        for (int unit = 0; unit < STACK_UNITS; unit++)
            sums[unit] += network->settings[i] * weights->settings[i][yut_square_of[place]][unit];
    for (int owner = 0; owner < 2; owner++)
        for (int size = 0; size < YUT_MAX_PIECES; size++)
            for (int unit = 0; unit < STACK_UNITS; unit++)
                network->stacks[owner][place][size][unit] =
                    (int16_t)(weights->stacks[owner][place][size][unit] + sums[unit] / UNIT_ONE);
}

void yut_network_init(yut_network *network, const yut_weights *weights, const yut_rules *rules,
                      int teams, double flat, yut_vectors vectors) {
    network->weights = weights;
    network->vectors = vectors;
    yut_describe_settings(rules, teams, flat, network->settings);
    for (int place = 0; place < ALL_PLACES; place++) add_settings(network, place);
}

/* e to a power, as (e^(power / 64))^64 with a short series. The C library's exp is rounded
 * differently from one system to the next, and plain arithmetic is not. */
static inline double exponential(double power) {
    static const double MOST_POWER = 16;
    double x = MIN(MAX(power, -MOST_POWER), MOST_POWER) / 64;
    double result = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24))));
    for (int i = 0; i < 6; i++) result *= result;
    return result;
}

void yut_network_guess(const yut_network *network, const yut_position *const *positions,
                       yut_guess *guesses) {
    _Alignas(64) int32_t outputs[GUESSES_AT_ONCE][OUTPUTS];
    int teams = positions[0]->teams;
    PICK_KERNEL(yut_run_network, network->vectors)(network, positions, outputs);
    for (int i = 0; i < GUESSES_AT_ONCE; i++) {
        yut_guess guess = {
            {1}, USUAL_ERROR * exponential(outputs[i][ERROR_OUTPUT] / (double)OUTPUT_ONE)};
        double total = 1;
        for (int seat = 1; seat < teams; seat++) {
            guess.wins[seat] = exponential(((double)outputs[i][seat] - outputs[i][0]) / OUTPUT_ONE);
            total += guess.wins[seat];
        }
        for (int seat = 0; seat < YUT_MAX_TEAMS; seat++) guess.wins[seat] *= 1 / total;
        guesses[i] = guess;
    }
}
