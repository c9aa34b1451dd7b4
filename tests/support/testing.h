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

/* A progress callback that cancels once the int at `context` has been counted down. */
static inline bool count_down(void *context, const char *stage, double done) {
    assert_ptr_not_equal(yut_message(YUT_ENGLISH, stage), stage);
    assert_true(done >= 0 && done <= 1);
    return --*(int *)context >= 0;
}

#endif
