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

#endif
