/* Asks the processor which vector instructions it has. __builtin_cpu_supports would need a runtime
 * library that the compiler of the packages lacks. */
#include "base/vectors.h"

#ifdef YUT_X86_KERNELS
#include <cpuid.h>
#include <stdatomic.h>

/* The registers that the system must save for each thread, as XCR0 marks them. */
enum { YMM_STATE = 0x06, ZMM_STATE = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

static yut_vectors ask_processor(void) {
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX))
        return YUT_VECTORS_PORTABLE;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !(b & bit_AVX2) || !has_all(saved, YMM_STATE))
        return YUT_VECTORS_PORTABLE;
    bool has_512 = has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL);
    return has_512 && has_all(saved, ZMM_STATE) ? YUT_VECTORS_AVX512 : YUT_VECTORS_AVX2;
}

/* In a virtual machine each question takes microseconds, so the answer is kept. */
yut_vectors yut_widest_vectors(void) {
    static _Atomic(yut_vectors) widest = YUT_VECTORS_BEST;
    if (widest == YUT_VECTORS_BEST) widest = ask_processor();
    return widest;
}
#else
yut_vectors yut_widest_vectors(void) {
    return YUT_VECTORS_PORTABLE;
}
#endif

bool yut_vectors_available(yut_vectors vectors) {
    return (unsigned)vectors <= (unsigned)yut_widest_vectors();
}
