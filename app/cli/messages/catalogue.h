/* The program's own messages, a list for each area. */
#ifndef YUT_CLI_MESSAGES_CATALOGUE_H
#define YUT_CLI_MESSAGES_CATALOGUE_H

#include <yut/text.h>

extern const yut_message_entry help_messages[], puzzle_help[], odds_help[], game_help[],
    program_messages[], puzzle_messages[], odds_messages[], game_messages[], judge_messages[];

/* Every list, then NULL. */
extern const yut_message_entry *const catalogue[];

#endif
