/* The network in floating point, and the gradient of its loss. */
#ifndef YUT_TRAIN_MODEL_H
#define YUT_TRAIN_MODEL_H

#include "samples.h"

/* Unlike the library's, its dense layers are stored plainly, a row for each input. */
typedef NETWORK_WEIGHTS(float) model;

/* The weights of the stacks come first, as rows of STACK_UNITS. */
enum { STACK_WEIGHTS = offsetof(model, first) / sizeof(float) };

/* Random weights to start from. */
void model_init(model *weights, uint64_t seed);

/* Rounds the weights, and lays them out for the library. */
void model_round(const model *weights, yut_weights *rounded);

/* Samples go through the layers in groups of this size, all from one set. */
enum { GROUP = 64 };
typedef struct {
    const int16_t *settings;
    const sample *samples;
} sample_group;

/* Stores the gradient of the loss, summed over the groups. Only one thread may call it. */
void model_gradient(const model *weights, const sample_group *groups, int count, model *gradient);

#endif
