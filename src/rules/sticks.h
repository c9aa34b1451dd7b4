/* The throws of the sticks. */
#ifndef YUT_RULES_STICKS_H
#define YUT_RULES_STICKS_H

#include "rules/rule_set.h"

/* A kind is a throw that can be banked, which is any but Nak. */
enum { THROW_KINDS = YUT_BACKDO + 1 };

/* The sticks show the throws below this. */
static inline int yut_kind_count(const yut_rules *rules) {
    return yut_has(rules, YUT_RULE_BACKDO) ? THROW_KINDS : YUT_BACKDO;
}

static inline bool yut_sticks_show(const yut_rules *rules, yut_throw thrown) {
    return (unsigned)thrown < (unsigned)yut_kind_count(rules);
}

static inline int yut_steps(yut_throw thrown) {
    return thrown == YUT_BACKDO ? -1 : (int)thrown + 1;
}

/* Whether making this throw uses up none of those owed. */
static inline bool yut_is_free_throw(yut_throw thrown) {
    return thrown == YUT_YUT || thrown == YUT_MO;
}

/* `flat_sides` has a bit for each stick. The first stick is the marked one. */
yut_throw yut_throw_shown(const yut_rules *rules, unsigned flat_sides);

#endif
