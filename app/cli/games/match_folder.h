/* The folder in which a match keeps its games, as game-1.txt and so on. It never holds the games of
 * two matches. Each function ends the program with a message if it fails. */
#ifndef YUT_CLI_GAMES_MATCH_FOLDER_H
#define YUT_CLI_GAMES_MATCH_FOLDER_H

#include "cli/io/saving.h"
#include "system/list.h"

typedef struct {
    const char *path;
    int digits; /* in each game's number, so that the names sort */
    bool force;
    LIST_OF(file_claim) earlier; /* another match's games, which go when the first game is saved */
} match_folder;

/* Makes the folder if need be. Unless forced, it refuses one that holds another match's games. */
match_folder claim_match_folder(const char *path, uint64_t games, bool force);

/* Saves game `number`, from 0. */
void save_match_game(match_folder *folder, uint64_t number, const yut_game *game);

#endif
