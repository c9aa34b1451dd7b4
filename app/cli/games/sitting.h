/* A game at the terminal: asking people for their throws and moves, and showing what happens. */
#ifndef YUT_CLI_GAMES_SITTING_H
#define YUT_CLI_GAMES_SITTING_H

#include "cli/games/records.h"

typedef struct {
    record game;
    odds_source source;
    record_file file; /* with no path if the game is not saved */
    bool real_sticks; /* every throw is typed, the engine's too */
    bool has_quit;
    size_t typed_up_to; /* the history's length after the last typed throw */
} sitting;

/* Plays to the end, or until someone quits. */
void play_out(sitting *play);

#endif
