/* cmocka, with the headers that it needs before it. */
#ifndef YUT_TESTS_TESTING_H
#define YUT_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <yut/yut.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))
#define assert_ok(status) assert_int_equal(status, YUT_OK)

/* Sanitizers are slow, so with them the longest tests take four rule sets that have each choice
 * both ways, and a share of their cases. */
#ifdef YUT_SANITIZED
enum { RULE_SET_STEP = 5, THINNING = 3 };
#else
enum { RULE_SET_STEP = 1, THINNING = 1 };
#endif

/* A test for each vector variant, which it gets as `vectors`. One that cannot run here is a skip.
 */
#define VECTOR_TEST(name)                                                                          \
    static void name(yut_vectors vectors);                                                         \
    TEST(name##_on_avx2) {                                                                         \
        with_vectors(name, YUT_VECTORS_AVX2);                                                      \
    }                                                                                              \
    TEST(name##_on_avx512) {                                                                       \
        with_vectors(name, YUT_VECTORS_AVX512);                                                    \
    }                                                                                              \
    static void name(yut_vectors vectors)
#define VECTOR_TESTS(name) cmocka_unit_test(name##_on_avx2), cmocka_unit_test(name##_on_avx512)

static inline void with_vectors(void (*test)(yut_vectors), yut_vectors vectors) {
    if (!yut_vectors_available(vectors)) skip();
    test(vectors);
}

/* A progress callback that cancels once the int at `context` has been counted down. */
static inline bool count_down(void *context, const char *stage, double done) {
    assert_ptr_not_equal(yut_message(YUT_ENGLISH, stage), stage);
    assert_true(done >= 0 && done <= 1);
    return --*(int *)context >= 0;
}

#endif
