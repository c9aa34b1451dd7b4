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
    finish_input(&in, yut_read_record(in.reader, &game.header, &game.history));
    return game;
}

odds_source open_odds_for(const record *game, odds_request request) {
    const yut_position *start = yut_history_position(game->history, 0);
    request.rules = yut_position_rules(start);
    request.flat = game->header.flat;
    return open_odds(&request, yut_position_teams(start), yut_position_pieces(start));
}

size_t moves_among(const yut_history *history, size_t events) {
    size_t moves = 0;
    while (events) moves += yut_history_event(history, --events)->is_move;
    return moves;
}

static char *comments_in(const char *path) {
    char *comments = NULL, *line = NULL;
    size_t size, room = 0;
    FILE *file = fopen(path, "r"), *kept = require_memory(open_memstream(&comments, &size));
    if (!file) FAIL(EXIT_BAD_INPUT, "error.open", path, strerror(errno));
    while (getline(&line, &room, file) > 0)
        for (char *at = line; (at = strchr(at, '#')); at += strcspn(at, "\r\n"))
            fprintf(kept, "%.*s\n", (int)strcspn(at, "\r\n"), at);
    free(line);
    fclose(file);
    fclose(kept);
    return require_memory(comments);
}

record_file claim_record_file(const char *path) {
    record_file file = {0};
    record old;
    input in;
    require_saved(
        claim_file(strcmp(path, "-") ? path : "./-", continues_anything, NULL, &file.claim), path);
    if (!file.claim.seen.size) return file;
    open_input(&in, file.claim.path);
    yut_status status = yut_read_record(in.reader, &old.header, &old.history);
    if (status == YUT_ERROR_INPUT)
        FAIL(EXIT_BAD_INPUT, "play.not-a-record", path, NUMBER(yut_reader_error(in.reader)->line),
             CAUSE_TEXT(&in));
    finish_input(&in, status);
    file.held_a_game = yut_history_length(old.history) > 0;
    file.comments = comments_in(file.claim.path);
    yut_history_free(old.history);
    return file;
}

void save_record(record_file *file, const yut_record_header *header, const yut_history *history) {
    size_t room = yut_write_record(NULL, 0, header, history) + 1;
    char *text = require_memory(malloc(room));
    yut_write_record(text, room, header, history);
    char *whole = formatted("%s%s", file->comments ? file->comments : "", text);
    require_saved(save_bytes(&file->claim, whole, strlen(whole)), file->claim.path);
    free(whole);
    free(text);
}

void release_record_file(record_file *file) {
    release_claim(&file->claim);
    free(file->comments);
}
