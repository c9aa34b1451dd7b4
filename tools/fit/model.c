#include "model.h"

#include "base/macros.h"
#include "base/random.h"

#include <string.h>

typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { LANES = VECTOR_BYTES / 4, GROUP = 32, WEIGHTS = sizeof(weights) / sizeof(float) };

/* Keeps the rounded weights within sixteen bits. */
static const float LARGEST_WEIGHT = 3;

static void randomise(float *values, size_t count, double spread, uint64_t *seed) {
    for (size_t i = 0; i < count; i++)
        values[i] = (float)(spread * (2 * yut_random_fraction(seed) - 1));
}

/* Threats start at 0, so that those which these rules lack stay there. */
void model_init(model *fitted, const yut_rules *rules, uint64_t seed) {
    weights *now = &fitted->now;
    memset(fitted, 0, sizeof *fitted);
    yut_feature_map_init(&fitted->map, rules);
    for (int side = 0; side < 2; side++)
        randomise((float *)&now->first[side * SIDE_FEATURES], PLACE_FEATURES * FIRST_UNITS, 0.12,
                  &seed);
    for (int unit = 0; unit < FIRST_UNITS; unit++) now->first[FEATURES][unit] = 0.25F;
    randomise((float *)now->second, FIRST_UNITS * SECOND_UNITS, 0.12, &seed);
    randomise(now->last, SECOND_UNITS, 0.3, &seed);
    for (int unit = 0; unit < SECOND_UNITS; unit++) now->second_bias[unit] = 0.2F;
}

/* out += left * right, where left's entry (row, k) is left[row * row_step + k * k_step]. */
static inline __attribute__((always_inline)) void multiply(float *out, int rows, int columns,
                                                           const float *left, int row_step,
                                                           int k_step, const float *right,
                                                           int depth) {
    enum { TALL = VECTOR_BYTES == 64 ? 8 : 4 };
    for (int row = 0; row < rows; row += TALL) {
        for (int column = 0; column < columns; column += 2 * LANES) {
            floats sums[TALL][2] = {{{0}}};
            for (int k = 0; k < depth; k++)
                for (int i = 0; i < 2 * TALL; i++)
                    sums[i / 2][i % 2] += left[(row + i / 2) * row_step + k * k_step] *
                                          ((const floats *)(right + k * columns + column))[i % 2];
            for (int i = 0; i < 2 * TALL; i++)
                ((floats *)(out + (row + i / 2) * columns + column))[i % 2] += sums[i / 2][i % 2];
        }
    }
}

/* Samples that go through the layers together. */
typedef struct {
    _Alignas(64) float sums[GROUP][FIRST_UNITS], units[GROUP][FIRST_UNITS],
        blame[GROUP][FIRST_UNITS];
    float second[GROUP][SECOND_UNITS]; /* its sums, and then their blame */
    uint16_t features[GROUP][MOST_FEATURES + 1];
    int counts[GROUP];
} group;

/* Eight vectors at a time, which stay in registers. */
static void sum_features(const weights *now, const uint16_t *features, int count, floats *sums) {
    enum { WIDE = 8 };
    for (int first = 0; first < FIRST_UNITS / LANES; first += WIDE) {
        floats part[WIDE] = {{0}};
        for (int i = 0; i < count; i++)
            for (int v = 0; v < WIDE; v++)
                part[v] += ((const floats *)now->first[features[i]])[first + v];
        for (int v = 0; v < WIDE; v++) sums[first + v] = part[v];
    }
}

static void first_layer(const model *fitted, const sample *one, group *pass, int index) {
    uint16_t *features = pass->features[index];
    int count = pass->counts[index] =
        1 + yut_list_features(&fitted->map, one->mover, one->other, features + 1);
    features[0] = FEATURES;
    sum_features(&fitted->now, features, count, (floats *)pass->sums[index]);
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        float sum = pass->sums[index][unit], above = sum > 0 ? sum : 0,
              clipped = above < 1 ? above : 1;
        pass->units[index][unit] = clipped * clipped;
        pass->sums[index][unit] = above < 1 ? above + above : 0; /* now the unit's slope */
    }
    memcpy(pass->second[index], fitted->now.second_bias, sizeof pass->second[index]);
}

