/* The network's layers, in 16-bit vector arithmetic. */
#include "odds/estimate/network.h"

#include "base/macros.h"

#include <string.h>
#if defined(__SSE2__)
#include <immintrin.h>
#endif

/* Unsigned, so that a sum that overflows wraps round, and does so alike everywhere. */
typedef uint16_t shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t ints __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t input_pair __attribute__((may_alias));
enum { SHORTS = VECTOR_BYTES / 2, INTS = VECTOR_BYTES / 4 };

/* Each lane holds two signed 16-bit numbers. Multiplies them by their counterparts, and adds the
 * two products. */
static inline ints multiply_pairs(ints first, ints second) {
#if defined(__AVX512BW__)
    return (ints)_mm512_madd_epi16((__m512i)first, (__m512i)second);
#elif defined(__AVX2__)
    return (ints)_mm256_madd_epi16((__m256i)first, (__m256i)second);
#elif defined(__SSE2__)
    return (ints)_mm_madd_epi16((__m128i)first, (__m128i)second);
#elif defined(__wasm_simd128__)
    typedef int16_t halves __attribute__((vector_size(VECTOR_BYTES)));
    return (ints)__builtin_wasm_dot_s_i32x4_i16x8((halves)first, (halves)second);
#else
    typedef int32_t signs __attribute__((vector_size(VECTOR_BYTES)));
    signs low = ((signs)(first << 16) >> 16) * ((signs)(second << 16) >> 16);
    return (ints)low + (ints)(((signs)first >> 16) * ((signs)second >> 16));
#endif
}

/* A unit is a smooth ramp of its sum: 0 below 0, x * x / 2 up to 1, and x - 1/2 from there. */
static inline int16_t ramp(int16_t sum, int16_t limit) {
    int16_t above = MIN(MAX(sum, 0), limit), curved = MIN(above, STACK_WEIGHT_ONE);
    int16_t large = (int16_t)(16 * curved), small = (int16_t)(4 * curved);
    return (int16_t)((int16_t)(large * small >> 16) + 2 * (above - curved));
}
_Static_assert(STACK_WEIGHT_ONE == 1024 && UNIT_ONE == 2048, "the ramp turns one into the other");

/* The sums that go into one stack's units. */
static inline void sum_stack(const yut_network *network, int bank_kind, yut_stack stack,
                             const yut_stack *stacks, int count, shorts *out) {
    enum { VECTORS = STACK_UNITS / SHORTS };
    shorts sums[VECTORS];
    const shorts *own =
        (const shorts *)network->stacks[stack.seat > 0][stack.place][stack.size - 1];
    const shorts *bank =
        (const shorts *)network->weights->banks[stack.seat > 0][bank_kind][stack.square];
    for (int v = 0; v < VECTORS; v++) sums[v] = own[v] + bank[v];
    for (const yut_stack *other = stacks; other < stacks + count; other++) {
        const shorts *pair =
            (const shorts *)
                network->weights->pairs[yut_relation(stack, *other)][stack.square][other->square];
        for (int v = 0; v < VECTORS / 2; v++) {
            sums[v] += pair[v];
            sums[VECTORS / 2 + v] += pair[VECTORS / 2 + v] * (uint16_t)other->size;
        }
    }
    for (int v = 0; v < VECTORS; v++) out[v] = sums[v];
}

static void describe(const yut_network *network, const yut_position *position,
                     int16_t *restrict inputs) {
    yut_stack stacks[MOST_STACKS];
    int count = yut_list_stacks(position, stacks), bank_kind = yut_bank_kind(position->hand);
    memcpy(inputs, network->settings, sizeof network->settings);
    yut_describe_hand(position->rules, position->hand, inputs + SETTING_INPUTS);
    memset(inputs + SEATS_FROM, 0, (FIRST_INPUTS - SEATS_FROM) * sizeof *inputs);
    for (int i = 0; i < count; i++) {
        _Alignas(64) int16_t units[STACK_UNITS];
        int16_t *seat = inputs + SEATS_FROM + stacks[i].seat * STACK_UNITS, size = stacks[i].size;
        sum_stack(network, bank_kind, stacks[i], stacks, count, (shorts *)units);
        for (int unit = 0; unit < STACK_UNITS; unit++)
            units[unit] = ramp(units[unit], STACK_SUM_LIMIT * STACK_WEIGHT_ONE);
        for (int unit = 0; unit < HALF_UNITS; unit++) {
            seat[unit] = (int16_t)(seat[unit] + units[unit]);
            seat[HALF_UNITS + unit] =
                (int16_t)(seat[HALF_UNITS + unit] + size * units[HALF_UNITS + unit]);
        }
    }
}

typedef int16_t layer_inputs[GUESSES_AT_ONCE][MAX((int)FIRST_INPUTS, (int)FIRST_UNITS)];

/* Stores each position's sums for a dense layer, a few vectors at a time to stay in registers. */
static inline __attribute__((always_inline)) void
multiply(layer_inputs inputs, int input_count, const int16_t *weights, int units, int32_t *out) {
    enum { WIDEST = VECTOR_BYTES == 64 ? 4 : 2 };
    const int vectors = units / INTS, wide = vectors % WIDEST ? 1 : WIDEST;
    for (int first = 0; first < vectors; first += wide) {
        ints sums[GUESSES_AT_ONCE][WIDEST] = {{{0}}};
        const ints *row = (const ints *)weights + first;
        for (int pair = 0; pair < input_count / 2; pair++, row += vectors) {
            for (int i = 0; i < GUESSES_AT_ONCE; i++) {
                ints both = (ints){0} + ((const input_pair *)inputs[i])[pair];
                for (int v = 0; v < wide; v++) sums[i][v] += multiply_pairs(both, row[v]);
            }
        }
        for (int i = 0; i < GUESSES_AT_ONCE; i++)
            for (int v = 0; v < wide; v++) ((ints *)out)[i * vectors + first + v] = sums[i][v];
    }
}

/* Replaces each position's inputs by the units of a dense layer. */
static inline __attribute__((always_inline)) void dense_layer(layer_inputs inputs, int input_count,
                                                              const int16_t *weights, int units) {
    enum { STEP = OUTPUT_ONE / STACK_WEIGHT_ONE, LIMIT = DENSE_SUM_LIMIT * OUTPUT_ONE };
    _Alignas(64) int32_t sums[GUESSES_AT_ONCE * FIRST_UNITS];
    multiply(inputs, input_count, weights, units, sums);
    for (int i = 0; i < GUESSES_AT_ONCE; i++) {
        for (int unit = 0; unit < units; unit++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): it misses stores of whole vectors */
            uint32_t sum = (uint32_t)MIN(MAX(sums[i * units + unit], 0), LIMIT);
            inputs[i][unit] = ramp((int16_t)((sum + STEP / 2) / STEP), INT16_MAX);
        }
        inputs[i][units - 1] = UNIT_ONE;
    }
}

void KERNEL(yut_run_network)(const yut_network *network, const yut_position *const *positions,
                             int32_t outputs[GUESSES_AT_ONCE][OUTPUTS]) {
    const yut_weights *weights = network->weights;
    _Alignas(64) layer_inputs inputs;
    for (int i = 0; i < GUESSES_AT_ONCE; i++) describe(network, positions[i], inputs[i]);
    dense_layer(inputs, SEATS_FROM + positions[0]->teams * STACK_UNITS, weights->first,
                FIRST_UNITS);
    dense_layer(inputs, FIRST_UNITS, weights->second, SECOND_UNITS);
    multiply(inputs, SECOND_UNITS, weights->last, OUTPUTS, outputs[0]);
}
