/* Loads and saves the records of games. */
#include "cli/games/records.h"

#include "cli/io/input.h"
#include "cli/io/saving.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

record load_record(const char *path) {
    record game;
    input in;
    open_input(&in, path);
    in.names_its_rules = true;
    finish_input(&in, yut_read_record(in.reader, &game.history));
    game.header = *yut_game_get_header(game.history);
    return game;
}

odds_source open_odds_for(const record *game, odds_request request) {
    const yut_position *start = yut_game_position_after(game->history, 0);
    request.rules = yut_position_rules(start);
    request.flat = game->header.flat;
    return open_odds(&request, yut_position_teams(start), yut_position_pieces(start));
}

size_t moves_among(const yut_game *history, size_t events) {
    size_t moves = 0;
    while (events) moves += yut_game_event(history, --events)->is_move;
    return moves;
}

record_file claim_record_file(const char *path) {
    record_file file = {0};
    record old;
    input in;
    require_saved(
        claim_file(strcmp(path, "-") ? path : "./-", continues_anything, NULL, &file.claim), path);
    if (!file.claim.seen.size) return file;
    open_input(&in, file.claim.path);
    yut_status status = yut_read_record(in.reader, &old.history);
    if (status == YUT_ERROR_INPUT)
        FAIL(EXIT_BAD_INPUT, "play.not-a-record", path, NUMBER(yut_reader_error(in.reader)->line),
             CAUSE_TEXT(&in));
    finish_input(&in, status);
    file.held_a_game = yut_game_length(old.history) > 0;
    yut_game_free(old.history);
    return file;
}

void save_record(record_file *file, const yut_game *history) {
    size_t room = yut_write_record(NULL, 0, history) + 1;
    char *text = require_memory(malloc(room));
    yut_write_record(text, room, history);
    char *whole = formatted("%s%s", "", text);
    require_saved(save_bytes(&file->claim, whole, strlen(whole)), file->claim.path);
    free(whole);
    free(text);
}

void release_record_file(record_file *file) {
    release_claim(&file->claim);
    free(file->comments);
}
