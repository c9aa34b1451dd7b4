/* The game that the options of `yut play` ask for. Each function ends the program with a message if
 * they disagree with each other, or with a record. */
#ifndef YUT_CLI_GAMES_SETUP_H
#define YUT_CLI_GAMES_SETUP_H

#include "cli/tables/source.h"

/* As typed; NULL where not given. */
typedef struct {
    odds_options odds;
    const char *pieces, *teams, *seed, *players[YUT_MAX_TEAMS], *names, *position, *save, *load;
    bool second, real_sticks, force;
} play_options;

/* A new game, or the one in the record, with nobody seated yet. The caller frees it. */
yut_game *start_game(const play_options *typed, const odds_request *request);

/* Gives the game its players, their names and its seed. Returns whether real sticks are thrown. */
bool seat_players(yut_game *game, const play_options *typed);

#endif
