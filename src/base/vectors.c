/* Asks the processor which vector instructions it has. */
#include "base/vectors.h"

bool yut_vectors_available(yut_vectors vectors) {
#ifdef YUT_X86_KERNELS
    if (vectors == YUT_VECTORS_AVX2) return __builtin_cpu_supports("avx2");
    if (vectors == YUT_VECTORS_AVX512)
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    return vectors == YUT_VECTORS_BEST || vectors == YUT_VECTORS_PORTABLE;
}
