/* The neural network that guesses each team's chance in a position. tools/train makes its weights.
 *
 * Each stack first gets units of its own, from its place and size and from where every other stack
 * stands: this is where threats, guards and chances to join are seen. Each team's units are summed,
 * and three dense layers turn those sums into a score for each team.
 *
 * All its sums are of whole numbers, so they are the same on every processor. */
#ifndef YUT_ODDS_ESTIMATE_NETWORK_H
#define YUT_ODDS_ESTIMATE_NETWORK_H

#include "base/vectors.h"
#include "odds/estimate/inputs.h"

enum { STACK_UNITS = 64, FIRST_UNITS = 256, SECOND_UNITS = 64, OUTPUTS = 16 };

/* A stack counts once in the lower half of these units, and once for each piece in the upper. */
enum { HALF_UNITS = STACK_UNITS / 2 };

/* The first dense layer takes the settings, the hand, and then each seat's sums. */
enum {
    SEATS_FROM = SETTING_INPUTS + HAND_INPUTS,
    FIRST_INPUTS = SEATS_FROM + YUT_MAX_TEAMS * STACK_UNITS
};

/* The outputs are the logarithms of each seat's odds, and then of the guess's likely error. The
 * others only fill a vector. */
enum { ERROR_OUTPUT = YUT_MAX_TEAMS };
#define USUAL_ERROR 0.004 /* what an output of 0 stands for */

/* A weight has twelve bits. These stand for 1 in the stacks' weights, and in the dense layers'. */
enum { WEIGHT_LIMIT = 2047, STACK_WEIGHT_ONE = 1024, DENSE_WEIGHT_ONE = 2048 };

/* The sum that goes into a unit is cut off here, which keeps every unit within sixteen bits. */
enum { STACK_SUM_LIMIT = 4, DENSE_SUM_LIMIT = 15 };

/* The weights, as whole numbers here and as floats in training. The last unit of a dense layer is
 * always 1, so no layer needs biases. */
#define NETWORK_WEIGHTS(type)                                                                      \
    struct {                                                                                       \
        /* [whether it is another's than the mover's][place][size - 1] */                          \
        _Alignas(64) type stacks[2][ALL_PLACES][YUT_MAX_PIECES][STACK_UNITS];                      \
        /* [relation][the stack's square][the other stack's square] */                             \
        type pairs[RELATIONS][BARE_PLACES][BARE_PLACES][STACK_UNITS];                              \
        /* [whether it is another's][the kind of bank][square] */                                  \
        type banks[2][BANK_KINDS][BARE_PLACES][STACK_UNITS];                                       \
        type settings[SETTING_INPUTS][BARE_PLACES][STACK_UNITS];                                   \
        type padding[STACK_UNITS]; /* the trainer takes these rows four at a time */               \
        type first[FIRST_INPUTS * FIRST_UNITS];                                                    \
        type second[FIRST_UNITS * SECOND_UNITS];                                                   \
        type last[SECOND_UNITS * OUTPUTS];                                                         \
    }

typedef NETWORK_WEIGHTS(int16_t) yut_weights;
enum { WEIGHT_COUNT = sizeof(yut_weights) / sizeof(int16_t) };

/* Where a dense layer keeps a weight. Those of two inputs lie side by side, as processors multiply
 * them. */
static inline int yut_dense_index(int input, int unit, int units) {
    return (input / 2 * units + unit) * 2 + input % 2;
}

/* The network, told the settings of one game. */
typedef struct {
    /* The weights' own, with the settings added in. */
    _Alignas(64) int16_t stacks[2][ALL_PLACES][YUT_MAX_PIECES][STACK_UNITS];
    int16_t settings[SETTING_INPUTS];
    const yut_weights *weights;
    yut_vectors vectors;
} yut_network;

/* Fills in the weights that come with the library. */
void yut_unpack_weights(yut_weights *weights);

/* The weights must outlive the network. */
void yut_network_init(yut_network *network, const yut_weights *weights, const yut_rules *rules,
                      int teams, double flat, yut_vectors vectors);

typedef struct {
    double wins[YUT_MAX_TEAMS]; /* by seat: above 0 for each team that plays, with a sum of 1 */
    double error; /* by how much searching one step further is likely to change them */
} yut_guess;

/* Positions go through the network together, so that each weight is loaded once for all. */
enum { GUESSES_AT_ONCE = 4 };

/* Guesses at GUESSES_AT_ONCE live positions of the network's game. */
void yut_network_guess(const yut_network *network, const yut_position *const *positions,
                       yut_guess *guesses);

/* The same, but it stores the raw outputs, in which OUTPUT_ONE stands for 1. */
enum { OUTPUT_ONE = UNIT_ONE * DENSE_WEIGHT_ONE };
typedef void yut_network_kernel(const yut_network *network, const yut_position *const *positions,
                                int32_t outputs[GUESSES_AT_ONCE][OUTPUTS]);
DECLARE_KERNEL(yut_network_kernel, yut_run_network);

#endif
