/* Loads and saves the records of games. */
#include "cli/games/records.h"

#include "cli/io/input.h"
#include "cli/io/saving.h"
#include "cli/render/suggest.h"

#include <stdlib.h>

yut_game *load_record(const char *path) {
    yut_game *game = NULL;
    input in;
    open_input(&in, path);
    in.names_its_rules = true;
    finish_input(&in, yut_read_record(in.reader, &game));
    return game;
}

odds_source open_odds_for(const yut_game *game, odds_request request) {
    const yut_position *now = yut_game_position(game);
    request.rules = yut_position_rules(now);
    request.flat = yut_game_get_header(game)->flat;
    return open_odds(&request, yut_position_teams(now), yut_position_pieces(now));
}

typedef struct {
    const yut_game *game;
    bool found_a_record;
} comparison;

static bool holds_start_of_game(void *context, FILE *old) {
    comparison *compared = context;
    yut_game *earlier = NULL;
    yut_reader *reader;
    require_ok(yut_reader_new(read_from_stream, old, NULL, &reader));
    compared->found_a_record = yut_read_record(reader, &earlier) == YUT_OK;
    bool continues = compared->found_a_record && yut_game_continues(compared->game, earlier);
    yut_game_free(earlier);
    yut_reader_free(reader);
    return continues;
}

/* Says why a record is not saved, and how to go on with the one that is there. */
static _Noreturn void refuse(int status, const char *why, const char *path) {
    char *command = resume_suggestion(path);
    NOTE(why, path);
    NOTE("play.to-resume", command);
    free(command);
    exit(status);
}

file_claim claim_record(const char *path, const yut_game *game, bool force) {
    file_claim file;
    comparison compared = {game};
    save_status status =
        claim_file(path, force ? continues_anything : holds_start_of_game, &compared, &file);
    if (status == SAVE_OTHER_CONTENT && compared.found_a_record)
        refuse(EXIT_BAD_INPUT, "play.other-record", path);
    require_saved(status, path);
    return file;
}

void save_record(file_claim *file, const yut_game *game) {
    size_t size = yut_write_record(NULL, 0, game);
    char *record = require_memory(malloc(size + 1));
    yut_write_record(record, size + 1, game);
    save_status status = save_bytes(file, record, size);
    free(record);
    if (status == SAVE_CHANGED) refuse(EXIT_UNFINISHED, "save.changed", file->path);
    require_saved(status, file->path);
}
