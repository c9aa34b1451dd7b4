/* What the sticks can show, and how likely each throw is. */
#include "rules/sticks.h"

const yut_throw *yut_rules_throws(const yut_rules *rules, size_t *count) {
    static const yut_throw THROWS[] = {YUT_DO, YUT_GAE, YUT_GUL, YUT_YUT, YUT_MO, YUT_BACKDO};
    *count = (size_t)yut_kind_count(rules);
    return THROWS;
}

bool yut_rules_allow(const yut_rules *rules, yut_throw thrown) {
    return thrown == YUT_NAK ? rules != yut_rules_standard() : yut_sticks_show(rules, thrown);
}

yut_throw yut_throw_shown(const yut_rules *rules, unsigned flat_sides) {
    if (flat_sides == 1 && yut_has(rules, YUT_RULE_BACKDO)) return YUT_BACKDO;
    return flat_sides ? (yut_throw)(__builtin_popcount(flat_sides) - 1) : YUT_MO;
}

double yut_throw_chance(const yut_rules *rules, yut_throw thrown, double flat) {
    double total = 0;
    for (unsigned flat_sides = 0; flat_sides < 1 << YUT_STICKS; flat_sides++) {
        double chance = yut_throw_shown(rules, flat_sides) == thrown;
        for (int stick = 0; stick < YUT_STICKS; stick++)
            chance *= flat_sides >> stick & 1 ? flat : 1 - flat;
        total += chance;
    }
    return total;
}
