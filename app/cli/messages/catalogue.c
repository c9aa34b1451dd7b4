#include "cli/messages/catalogue.h"

const yut_message_entry *const catalogue[] = {
    program_messages, puzzle_messages, odds_messages, game_messages,
    help_messages,    judge_messages,  NULL};
