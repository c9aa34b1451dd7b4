/* One step of SOAP for each layer. */
#include "optimiser.h"

#include "base/macros.h"
#include "matrix.h"

#include <math.h>
#include <string.h>

/* The axes change slowly, so they are measured and turned only now and then. */
enum { STEPS_A_MEASURE = 4, STEPS_A_TURN = 32 };
static const float MOMENTUM = 0.85F, WEIGHT_DECAY = 0.02F;

/* Few samples of a step reach any one row of the stacks' weights, so those get a higher rate. */
static const float STACK_RATE = 1.5F;

/* How much of each running mean is kept at a step, or at a measure. */
static const float SQUARE_MEMORY = 0.995F, COVARIANCE_MEMORY = 0.98F;

/* The stacks' weights count as one layer, with too many inputs to give those axes. */
typedef struct {
    size_t offset;
    int inputs, units, one;
} layer;

static const layer SHAPES[LAYERS] = {
    {0, STACK_WEIGHTS / STACK_UNITS, STACK_UNITS, STACK_WEIGHT_ONE},
    {offsetof(model, first), FIRST_INPUTS, FIRST_UNITS, DENSE_WEIGHT_ONE},
    {offsetof(model, second), FIRST_UNITS, SECOND_UNITS, DENSE_WEIGHT_ONE},
    {offsetof(model, last), SECOND_UNITS, OUTPUTS, DENSE_WEIGHT_ONE},
};

_Static_assert(STACK_WEIGHTS / STACK_UNITS % 4 == 0, "products take rows four at a time");

static _Alignas(64) float scratch[WEIGHT_COUNT];

static float *part_of(model *whole, layer shape) {
    return (float *)((char *)whole + shape.offset);
}

static void start_axes(axes *found, int size) {
    for (int i = 0; i < size; i++)
        found->as_rows[i * size + i] = found->as_columns[i * size + i] = 1;
}

/* Adds the products of a gradient's columns with each other. */
static void measure(axes *found, const float *gradient, int rows, int size) {
    enum { ROWS_AT_ONCE = 128 }; /* to stay in the cache */
    for (int i = 0; i < size * size; i++) found->covariance[i] *= COVARIANCE_MEMORY;
    for (int row = 0; row < rows; row += ROWS_AT_ONCE) {
        const float *part = gradient + row * size;
        add_product(found->covariance, size, size, transposed(part, size), part,
                    MIN(rows - row, ROWS_AT_ONCE));
    }
}

/* One step of the power method. A little of the old axes is kept, since some inputs never vary. */
static void turn(axes *found, int size) {
    static const float KEPT = 1e-6F;
    float trace = 1e-20F;
    for (int i = 0; i < size; i++) trace += found->covariance[i * size + i];
    set_product(scratch, size, size, by_rows(found->as_rows, size), found->covariance, size);
    for (int i = 0; i < size * size; i++)
        found->as_rows[i] = scratch[i] / trace + KEPT * found->as_rows[i];
    orthonormalise(found->as_rows, size);
    transpose(found->as_columns, found->as_rows, size, size);
}

static void follow(axes *found, const float *gradient, int rows, int size, long steps) {
    measure(found, gradient, rows, size);
    if (steps == 0) start_axes(found, size);
    if (steps % STEPS_A_TURN == 0) turn(found, size);
}

/* Replaces a layer's matrix by left * matrix * right. `left` may be NULL. */
static void rotate(float *values, layer shape, const float *left, const float *right) {
    set_product(scratch, shape.inputs, shape.units, by_rows(values, shape.units), right,
                shape.units);
    if (left)
        set_product(values, shape.inputs, shape.units, by_rows(left, shape.inputs), scratch,
                    shape.inputs);
    else
        memcpy(values, scratch, (size_t)(shape.inputs * shape.units) * sizeof *values);
}

/* Replaces the gradient by Adam's step. The tiny terms keep unused weights clear of denormal
 * numbers, which are slow. */
static void adam(float *restrict gradient, float *restrict mean, float *restrict square, int count,
                 long steps) {
    float fresh = MAX(1 - SQUARE_MEMORY, 1 / (float)(steps + 1));
    for (int i = 0; i < count; i++) {
        mean[i] += (1 - MOMENTUM) * (gradient[i] - mean[i]) + 1e-25F;
        square[i] += fresh * (gradient[i] * gradient[i] - square[i]) + 1e-13F;
        float step = mean[i] / sqrtf(square[i]);
        gradient[i] = MIN(MAX(step, -1), 1);
    }
}

static void move(float *restrict weights, const float *restrict step, layer shape, float rate) {
    float limit = (float)WEIGHT_LIMIT / (float)shape.one;
    for (int i = 0; i < shape.inputs * shape.units; i++) {
        float moved = weights[i] - rate * (step[i] + WEIGHT_DECAY * weights[i]);
        weights[i] = MIN(MAX(moved, -limit), limit);
    }
}

void descend(optimiser *state, model *weights, model *gradient, float rate) {
    static _Alignas(64) float flipped[WIDEST_LAYER * WIDEST_LAYER];
    for (int i = 0; i < LAYERS; i++) {
        layer shape = SHAPES[i];
        axes *inputs = &state->input_axes[i], *units = &state->unit_axes[i];
        float *step = part_of(gradient, shape);
        bool is_dense = shape.inputs <= WIDEST_LAYER,
             measures = state->steps % STEPS_A_MEASURE == 0;
        if (measures) follow(units, step, shape.inputs, shape.units, state->steps);
        if (measures && is_dense) {
            transpose(flipped, step, shape.inputs, shape.units);
            follow(inputs, flipped, shape.units, shape.inputs, state->steps);
        }
        rotate(step, shape, is_dense ? inputs->as_rows : NULL, units->as_columns);
        adam(step, part_of(&state->mean, shape), part_of(&state->mean_square, shape),
             shape.inputs * shape.units, state->steps);
        rotate(step, shape, is_dense ? inputs->as_columns : NULL, units->as_rows);
        move(part_of(weights, shape), step, shape, is_dense ? rate : rate * STACK_RATE);
    }
    state->steps++;
}
