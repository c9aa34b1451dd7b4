/* Plain loops, in the forms that compilers turn into 16-bit multiplications. */
#include "odds/estimate/old/network.h"

#include "base/macros.h"

#include <string.h>

static inline void first_layer(const yut_old_network *network, const uint16_t *features, int count,
                               int16_t *restrict units) {
    memcpy(units, network->first[FEATURES], sizeof network->first[FEATURES]);
    for (int i = 0; i < count; i++) {
        const int16_t *weights = network->first[features[i]];
        for (int unit = 0; unit < OLD_FIRST_UNITS; unit++)
            units[unit] = (int16_t)(units[unit] + weights[unit]);
    }
    for (int unit = 0; unit < OLD_FIRST_UNITS; unit++) {
        int16_t sum = (int16_t)(8 * MIN(MAX(units[unit], 0), FIRST_ONE));
        units[unit] = (int16_t)(sum * sum >> 16);
    }
}
_Static_assert(8 * FIRST_ONE * 8 * FIRST_ONE >> 16 == ONE, "a unit of 1 is ONE");

double KERNEL(yut_score)(const yut_old_network *network, const uint16_t *features, int count) {
    _Alignas(64) int16_t units[OLD_FIRST_UNITS];
    int64_t score = (int64_t)network->last[OLD_SECOND_UNITS] * ONE * ONE;
    first_layer(network, features, count, units);
    for (int unit = 0; unit < OLD_SECOND_UNITS; unit++) {
        int32_t sum = network->second_bias[unit] * ONE;
        for (int i = 0; i < OLD_FIRST_UNITS; i++) sum += units[i] * network->second[unit][i];
        score += (int64_t)MAX(sum, 0) * network->last[unit];
    }
    return (double)score / ONE / ONE / ONE;
}
