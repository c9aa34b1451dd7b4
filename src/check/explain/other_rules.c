/* Checks a refused board again under each other value of each key that could change the answer. */
#include "check/explain/other_rules.h"

#include "base/memory.h"

/* Whether the change only takes choices away from the players, so that a NO still holds. */
static bool is_stricter(const yut_rules *rules, yut_rule key, int value) {
    const yut_value *before = yut_chosen(rules, key), *after = &yut_keys[key].values[value];
    switch (key) {
    case YUT_RULE_BACKDO:
    case YUT_RULE_FREE_SHORTCUTS:
        return yut_has(rules, key);
    case YUT_RULE_WAY:
        return !before->remembers && !before->first_way_only;
    case YUT_RULE_EMPTY:
        return after->lands == before->lands && after->comes_last;
    default:
        return false;
    }
}

static bool is_worth_trying(const yut_rules *rules, yut_rule key, int value,
                            const yut_case *question) {
    const yut_rules *other = yut_rules_with(rules, key, value);
    return other != rules && yut_key_matters(key, question) && !is_stricter(rules, key, value) &&
           yut_case_is_valid(other, question);
}

static bool allows(yut_checker *checker, const yut_rules *rules, const yut_case *question) {
    yut_inquiry asked;
    bool found = yut_inquiry_begin(&asked, checker, rules, question) &&
                 yut_finds_game_quickly(&asked, &question->board);
    yut_inquiry_end(&asked);
    /* A caller's limit is for the cases to come, and not for rules that were not asked for. */
    if (checker->work.options.max_memory) yut_forget_tables(checker);
    yut_work_forgive_memory(&checker->work);
    return found;
}

void yut_try_other_rules(yut_checker *checker, const yut_case *question, yut_verdict *verdict) {
    for (yut_rule key = 0; yut_rule_name(key); key++) {
        for (int value = 0; yut_rule_value_name(key, value); value++) {
            const yut_rules *other = yut_rules_with(checker->rules, key, value);
            if (checker->work.status == YUT_OK &&
                is_worth_trying(checker->rules, key, value, question) &&
                allows(checker, other, question))
                verdict->other_rules[verdict->other_rule_count++] = other;
        }
    }
}
