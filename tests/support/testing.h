/* cmocka, with the headers that it needs before it. */
#ifndef YUT_TESTS_TESTING_H
#define YUT_TESTS_TESTING_H

#include "base/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <yut/yut.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))
#define assert_ok(status) assert_int_equal(status, YUT_OK)

/* With sanitizers, which are slow, and on Windows, the longest tests take four rule sets that have
 * each choice both ways, and a share of their cases. */
#ifdef FEWER_CASES
enum { RULE_SET_STEP = 5, THINNING = 3 };
#else
enum { RULE_SET_STEP = 1, THINNING = 1 };
#endif

/* The 16 rule sets that differ only in the first four keys; NULL after them. */
static inline const yut_rules *released_rules(size_t index) {
    return index < 16 ? yut_rules_at(index) : NULL;
}

/* Those 16, `common`, the family's with each value of each later key, then MIXED_RULES seeded mixes
 * of all the keys; NULL after them. */
enum { MIXED_RULES = 24 };
static inline const yut_rules *sampled_rules(size_t index) {
    if (index <= 16) return index < 16 ? yut_rules_at(index) : yut_rules_common();
    index -= 17;
    for (yut_rule key = YUT_RULE_WAY; yut_rule_name(key); key++)
        for (int value = 1; yut_rule_value_name(key, value); value++)
            if (index-- == 0) return yut_rules_with(yut_rules_family(), key, value);
    uint64_t seed = index;
    return index < MIXED_RULES ? yut_rules_at((size_t)yut_random_below(&seed, 1184)) : NULL;
}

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