/* Small errors are squared, and large ones count by their size. */
static double last_layer(model *fitted, float chance, float *restrict second) {
    static const double KNEE = 0.01;
    float score = fitted->now.last[SECOND_UNITS], parts[SECOND_UNITS];
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        second[unit] = second[unit] > 0 ? second[unit] : 0;
        parts[unit] = second[unit] * fitted->now.last[unit];
    }
    for (int unit = 0; unit < SECOND_UNITS / 2; unit++)
        score += parts[unit] + parts[unit + SECOND_UNITS / 2];
    double error = yut_squash(score) - chance, stretch = 1 + (double)score * score;
    float blame = (float)(MAX(MIN(error / KNEE, 1), -1) / (stretch * sqrt(stretch)));
    fitted->slope.last[SECOND_UNITS] += blame;
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        float passed = blame * fitted->now.last[unit];
        fitted->slope.last[unit] += blame * second[unit];
        second[unit] = second[unit] > 0 ? passed : 0;
        fitted->slope.second_bias[unit] += second[unit];
    }
    return fabs(error);
}

static void blame_first_layer(model *fitted, const group *pass, int index) {
    floats blame[FIRST_UNITS / LANES];
    for (int v = 0; v < FIRST_UNITS / LANES; v++)
        blame[v] = ((const floats *)pass->blame[index])[v] * ((const floats *)pass->sums[index])[v];
    for (int i = 0; i < pass->counts[index]; i++) {
        floats *slope = (floats *)fitted->slope.first[pass->features[index][i]];
        for (int v = 0; v < FIRST_UNITS / LANES; v++) slope[v] += blame[v];
    }
}

static double learn_group(model *fitted, const sample *samples) {
    static group pass;
    float *units = (float *)pass.units, *second = (float *)pass.second;
    double error = 0;
    for (int i = 0; i < GROUP; i++) first_layer(fitted, &samples[i], &pass, i);
    multiply(second, GROUP, SECOND_UNITS, units, FIRST_UNITS, 1, (float *)fitted->now.second,
             FIRST_UNITS);
    for (int i = 0; i < GROUP; i++) error += last_layer(fitted, samples[i].chance, pass.second[i]);
    multiply((float *)fitted->slope.second, FIRST_UNITS, SECOND_UNITS, units, 1, FIRST_UNITS,
             second, GROUP);
    memset(pass.blame, 0, sizeof pass.blame);
    multiply((float *)pass.blame, GROUP, FIRST_UNITS, second, SECOND_UNITS, 1,
             (float *)fitted->second_by_unit, SECOND_UNITS);
    for (int i = 0; i < GROUP; i++) blame_first_layer(fitted, &pass, i);
    return error;
}

/* The tiny terms keep unused weights clear of denormal numbers, which are slow. */
static void descend(float *restrict now, float *restrict slope, float *restrict mean,
                    float *restrict square, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        mean[i] += 0.1F * (slope[i] - mean[i]) + 1e-20F;
        square[i] += 0.002F * (slope[i] * slope[i] - square[i]) + 1e-12F;
        float moved = now[i] - rate * mean[i] / sqrtf(square[i]);
        moved = moved < LARGEST_WEIGHT ? moved : LARGEST_WEIGHT;
        now[i] = moved > -LARGEST_WEIGHT ? moved : -LARGEST_WEIGHT;
        slope[i] = 0;
    }
}

double model_learn(model *fitted, const sample batch[BATCH], float rate) {
    double error = 0;
    for (int i = 0; i < FIRST_UNITS; i++)
        for (int unit = 0; unit < SECOND_UNITS; unit++)
            fitted->second_by_unit[unit][i] = fitted->now.second[i][unit];
    for (int first = 0; first < BATCH; first += GROUP) error += learn_group(fitted, batch + first);
    descend((float *)&fitted->now, (float *)&fitted->slope, (float *)&fitted->mean_slope,
            (float *)&fitted->mean_square, rate);
    return error / BATCH;
}

static int16_t rounded(float weight, int one) {
    return (int16_t)lrintf(weight * (float)one);
}

bool model_round(const model *fitted, yut_network *network) {
    const weights *now = &fitted->now;
    bool fits = true;
    for (int i = 0; i <= FEATURES; i++)
        for (int unit = 0; unit < FIRST_UNITS; unit++)
            network->first[i][unit] = rounded(now->first[i][unit], FIRST_ONE);
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        float highest = fabsf(now->second_bias[unit]), lowest = -highest;
        for (int i = 0; i < FIRST_UNITS; i++) {
            network->second[unit][i] = rounded(now->second[i][unit], ONE);
            *(now->second[i][unit] > 0 ? &highest : &lowest) += now->second[i][unit];
        }
        fits &= MAX(highest, -lowest) < (float)(INT32_MAX / ONE / ONE);
        network->second_bias[unit] = rounded(now->second_bias[unit], ONE);
    }
    for (int unit = 0; unit <= SECOND_UNITS; unit++)
        network->last[unit] = rounded(now->last[unit], ONE);
    return fits;
}
