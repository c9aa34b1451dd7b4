/* The program's lists of messages, in the order that they are searched. */
#include "cli/messages/catalogue.h"

#include "judge/report/describe.h"

const yut_message_entry *const catalogue[] = {
    program_messages, puzzle_messages, odds_messages,  game_messages,   help_messages, puzzle_help,
    odds_help,        game_help,       judge_messages, report_messages, NULL};
