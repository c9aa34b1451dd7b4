/* Values in sixteen bits, as rows and corrections hold them. */
#ifndef YUT_ODDS_SOLVE_FIXED_POINT_H
#define YUT_ODDS_SOLVE_FIXED_POINT_H

#include <stdint.h>

/* A sure win, whose value is a half. A sure loss is -WIN. */
enum { WIN = INT16_MAX };

/* What one unit is worth. */
#define FIXED_UNIT (0.5F / WIN)

/* Adding this leaves the nearest whole number in a float's low bits. Unlike a call to lrintf, that
 * works on vectors. */
#define ROUNDER 0x1.8p23F

static inline int16_t yut_to_fixed(float value) {
    return (int16_t)((value * (2 * WIN) + ROUNDER) - ROUNDER);
}

#endif
