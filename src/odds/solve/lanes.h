/* One register of values, for the sweeps' kernels. */
#ifndef YUT_ODDS_SOLVE_LANES_H
#define YUT_ODDS_SOLVE_LANES_H

#include "base/vectors.h"
#include "odds/solve/fixed_point.h"

#if VECTOR_BYTES > 16
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#define INLINE static inline __attribute__((always_inline))

enum { LANES = VECTOR_BYTES / 4 };
typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t ints __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t shorts __attribute__((vector_size(VECTOR_BYTES / 2), aligned(2), may_alias));

static inline floats widen(const int16_t *at) {
#if VECTOR_BYTES == 64
    ints wide = (ints)_mm512_cvtepi16_epi32(*(const __m256i_u *)at);
#elif VECTOR_BYTES == 32
    ints wide = (ints)_mm256_cvtepi16_epi32(*(const __m128i_u *)at);
#elif defined(__wasm_simd128__)
    ints wide = (ints)wasm_i32x4_load16x4(at);
#else
    ints wide = __builtin_convertvector(*(const shorts *)at, ints);
#endif
    return __builtin_convertvector(wide, floats);
}

static inline void narrow(int16_t *at, floats value) {
    ints rounded = (ints)(value + ROUNDER);
#ifdef __wasm_simd128__
    wasm_v128_store64_lane(at, wasm_i16x8_shuffle(rounded, rounded, 0, 2, 4, 6, 0, 2, 4, 6), 0);
#else
    *(shorts *)at = __builtin_convertvector(rounded, shorts);
#endif
}

#endif
