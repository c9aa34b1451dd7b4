/* Gradient descent by SOAP: Adam, run in the eigenvectors of each layer's gradients. The network's
 * inputs are strongly correlated, and this learns from them much sooner than plain Adam does. */
#ifndef YUT_TRAIN_OPTIMISER_H
#define YUT_TRAIN_OPTIMISER_H

#include "model.h"

enum { LAYERS = 4, WIDEST_LAYER = FIRST_INPUTS };

/* The axes in which the rows or the columns of one layer's gradients are uncorrelated. */
typedef struct {
    _Alignas(64) float covariance[WIDEST_LAYER * WIDEST_LAYER];
    float as_rows[WIDEST_LAYER * WIDEST_LAYER], as_columns[WIDEST_LAYER * WIDEST_LAYER];
} axes;

/* Starts as zeros. */
typedef struct {
    model mean, mean_square; /* of the gradient, in those axes */
    axes input_axes[LAYERS], unit_axes[LAYERS];
    long steps;
} optimiser;

/* Moves the weights against the gradient, which it overwrites. Only one thread may call it. */
void descend(optimiser *state, model *weights, model *gradient, float rate);

#endif
