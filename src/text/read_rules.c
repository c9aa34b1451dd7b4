/* A rule set's name: "family,shortcuts=forced". */
#include "text/read.h"

#include <string.h>

static bool read_choice(yut_reader *reader, yut_word word, const yut_rules **rules) {
    const char *keys[RULE_CHOICES];
    for (int i = 0; i < RULE_CHOICES; i++) keys[i] = yut_rule_spellings[i].key;
    int choice = yut_word_key(reader, word, keys, RULE_CHOICES, '=');
    if (choice < 0) return yut_fail_at(reader, word, "input.rule", 0, 0);
    yut_word value = yut_next_value(reader);
    int chosen = yut_word_among(value, yut_rule_spellings[choice].values, 2);
    if (chosen < 0) return yut_fail_at(reader, value, yut_rule_spellings[choice].error_id, 0, 0);
    *rules = yut_rules_with(*rules, (yut_rule)choice, chosen);
    return true;
}

bool yut_rules_on_line(yut_reader *reader, yut_word word, const yut_rules **rules) {
    int base = yut_word_among(word, (const char *[]){"contest", "family", "대회", "가족"}, 4);
    if (base < 0) return yut_fail_at(reader, word, "input.rules", 0, 0);
    *rules = base % 2 ? yut_rules_family() : yut_rules_standard();
    while (yut_next_word_on_line(reader, &word) && read_choice(reader, word, rules)) continue;
    return reader->status == YUT_OK;
}

yut_status yut_read_rules(yut_reader *reader, const yut_rules **rules) {
    yut_word word = {reader->cursor, 0};
    yut_next_word(reader, &word);
    if (yut_rules_on_line(reader, word, rules) && yut_next_word(reader, &word))
        yut_fail_at(reader, word, "input.rule", 0, 0);
    return reader->status;
}

const yut_rules *yut_rules_named(const char *name) {
    const yut_rules *rules = NULL;
    yut_reader reader = yut_reader_of(name, strlen(name));
    return yut_read_rules(&reader, &rules) == YUT_OK ? rules : NULL;
}
