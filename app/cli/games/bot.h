/* An outside command that plays in a match: it reads a line for each decision, and answers with
 * one. There is one bot, since it must be stopped however the program ends. */
#ifndef YUT_CLI_GAMES_BOT_H
#define YUT_CLI_GAMES_BOT_H

#include "cli/tables/source.h"

/* `seconds` is its limit for each answer. `source` is the match's, for messages to name. */
void start_bot(const char *const *command, double seconds, const odds_source *source);

/* A yut_bot_fn that needs no context. A bad answer ends the program with a message. */
bool ask_bot(void *context, const yut_position *position, const yut_move *moves, size_t count,
             size_t *choice);

/* Closes its input, gives it a moment to leave, and ends all that it started. If it gave more
 * answers than it had questions, that ends the program with a message. */
void dismiss_bot(void);

#endif
