/* The sticks as a pure function of a seed and a count, which is what lets a saved game go on. */
#include "base/random.h"
#include "rules/sticks.h"

#include <yut/game.h>

yut_throw yut_toss(const yut_rules *rules, double flat, uint64_t seed, uint64_t index,
                   unsigned *flat_sides) {
    /* Mixing twice keeps neighbouring seeds from sharing throws at shifted indexes. */
    uint64_t state = yut_random_next(&seed) + index;
    unsigned sides = 0;
    state = yut_random_next(&state);
    for (int stick = 0; stick < YUT_STICKS; stick++)
        sides |= (unsigned)(yut_random_fraction(&state) < flat) << stick;
    if (flat_sides) *flat_sides = sides;
    return yut_throw_shown(rules, sides);
}
