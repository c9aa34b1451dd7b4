/* Seeded random numbers (SplitMix64), the same on every system. The stored suites and the meaning
 * of --seed depend on them. */
#ifndef YUT_JUDGE_BASE_RANDOM_H
#define YUT_JUDGE_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_bits(uint64_t *state) {
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

static inline uint64_t mix_hash(uint64_t hash, int value) {
    hash += (uint64_t)value;
    return random_bits(&hash);
}

/* From 0 to bound - 1. */
static inline int random_below(uint64_t *state, int bound) {
    return (int)((random_bits(state) >> 32) * (uint64_t)bound >> 32);
}

#endif
