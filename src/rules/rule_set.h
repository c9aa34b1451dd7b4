/* A rule set: one value for each key of the table in keys.c. Its handle is a number that packs the
 * values, so there is no list of rule sets and nothing to free. */
#ifndef YUT_RULES_RULE_SET_H
#define YUT_RULES_RULE_SET_H

#include "rules/places.h"

enum { RULE_KEYS = YUT_RULE_NAK + 1, MOST_VALUES = 8 };

/* One value of a key. The solvers ask these fields, and never which value it is. */
typedef struct {
    const char *word;       /* NULL after the last */
    const char *meaning[2]; /* by language */
    uint8_t lands;          /* one, empty: the place that the Backdo leads to */
    bool remembers;         /* way, one: the piece keeps its memory */
    bool first_way_only;    /* way: where two lines meet, Backdo takes the first */
    bool comes_last;        /* empty: it waits until the bank holds no other kind of throw */
} yut_value;

typedef struct {
    const char *word;
    const char *question[2]; /* by language */
    yut_value values[MOST_VALUES + 1];
    bool needs_backdo; /* it has no meaning under backdo=off, and keeps its first value there */
} yut_key;
extern const yut_key yut_keys[RULE_KEYS];

/* The first keys are yes or no, and take a bit each. The later ones take three. */
enum { ONE_BIT_KEYS = YUT_RULE_WAY, VALUE_BITS = 3 };

static inline int yut_key_shift(yut_rule key) {
    return (int)key < ONE_BIT_KEYS ? (int)key
                                   : ONE_BIT_KEYS + VALUE_BITS * ((int)key - ONE_BIT_KEYS);
}

/* The index of a key's value. One is added to the packed values, so that no handle is NULL. */
static inline int yut_value_index(const yut_rules *rules, yut_rule key) {
    uintptr_t packed = (uintptr_t)rules - 1;
    return (int)(packed >> yut_key_shift(key)) & ((int)key < ONE_BIT_KEYS ? 1 : MOST_VALUES - 1);
}

static inline const yut_value *yut_chosen(const yut_rules *rules, yut_rule key) {
    return &yut_keys[key].values[yut_value_index(rules, key)];
}

/* For a key with two values, whether it has the second: on, free, twice, reach or empties. */
static inline bool yut_has(const yut_rules *rules, yut_rule key) {
    return yut_value_index(rules, key) != 0;
}

/* From an index for each key. Values that have no meaning are dropped. */
const yut_rules *yut_rules_of(const int values[RULE_KEYS]);
void yut_values_of(const yut_rules *rules, int values[RULE_KEYS]);

#endif
