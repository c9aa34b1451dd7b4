/* Prints rule sets, from the library's table of keys. */
#include "cli/render/rules.h"

#include <string.h>

enum { WORD_WIDTH = 18, HELP_WIDTH = 80 };

static const struct {
    const yut_rules *(*rules)(void);
    const char *meaning;
} NAMED[] = {{yut_rules_common, "ruleset.common"},
             {yut_rules_family, "ruleset.family"},
             {yut_rules_standard, "ruleset.contest"}};

/* "way=fixed" */
#define SETTING(key, value) TEXT("{0}={1}", yut_rule_name(key), yut_rule_value_name(key, value))

static void print_choice(bool is_chosen, const char *word, const char *meaning) {
    printf("  %c %-*s%s\n", is_chosen ? '*' : ' ', WORD_WIDTH, word, meaning);
}

void show_rule_choices(const yut_rules *rules) {
    SAY("ruleset.names");
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        print_choice(false, YUT_RULES_NAME(NAMED[i].rules()), message(NAMED[i].meaning));
    printf("\n%s\n", TEXT("ruleset.marked", YUT_RULES_NAME(rules)));
    for (yut_rule key = 0; yut_rule_name(key); key++) {
        printf("\n%s\n", yut_rule_question(language, key));
        for (int value = 0; yut_rule_value_name(key, value); value++)
            print_choice(yut_rules_use(rules, key) && value == yut_rules_value(rules, key),
                         SETTING(key, value), yut_rule_meaning(language, key, value));
    }
}

void show_rule_meanings(const yut_rules *rules) {
    for (yut_rule key = 0; yut_rule_name(key); key++)
        if (yut_rules_use(rules, key))
            printf("- %s\n", yut_rule_meaning(language, key, yut_rules_value(rules, key)));
}

/* "way=chosen|remembered|fixed" */
static void write_key(char out[LINE_ROOM], yut_rule key) {
    int used = snprintf(out, LINE_ROOM, "%s", SETTING(key, 0));
    for (int value = 1; yut_rule_value_name(key, value); value++)
        used +=
            snprintf(out + used, LINE_ROOM - (size_t)used, "|%s", yut_rule_value_name(key, value));
}

void show_rule_keys(void) {
    size_t column = 0;
    SAY("help.rule-keys");
    for (yut_rule key = 0; yut_rule_name(key); key++) {
        char text[LINE_ROOM];
        write_key(text, key);
        if (column + strlen("  ") + strlen(text) > HELP_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += (size_t)printf("  %s", text);
    }
    putchar('\n');
}

void list_rule_words(void) {
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        printf("%s\t%s\n", YUT_RULES_NAME(NAMED[i].rules()), message(NAMED[i].meaning));
    for (yut_rule key = 0; yut_rule_name(key); key++)
        for (int value = 0; yut_rule_value_name(key, value); value++)
            printf("%s\t%s\n", SETTING(key, value), yut_rule_meaning(language, key, value));
}

void say_rules(const yut_rules *rules) {
    SAY("ruleset.named", YUT_RULES_NAME(rules));
}

void note_rules(const yut_rules *rules) {
    NOTE("ruleset.noted", YUT_RULES_NAME(rules));
}
