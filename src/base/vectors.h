/* Each file named *_kernel.c is compiled once for every instruction set, with KERNEL_VARIANT naming
 * it. The file names its entry point KERNEL(name), and callers choose one with PICK_KERNEL. */
#ifndef YUT_BASE_VECTORS_H
#define YUT_BASE_VECTORS_H

#include <yut/core.h>

/* Of those that this build and this processor can run. */
yut_vectors yut_widest_vectors(void);

#ifndef KERNEL_VARIANT
#define KERNEL_VARIANT portable
#endif
#define KERNEL_JOIN(name, variant) name##_##variant
#define KERNEL_EXPAND(name, variant) KERNEL_JOIN(name, variant)
#define KERNEL(name) KERNEL_EXPAND(name, KERNEL_VARIANT)

#define DECLARE_KERNEL(type, name) type name##_portable, name##_avx2, name##_avx512

#ifdef YUT_X86_KERNELS
#define PICK_KERNEL(name, vectors)                                                                 \
    ((vectors) == YUT_VECTORS_AVX512 ? name##_avx512                                               \
     : (vectors) == YUT_VECTORS_AVX2 ? name##_avx2                                                 \
                                     : name##_portable)
#else
#define PICK_KERNEL(name, vectors) ((void)(vectors), name##_portable)
#endif

/* The width of one register. Compilers split wider vector types badly. */
#if defined(__AVX512BW__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

/* Picks lanes of two vectors by number. GCC has had clang's form only since version 12. */
#if defined(__clang__) || __GNUC__ >= 12
#define SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define SHUFFLE(first, second, ...)                                                                \
    __builtin_shuffle(first, second, (__typeof__((first) < (second))){__VA_ARGS__})
#endif

#endif
