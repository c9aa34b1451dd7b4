/* Rule sets, for people and for completions. Every key and value comes from the library's table. */
#ifndef YUT_CLI_RENDER_RULES_H
#define YUT_CLI_RENDER_RULES_H

#include "cli/io/output.h"

/* The named rule sets, then each key as a question, with the answer of `rules` marked. */
void show_rule_choices(const yut_rules *rules);

/* A line for each choice that `rules` makes. */
void show_rule_meanings(const yut_rules *rules);

/* The keys and their values in a few lines, for a command's help. */
void show_rule_keys(void);

/* A line for each name and each key=value: the word, a tab, and its meaning. */
void list_rule_words(void);

/* Names the rules of an answer. */
void say_rules(const yut_rules *rules);

/* The same on standard error, for an answer that must stay alone on standard output. */
void note_rules(const yut_rules *rules);

#endif
