/* Time, for measuring work and for seeds. */
#ifndef YUT_SYSTEM_CLOCK_H
#define YUT_SYSTEM_CLOCK_H

#include <stdint.h>

/* Seconds from some fixed moment. Setting the date does not change it. */
double seconds_now(void);

/* A number that differs from run to run, even between two that start together. */
uint64_t fresh_seed(void);

#endif
