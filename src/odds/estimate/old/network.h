/* The estimator's network. Its sums are of whole numbers, so they are the same in any order, and
 * hence on every processor. tools/fit makes the weights. */
#ifndef YUT_ODDS_ESTIMATE_OLD_NETWORK_H
#define YUT_ODDS_ESTIMATE_OLD_NETWORK_H

#include "base/vectors.h"
#include "odds/estimate/old/features.h"

#include <math.h>

/* A unit of the first layer is the square of its sum, taken between 0 and 1. One of the second is
 * its sum, if that is positive. */
enum { OLD_FIRST_UNITS = 256, OLD_SECOND_UNITS = 32 };

/* What stands for 1 in the first layer's weights, and in all the others. */
enum { FIRST_ONE = 2048, ONE = 4096 };

typedef struct {
    _Alignas(64) int16_t first[FEATURES + 1][OLD_FIRST_UNITS]; /* the last is the bias */
    int16_t second[OLD_SECOND_UNITS][OLD_FIRST_UNITS], second_bias[OLD_SECOND_UNITS];
    int16_t last[OLD_SECOND_UNITS + 1]; /* likewise */
} yut_old_network;

/* Strictly between 0 and 1. A square root is rounded alike everywhere, and exp is not. */
static inline double yut_squash(double score) {
    return 0.5 + 0.5 * score / sqrt(1 + score * score);
}

/* The mover's score, before it is squashed. */
typedef double yut_old_network_kernel(const yut_old_network *network, const uint16_t *features,
                                      int count);
DECLARE_KERNEL(yut_old_network_kernel, yut_score);

#endif
