/* The weights that come with the library. */
#include "odds/estimate/packing.h"

static const char PACKED[] =
#include "odds/estimate/weights.inc"
    ;
_Static_assert(sizeof PACKED == PACKED_LENGTH * WEIGHT_COUNT + 1, "tools/train made these weights");

void yut_unpack_weights(yut_weights *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        ((int16_t *)weights)[i] = yut_unpack_weight(PACKED + PACKED_LENGTH * i);
}
