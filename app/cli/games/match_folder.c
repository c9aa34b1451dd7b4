/* Keeps the games of a match in a folder. */
#include "cli/games/match_folder.h"

#include "cli/games/records.h"

#include <inttypes.h>
#include <string.h>

static char *game_path(const match_folder *folder, uint64_t number) {
    return formatted("%s/game-%0*" PRIu64 ".txt", folder->path, folder->digits, number + 1);
}

static bool is_game_name(const char *name) {
    if (strncmp(name, "game-", strlen("game-")) != 0) return false;
    const char *number = name + strlen("game-");
    size_t digits = strspn(number, "0123456789");
    return digits && strcmp(number + digits, ".txt") == 0;
}

static void claim_if_earlier_game(void *context, const char *name) {
    match_folder *folder = context;
    if (!is_game_name(name)) return;
    if (!folder->force) FAIL(EXIT_BAD_INPUT, "match.other-games", folder->path, name);
    file_claim game;
    char *path = formatted("%s/%s", folder->path, name);
    require_saved(claim_file(path, continues_anything, NULL, &game), path);
    /* Where the name is a link, only the link belongs to the folder. */
    free(game.path);
    game.path = path;
    APPEND(&folder->earlier, game);
}

match_folder claim_match_folder(const char *path, uint64_t games, bool force) {
    match_folder folder = {path, (int)strlen(NUMBER(games)), force};
    char *first = game_path(&folder, 0);
    file_claim trial;
    require_folders_for(first, 0777);
    if (!list_folder(path, claim_if_earlier_game, &folder)) fail_to_write(path);
    require_saved(claim_file(first, continues_anything, NULL, &trial), first);
    release_claim(&trial);
    free(first);
    return folder;
}

static void remove_earlier_games(match_folder *folder) {
    for (size_t i = 0; i < folder->earlier.count; i++) {
        file_claim *game = &folder->earlier.items[i];
        require_saved(remove_claimed(game), game->path);
        release_claim(game);
    }
    free(folder->earlier.items);
}

void save_match_game(match_folder *folder, uint64_t number, const yut_game *game) {
    if (!number) remove_earlier_games(folder);
    char *path = game_path(folder, number);
    file_claim file;
    save_status status = claim_file(path, NULL, NULL, &file);
    /* The folder held no such file when the match began. */
    require_saved(status == SAVE_OTHER_CONTENT ? SAVE_CHANGED : status, path);
    save_record(&file, game);
    release_claim(&file);
    free(path);
}
