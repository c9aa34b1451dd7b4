/* Makes rule sets, and lists them and their keys. */
#include "rules/rule_set.h"

static bool is_key(yut_rule key) {
    return (unsigned)key < RULE_KEYS;
}

const char *yut_rule_name(yut_rule key) {
    return is_key(key) ? yut_keys[key].word : NULL;
}

const char *yut_rule_value_name(yut_rule key, int value) {
    return is_key(key) && (unsigned)value < MOST_VALUES ? yut_keys[key].values[value].word : NULL;
}

static const yut_rules *handle_of(uint32_t id) {
    return (const yut_rules *)(uintptr_t)id; /* NOLINT(performance-no-int-to-ptr) */
}

const yut_rules *yut_rules_of(const int values[RULE_KEYS]) {
    uint32_t packed = 0;
    for (yut_rule key = 0; is_key(key); key++)
        if (values[YUT_RULE_BACKDO] || !yut_keys[key].needs_backdo)
            packed |= (uint32_t)values[key] << yut_key_shift(key);
    return handle_of(packed + 1);
}

void yut_values_of(const yut_rules *rules, int values[RULE_KEYS]) {
    for (yut_rule key = 0; is_key(key); key++) values[key] = yut_value_index(rules, key);
}

uint32_t yut_rules_id(const yut_rules *rules) {
    return (uint32_t)(uintptr_t)rules;
}

const yut_rules *yut_rules_from_id(uint32_t id) {
    int values[RULE_KEYS];
    yut_values_of(handle_of(id), values);
    for (yut_rule key = 0; is_key(key); key++)
        if (!yut_rule_value_name(key, values[key])) return NULL;
    return yut_rules_of(values) == handle_of(id) ? handle_of(id) : NULL;
}

const yut_rules *yut_rules_standard(void) {
    return yut_rules_of((const int[RULE_KEYS]){0});
}

const yut_rules *yut_rules_family(void) {
    return yut_rules_of((const int[RULE_KEYS]){
        [YUT_RULE_BACKDO] = true, [YUT_RULE_BANK] = true, [YUT_RULE_FREE_SHORTCUTS] = true});
}

const yut_rules *yut_rules_common(void) {
    enum { REMEMBERED = 1, HELD = 1 };
    const yut_rules *remembering = yut_rules_with(yut_rules_family(), YUT_RULE_WAY, REMEMBERED);
    return yut_rules_with(remembering, YUT_RULE_EMPTY, HELD);
}

/* Counts on like an odometer, the first key fastest. False once it has gone round. */
static bool next_values(int values[RULE_KEYS]) {
    for (yut_rule key = 0; is_key(key); key++) {
        if (yut_rule_value_name(key, ++values[key])) return true;
        values[key] = 0;
    }
    return false;
}

static bool all_have_meaning(const int values[RULE_KEYS]) {
    for (yut_rule key = 0; is_key(key) && !values[YUT_RULE_BACKDO]; key++)
        if (values[key] && yut_keys[key].needs_backdo) return false;
    return true;
}

const yut_rules *yut_rules_at(size_t index) {
    int values[RULE_KEYS] = {0};
    while (index > 0) {
        if (!next_values(values)) return NULL;
        if (all_have_meaning(values)) index--;
    }
    return yut_rules_of(values);
}

bool yut_rules_use(const yut_rules *rules, yut_rule key) {
    return is_key(key) && (yut_has(rules, YUT_RULE_BACKDO) || !yut_keys[key].needs_backdo);
}

int yut_rules_value(const yut_rules *rules, yut_rule key) {
    return is_key(key) ? yut_value_index(rules, key) : 0;
}

bool yut_rules_has(const yut_rules *rules, yut_rule key) {
    return yut_rules_value(rules, key) != 0;
}

const yut_rules *yut_rules_with(const yut_rules *rules, yut_rule key, int value) {
    int values[RULE_KEYS];
    if (!yut_rule_value_name(key, value)) return NULL;
    yut_values_of(rules, values);
    values[key] = value;
    return yut_rules_of(values);
}
