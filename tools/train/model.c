/* Runs the network forwards as network_kernel.c does, and then backwards. A unit's "blame" is the
 * derivative of the loss by that unit. */
#include "model.h"

#include "base/macros.h"
#include "base/random.h"
#include "matrix.h"

#include <math.h>
#include <string.h>

enum { VECTORS = STACK_UNITS / LANES, ALL_SQUARES = BARE_PLACES * STACK_UNITS };

static void randomise(void *weights, size_t bytes, double mean, double spread, uint64_t *seed) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        ((float *)weights)[i] = (float)(mean + spread * (2 * yut_random_fraction(seed) - 1));
}

void model_init(model *weights, uint64_t seed) {
    memset(weights, 0, sizeof *weights);
    randomise(weights->stacks, sizeof weights->stacks, 0.4, 0.3, &seed);
    randomise(weights->first, sizeof weights->first, 0, 0.2, &seed);
    randomise(weights->second, sizeof weights->second, 0, 0.2, &seed);
    randomise(weights->last, sizeof weights->last, 0, 0.05, &seed);
}

static int16_t round_weight(float weight, int one) {
    return (int16_t)lrintf(MIN(MAX(weight * (float)one, -WEIGHT_LIMIT), WEIGHT_LIMIT));
}

static void round_dense(const float *weights, int inputs, int units, int16_t *rounded) {
    for (int input = 0; input < inputs; input++)
        for (int unit = 0; unit < units; unit++)
            rounded[yut_dense_index(input, unit, units)] =
                round_weight(weights[input * units + unit], DENSE_WEIGHT_ONE);
}

void model_round(const model *weights, yut_weights *rounded) {
    for (size_t i = 0; i < STACK_WEIGHTS; i++)
        ((int16_t *)rounded)[i] = round_weight(((const float *)weights)[i], STACK_WEIGHT_ONE);
    round_dense(weights->first, FIRST_INPUTS, FIRST_UNITS, rounded->first);
    round_dense(weights->second, FIRST_UNITS, SECOND_UNITS, rounded->second);
    round_dense(weights->last, SECOND_UNITS, OUTPUTS, rounded->last);
}

/* What one group leaves behind on its way forwards, and the blame on its way back. */
typedef struct {
    _Alignas(64) float by_square[BARE_PLACES][STACK_UNITS]; /* what the settings add to a stack */
    float square_blame[BARE_PLACES][STACK_UNITS];
    float stack_slopes[GROUP][MOST_STACKS][STACK_UNITS];
    float inputs[GROUP * FIRST_INPUTS], seat_blame[GROUP * YUT_MAX_TEAMS * STACK_UNITS];
    float first[GROUP * FIRST_UNITS], first_slopes[GROUP * FIRST_UNITS],
        first_blame[GROUP * FIRST_UNITS];
    float second[GROUP * SECOND_UNITS], second_slopes[GROUP * SECOND_UNITS],
        second_blame[GROUP * SECOND_UNITS];
    float outputs[GROUP][OUTPUTS]; /* and then their blame */
    /* The dense layers' transposes, for the way back. */
    float from_first[YUT_MAX_TEAMS][FIRST_UNITS * STACK_UNITS];
    float from_second[SECOND_UNITS * FIRST_UNITS], from_last[OUTPUTS * SECOND_UNITS];
    yut_stack stacks[GROUP][MOST_STACKS];
    int stack_counts[GROUP], bank_kinds[GROUP];
} pass;

/* Turns sums into units, and stores each unit's slope. */
static inline void ramp(float *restrict sums, float *restrict slopes, int count, float limit) {
    for (int i = 0; i < count; i++) {
        float above = MIN(MAX(sums[i], 0), limit), curved = MIN(above, 1);
        slopes[i] = sums[i] < limit ? curved : 0;
        sums[i] = curved * (above - curved / 2);
    }
}

/* How often a stack counts in one vector of units. */
static inline float times_counted(yut_stack stack, int vector) {
    return vector < VECTORS / 2 ? 1 : (float)stack.size;
}

#define OWN_ROW(weights, stack)                                                                    \
    ((floats *)(weights)->stacks[(stack).seat > 0][(stack).place][(stack).size - 1])
#define BANK_ROW(weights, stack, kind)                                                             \
    ((floats *)(weights)->banks[(stack).seat > 0][kind][(stack).square])
#define PAIR_ROW(weights, stack, other)                                                            \
    ((floats *)(weights)->pairs[yut_relation(stack, other)][(stack).square][(other).square])

