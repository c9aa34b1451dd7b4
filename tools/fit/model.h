/* The network in floating point, and its descent by Adam. */
#ifndef YUT_FIT_MODEL_H
#define YUT_FIT_MODEL_H

#include "odds/estimate/network.h"
#include "samples.h"

typedef struct {
    _Alignas(64) float first[FEATURES + 1][FIRST_UNITS];
    float second[FIRST_UNITS][SECOND_UNITS], second_bias[SECOND_UNITS];
    float last[2 * SECOND_UNITS]; /* the bias comes next, and the rest is padding */
} weights;

typedef struct {
    weights now, slope, mean_slope, mean_square;
    _Alignas(64) float second_by_unit[SECOND_UNITS][FIRST_UNITS]; /* transposed */
    yut_feature_map map;
} model;

enum { BATCH = 1024 };

void model_init(model *fitted, const yut_rules *rules, uint64_t seed);

/* Learns from one batch, and returns its mean error before that. */
double model_learn(model *fitted, const sample batch[BATCH], float rate);

/* False if a sum could then overflow. */
bool model_round(const model *fitted, yut_network *network);

#endif
