/* Games in files. Each function ends the program with a message if it fails. */
#ifndef YUT_CLI_GAMES_RECORDS_H
#define YUT_CLI_GAMES_RECORDS_H

#include "cli/tables/source.h"
#include "system/saving.h"

/* A NULL path is standard input. The caller frees the game. */
yut_game *load_record(const char *path);

/* The chances for a game, whatever the request says of rules and sticks. */
odds_source open_odds_for(const yut_game *game, odds_request request);

/* A file in which to save a game. Unless forced, it must be new, or hold the start of that game. */
file_claim claim_record(const char *path, const yut_game *game, bool force);

/* Replaces the claimed file with the game's record. */
void save_record(file_claim *file, const yut_game *game);

#endif