static void stacks_forward(const model *weights, pass *run, int index, floats *seats) {
    const yut_stack *stacks = run->stacks[index];
    for (int i = 0, count = run->stack_counts[index]; i < count; i++) {
        yut_stack stack = stacks[i];
        floats sums[VECTORS], units[VECTORS];
        for (int v = 0; v < VECTORS; v++)
            sums[v] = OWN_ROW(weights, stack)[v] +
                      BANK_ROW(weights, stack, run->bank_kinds[index])[v] +
                      ((floats *)run->by_square[stack.square])[v];
        for (int j = 0; j < count; j++) {
            const floats *row = PAIR_ROW(weights, stack, stacks[j]);
            for (int v = 0; v < VECTORS; v++) sums[v] += times_counted(stacks[j], v) * row[v];
        }
        for (int v = 0; v < VECTORS; v++) units[v] = sums[v];
        ramp((float *)units, run->stack_slopes[index][i], STACK_UNITS, STACK_SUM_LIMIT);
        for (int v = 0; v < VECTORS; v++)
            seats[stack.seat * VECTORS + v] += times_counted(stack, v) * units[v];
    }
}

static void stacks_backward(pass *run, int index, model *gradient) {
    const yut_stack *stacks = run->stacks[index];
    for (int i = 0, count = run->stack_counts[index]; i < count; i++) {
        yut_stack stack = stacks[i];
        const floats *seat = (floats *)run->seat_blame + (stack.seat * GROUP + index) * VECTORS;
        floats blame[VECTORS];
        for (int v = 0; v < VECTORS; v++) {
            blame[v] =
                times_counted(stack, v) * seat[v] * ((floats *)run->stack_slopes[index][i])[v];
            OWN_ROW(gradient, stack)[v] += blame[v];
            BANK_ROW(gradient, stack, run->bank_kinds[index])[v] += blame[v];
            ((floats *)run->square_blame[stack.square])[v] += blame[v];
        }
        for (int j = 0; j < count; j++) {
            yut_stack other = stacks[j];
            floats *row = PAIR_ROW(gradient, stack, other);
            for (int v = 0; v < VECTORS; v++) row[v] += times_counted(other, v) * blame[v];
        }
    }
}

static void describe(const model *weights, pass *run, sample_group group, int index, int width) {
    const yut_position *position = &group.samples[index].position;
    float *inputs = run->inputs + index * width;
    int16_t told[SEATS_FROM];
    memcpy(told, group.settings, SETTING_INPUTS * sizeof *told);
    yut_describe_hand(position->rules, position->hand, told + SETTING_INPUTS);
    for (int i = 0; i < SEATS_FROM; i++) inputs[i] = (float)told[i] / UNIT_ONE;
    memset(inputs + SEATS_FROM, 0, (size_t)(width - SEATS_FROM) * sizeof *inputs);
    run->bank_kinds[index] = yut_bank_kind(position->hand);
    run->stack_counts[index] = yut_list_stacks(position, run->stacks[index]);
    stacks_forward(weights, run, index, (floats *)(inputs + SEATS_FROM));
}

static inline void dense_forward(const float *weights, const float *inputs, int width, float *units,
                                 float *slopes, int count) {
    set_product(units, GROUP, count, by_rows(inputs, width), weights, width);
    ramp(units, slopes, GROUP * count, DENSE_SUM_LIMIT);
    for (int last = count - 1; last < GROUP * count; last += count)
        units[last] = 1, slopes[last] = 0;
}

static void add_scaled(float *restrict out, const float *restrict in, float scale, int count) {
    for (int i = 0; i < count && scale != 0; i++) out[i] += scale * in[i];
}

static void forward(const model *weights, pass *run, sample_group group, int width) {
    memset(run->by_square, 0, sizeof run->by_square);
    for (int i = 0; i < SETTING_INPUTS; i++)
        add_scaled((float *)run->by_square, (const float *)weights->settings[i],
                   (float)group.settings[i] / UNIT_ONE, ALL_SQUARES);
    for (int i = 0; i < GROUP; i++) describe(weights, run, group, i, width);
    dense_forward(weights->first, run->inputs, width, run->first, run->first_slopes, FIRST_UNITS);
    dense_forward(weights->second, run->first, FIRST_UNITS, run->second, run->second_slopes,
                  SECOND_UNITS);
    set_product((float *)run->outputs, GROUP, OUTPUTS, by_rows(run->second, SECOND_UNITS),
                weights->last, SECOND_UNITS);
}

