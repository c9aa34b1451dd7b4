/* The row operations of rows.h as plain loops, which the compiler vectorises for each instruction
 * set. */
#include "dice/rows.h"

void KERNEL(yut_raise_half)(uint8_t *restrict best, const uint8_t *restrict onward, int gain,
                            size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t sum = (uint8_t)(onward[i] + gain);
        best[i] = sum > best[i] ? sum : best[i];
    }
}

void KERNEL(yut_raise_whole)(uint16_t *restrict best, const uint8_t *restrict onward, int gain,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint16_t sum = (uint16_t)(onward[i] + gain);
        best[i] = sum > best[i] ? sum : best[i];
    }
}
