/* A game at the terminal: asking people for their throws and moves, and showing what happens. */
#ifndef YUT_CLI_GAMES_SITTING_H
#define YUT_CLI_GAMES_SITTING_H

#include "cli/games/records.h"

typedef struct {
    yut_game *game;
    odds_source source;
    file_claim file;  /* with no path if the game is not saved */
    bool real_sticks; /* every throw is typed, the engine's too */
    bool has_quit;
    size_t typed_up_to; /* the game's length after the last typed throw */
} sitting;

/* Whether a person plays that team, and not the engine. */
bool is_person(const sitting *play, yut_team team);

/* How many teams people play. */
int count_people(const sitting *play);

/* Plays to the end, or until someone quits. It saves the game after each step. */
void play_out(sitting *play);

#endif
