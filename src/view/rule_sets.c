/* A rule set, and the keys that rule sets are made of, as data. */
#include "view/fields.h"

void yut_view_rules(yut_sink *sink, const char *key, const yut_rules *rules) {
    size_t count;
    const yut_throw *throws = yut_rules_throws(rules, &count);
    sink->open(sink, key, "rules");
    yut_put_rules(sink, "name", rules);
    sink->open(sink, "choices", "choices");
    for (yut_rule rule = 0; yut_rule_name(rule); rule++)
        if (yut_rules_use(rules, rule))
            sink->name(sink, yut_rule_name(rule),
                       yut_rule_value_name(rule, yut_rules_value(rules, rule)));
    sink->close(sink);
    yut_put_throws(sink, "throws", throws, count);
    sink->flag(sink, "nak", yut_rules_allow(rules, YUT_NAK));
    sink->open(sink, "memories", NULL);
    yut_memory memories[YUT_MAX_MEMORIES];
    count = yut_rules_memories(rules, memories, YUT_MAX_MEMORIES);
    for (size_t i = 0; i < count; i++) yut_put_memory(sink, memories[i]);
    sink->close(sink);
    sink->close(sink);
}

static void put_words(yut_sink *sink, const char *key, const char *english, const char *korean) {
    sink->open(sink, key, "words");
    sink->text(sink, "en", english);
    sink->text(sink, "ko", korean);
    sink->close(sink);
}

void yut_view_rule_key(yut_sink *sink, const char *key, yut_rule rule) {
    if (!yut_sink_require(sink, yut_rule_name(rule) ? YUT_OK : YUT_ERROR_ARGUMENT)) return;
    sink->open(sink, key, "rule_key");
    sink->name(sink, "name", yut_rule_name(rule));
    put_words(sink, "question", yut_rule_question(YUT_ENGLISH, rule),
              yut_rule_question(YUT_KOREAN, rule));
    sink->open(sink, "values", NULL);
    for (int value = 0; yut_rule_value_name(rule, value); value++) {
        sink->open(sink, NULL, "rule_value");
        sink->name(sink, "name", yut_rule_value_name(rule, value));
        put_words(sink, "description", yut_rule_meaning(YUT_ENGLISH, rule, value),
                  yut_rule_meaning(YUT_KOREAN, rule, value));
        sink->close(sink);
    }
    sink->close(sink);
    sink->close(sink);
}
