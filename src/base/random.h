/* SplitMix64: the same seed gives the same numbers on every system. */
#ifndef YUT_BASE_RANDOM_H
#define YUT_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t yut_random_next(uint64_t *state) {
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

/* From 0 to bound - 1. */
static inline int yut_random_below(uint64_t *state, int bound) {
    return (int)((yut_random_next(state) >> 32) * (uint64_t)bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double yut_random_fraction(uint64_t *state) {
    return (double)(yut_random_next(state) >> 11) * 0x1p-53;
}

#endif
