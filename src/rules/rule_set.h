/* The rule sets, and the throws of the sticks. */
#ifndef YUT_RULES_RULE_SET_H
#define YUT_RULES_RULE_SET_H

#include <yut/rules.h>

/* A kind is a throw that can be banked, which is any but Nak. */
enum { RULE_CHOICES = YUT_RULE_BONUS_TWICE + 1, THROW_KINDS = YUT_BACKDO + 1 };

struct yut_rules {
    unsigned choices; /* a bit for each yut_rule */
    const char *name;
};

/* How a choice is written in a name: its key, then its value when it is not taken and when it is.
 */
typedef struct {
    const char *key, *values[2];
    const char *error_id; /* the message for any other value */
} yut_rule_spelling;
extern const yut_rule_spelling yut_rule_spellings[RULE_CHOICES];

static inline bool yut_has(const yut_rules *rules, yut_rule choice) {
    return rules->choices >> choice & 1;
}

/* Names the rules in a stored table. */
static inline uint32_t yut_rules_id(const yut_rules *rules) {
    return rules->choices + 1;
}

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
