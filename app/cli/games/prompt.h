/* What a player types during a game. */
#ifndef YUT_CLI_GAMES_PROMPT_H
#define YUT_CLI_GAMES_PROMPT_H

#include "cli/io/output.h"

typedef enum { SAID_NOTHING, SAID_NUMBER, SAID_HINT, SAID_UNDO, SAID_QUIT, SAID_OTHER } reply_kind;

typedef struct {
    reply_kind kind;
    int number; /* from 1 */
    char text[LINE_ROOM];
} reply;

/* Shows the prompt and reads a line. The end of the input is SAID_QUIT. */
reply ask(phrase prompt);

#endif
