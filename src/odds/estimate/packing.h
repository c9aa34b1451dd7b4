/* How weights.inc holds the weights: as a string, with two characters for each, in the order of
 * yut_weights. They are the two base-64 digits of the weight plus WEIGHT_LIMIT. */
#ifndef YUT_ODDS_ESTIMATE_PACKING_H
#define YUT_ODDS_ESTIMATE_PACKING_H

#include "odds/estimate/network.h"

enum { PACKED_LENGTH = 2, DIGIT_VALUES = 64 };

/* The digits are the characters from "?" to "~", but two that would need an escape in C are
 * replaced: "?" by "0", and the backslash by "1". */
static inline char yut_pack_digit(int digit) {
    int character = '?' + digit;
    return (char)(character == '?' ? '0' : character == '\\' ? '1' : character);
}

static inline int yut_unpack_digit(char character) {
    return (character == '0' ? '?' : character == '1' ? '\\' : character) - '?';
}

static inline void yut_pack_weight(int16_t weight, char text[PACKED_LENGTH]) {
    text[0] = yut_pack_digit((weight + WEIGHT_LIMIT) / DIGIT_VALUES);
    text[1] = yut_pack_digit((weight + WEIGHT_LIMIT) % DIGIT_VALUES);
}

static inline int16_t yut_unpack_weight(const char text[PACKED_LENGTH]) {
    return (int16_t)(yut_unpack_digit(text[0]) * DIGIT_VALUES + yut_unpack_digit(text[1]) -
                     WEIGHT_LIMIT);
}

#endif
