/* The two row operations behind yut_dice_all. Both do best[i] = max(best[i], gain + onward[i]). */
#ifndef YUT_DICE_ROWS_H
#define YUT_DICE_ROWS_H

#include "base/vectors.h"

/* Five rolls score at most 200, so half a game fits a byte and a whole one needs two. */
typedef void yut_raise_half_fn(uint8_t *best, const uint8_t *onward, int gain, size_t count);
typedef void yut_raise_whole_fn(uint16_t *best, const uint8_t *onward, int gain, size_t count);

DECLARE_KERNEL(yut_raise_half_fn, yut_raise_half);
DECLARE_KERNEL(yut_raise_whole_fn, yut_raise_whole);

#endif