/* Replaces the outputs by their blame. The loss is cross-entropy, and a sample counts for less the
 * larger its residual was expected to be, so that hard positions do not drown the rest. The output
 * for the error learns the mean residual, gently, since it only guides the search. */
static void blame_outputs(const sample *wanted, float outputs[OUTPUTS]) {
    static const float ERROR_SHARE = 2e-4F, LARGEST_SURPRISE = 8, LEAST_RESIDUAL = 1e-6F;
    float odds[YUT_MAX_TEAMS] = {1}, total = 1;
    float share = (float)(USUAL_ERROR / (USUAL_ERROR + wanted->expected_residual));
    float surprise =
        (wanted->residual + LEAST_RESIDUAL) / (float)USUAL_ERROR * expf(-outputs[ERROR_OUTPUT]);
    for (int seat = 1; seat < wanted->position.teams; seat++)
        total += odds[seat] = expf(MIN(outputs[seat] - outputs[0], 30));
    memset(outputs, 0, OUTPUTS * sizeof *outputs);
    for (int seat = 0; seat < YUT_MAX_TEAMS; seat++)
        outputs[seat] = share * (odds[seat] / total - wanted->wins[seat]);
    outputs[ERROR_OUTPUT] = ERROR_SHARE * (1 - MIN(surprise, LARGEST_SURPRISE));
}

static void multiply_by_slopes(float *restrict blame, const float *restrict slopes, int count) {
    for (int i = 0; i < count; i++) blame[i] *= slopes[i];
}

static void dense_backward(pass *run, int width, model *gradient) {
    const float *outputs = (const float *)run->outputs;
    add_product(gradient->last, SECOND_UNITS, OUTPUTS, transposed(run->second, SECOND_UNITS),
                outputs, GROUP);
    set_product(run->second_blame, GROUP, SECOND_UNITS, by_rows(outputs, OUTPUTS), run->from_last,
                ERROR_OUTPUT + 1);
    multiply_by_slopes(run->second_blame, run->second_slopes, GROUP * SECOND_UNITS);
    add_product(gradient->second, FIRST_UNITS, SECOND_UNITS, transposed(run->first, FIRST_UNITS),
                run->second_blame, GROUP);
    set_product(run->first_blame, GROUP, FIRST_UNITS, by_rows(run->second_blame, SECOND_UNITS),
                run->from_second, SECOND_UNITS);
    multiply_by_slopes(run->first_blame, run->first_slopes, GROUP * FIRST_UNITS);
    add_product(gradient->first, width, FIRST_UNITS, transposed(run->inputs, width),
                run->first_blame, GROUP);
}

static void add_gradient(const model *weights, pass *run, sample_group group, model *gradient) {
    int teams = group.samples->position.teams, width = SEATS_FROM + teams * STACK_UNITS;
    forward(weights, run, group, width);
    for (int i = 0; i < GROUP; i++) blame_outputs(&group.samples[i], run->outputs[i]);
    dense_backward(run, width, gradient);
    for (int seat = 0; seat < teams; seat++)
        set_product(run->seat_blame + seat * GROUP * STACK_UNITS, GROUP, STACK_UNITS,
                    by_rows(run->first_blame, FIRST_UNITS), run->from_first[seat], FIRST_UNITS);
    memset(run->square_blame, 0, sizeof run->square_blame);
    for (int i = 0; i < GROUP; i++) stacks_backward(run, i, gradient);
    for (int i = 0; i < SETTING_INPUTS; i++)
        add_scaled((float *)gradient->settings[i], (const float *)run->square_blame,
                   (float)group.settings[i] / UNIT_ONE, ALL_SQUARES);
}

void model_gradient(const model *weights, const sample_group *groups, int count, model *gradient) {
    static pass run;
    for (int seat = 0; seat < YUT_MAX_TEAMS; seat++)
        transpose(run.from_first[seat],
                  weights->first + (SEATS_FROM + seat * STACK_UNITS) * FIRST_UNITS, STACK_UNITS,
                  FIRST_UNITS);
    transpose(run.from_second, weights->second, FIRST_UNITS, SECOND_UNITS);
    transpose(run.from_last, weights->last, SECOND_UNITS, OUTPUTS);
    memset(gradient, 0, sizeof *gradient);
    for (int i = 0; i < count; i++) add_gradient(weights, &run, groups[i], gradient);
}
