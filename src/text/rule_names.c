/* A rule set's name, read and written: "family,shortcuts=forced". */
#include "base/macros.h"
#include "text/read.h"
#include "text/write.h"

#include <string.h>

/* The English name, then the Korean ones. */
static const struct {
    const char *words[3];
    const yut_rules *(*rules)(void);
} NAMED[] = {
    {{"common", "일반", "보통"}, yut_rules_common},
    {{"family", "가족"}, yut_rules_family},
    {{"contest", "대회"}, yut_rules_standard},
};

static bool read_choice(yut_reader *reader, yut_word word, int values[RULE_KEYS]) {
    const char *keys[RULE_KEYS], *words[MOST_VALUES];
    for (int key = 0; key < RULE_KEYS; key++) keys[key] = yut_keys[key].word;
    int key = yut_word_key(reader, word, keys, RULE_KEYS, '=');
    if (key < 0) return yut_fail_among(reader, word, "input.rule", keys, RULE_KEYS);
    for (int value = 0; value < MOST_VALUES; value++)
        words[value] = yut_keys[key].values[value].word;
    word = yut_next_value(reader);
    values[key] = yut_word_among(word, words, MOST_VALUES);
    return values[key] >= 0 || yut_fail_among(reader, word, "input.rule-value", words, MOST_VALUES);
}

bool yut_rules_on_line(yut_reader *reader, yut_word word, const yut_rules **rules) {
    static const char *const RULES[] = {"rules", "규칙"};
    int values[RULE_KEYS];
    size_t base = 0;
    yut_word name = yut_word_without_ending(word, "규칙");
    while (base < COUNT_OF(NAMED) &&
           yut_word_among(name, NAMED[base].words, COUNT_OF(NAMED[base].words)) < 0)
        base++;
    if (base == COUNT_OF(NAMED)) return yut_fail_at(reader, word, "input.rules", 0, 0);
    yut_values_of(NAMED[base].rules(), values);
    yut_skip_word(reader, RULES, COUNT_OF(RULES));
    while (yut_next_word_on_line(reader, &word) && read_choice(reader, word, values)) continue;
    if (reader->status == YUT_OK) *rules = yut_rules_of(values);
    return reader->status == YUT_OK;
}

yut_status yut_read_rules(yut_reader *reader, const yut_rules **rules) {
    yut_word word = {reader->cursor, 0};
    yut_next_word(reader, &word);
    if (yut_rules_on_line(reader, word, rules) && yut_next_word(reader, &word))
        yut_fail_at(reader, word, "record.after-value", 0, 0);
    return reader->status;
}

const yut_rules *yut_rules_named(const char *name) {
    const yut_rules *rules = NULL;
    yut_reader reader = yut_reader_of(name, strlen(name));
    return yut_read_rules(&reader, &rules) == YUT_OK ? rules : NULL;
}

const char *yut_write_rules(char out[YUT_RULES_ROOM], const yut_rules *rules) {
    yut_text text = yut_text_start(out, YUT_RULES_ROOM, YUT_ENGLISH);
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i].rules() == rules) yut_text_string(&text, NAMED[i].words[0]);
    if (text.length) return out;
    yut_text_string(&text, "family");
    for (yut_rule key = 0; (int)key < RULE_KEYS; key++)
        if (yut_chosen(rules, key) != yut_chosen(yut_rules_family(), key))
            ADD_MESSAGE(&text, ",{0}={1}", yut_keys[key].word, yut_chosen(rules, key)->word);
    return out;
}
