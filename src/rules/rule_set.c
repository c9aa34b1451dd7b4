#include "rules/rule_set.h"

#include "base/macros.h"

enum { STICKS = 4 };

const yut_rule_spelling yut_rule_spellings[RULE_CHOICES] = {
    [YUT_RULE_BACKDO] = {"backdo", {"off", "on"}, "input.on-off"},
    [YUT_RULE_BANK] = {"bank", {"off", "on"}, "input.on-off"},
    [YUT_RULE_FREE_SHORTCUTS] = {"shortcuts", {"forced", "free"}, "input.shortcuts"},
    [YUT_RULE_BONUS_TWICE] = {"bonus", {"once", "twice"}, "input.bonus"},
};

/* Each choice doubles the list: first the family's value, then the other with its name. */
/* clang-format off */
#define TAKE(choice) (1U << YUT_RULE_##choice)
#define BACKDO(c, name) BANK((c) | TAKE(BACKDO), name), BANK(c, name ",backdo=off")
#define BANK(c, name) SHORTCUTS((c) | TAKE(BANK), name), SHORTCUTS(c, name ",bank=off")
#define SHORTCUTS(c, name) BONUS((c) | TAKE(FREE_SHORTCUTS), name), BONUS(c, name ",shortcuts=forced")
#define BONUS(c, name) RULE_SET(c, name), RULE_SET((c) | TAKE(BONUS_TWICE), name ",bonus=twice")
#define RULE_SET(c, name) [c] = {c, (c) != 0 ? (name) : "contest"}
static const yut_rules RULE_SETS[1 << RULE_CHOICES] = {BACKDO(0, "family")};
/* clang-format on */

const yut_rules *yut_rules_standard(void) {
    return &RULE_SETS[0];
}

const yut_rules *yut_rules_family(void) {
    return &RULE_SETS[TAKE(BACKDO) | TAKE(BANK) | TAKE(FREE_SHORTCUTS)];
}

const yut_rules *yut_rules_at(size_t index) {
    return index < COUNT_OF(RULE_SETS) ? &RULE_SETS[index] : NULL;
}

const char *yut_rules_name(const yut_rules *rules) {
    return rules->name;
}

bool yut_rules_has(const yut_rules *rules, yut_rule choice) {
    return (unsigned)choice < RULE_CHOICES && yut_has(rules, choice);
}

const yut_rules *yut_rules_with(const yut_rules *rules, yut_rule choice, bool chosen) {
    if ((unsigned)choice >= RULE_CHOICES) return NULL;
    return &RULE_SETS[(rules->choices & ~(1U << choice)) | (unsigned)chosen << choice];
}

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
    for (unsigned flat_sides = 0; flat_sides < 1 << STICKS; flat_sides++) {
        double chance = yut_throw_shown(rules, flat_sides) == thrown;
        for (int stick = 0; stick < STICKS; stick++)
            chance *= flat_sides >> stick & 1 ? flat : 1 - flat;
        total += chance;
    }
    return total;
}
