#include "cli/records.h"

#include "cli/files.h"
#include "cli/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

record load_record(const char *path) {
    record game;
    input in;
    open_input(&in, path);
    finish_input(&in, yut_read_record(in.reader, &game.header, &game.history));
    return game;
}

odds_source open_odds_for(const record *game, odds_request request) {
    const yut_position *start = yut_history_position(game->history, 0);
    request.rules = yut_position_rules(start);
    request.flat = game->header.flat;
    return open_odds(&request, yut_position_pieces(start));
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
    record_file file = {regular_path("--save", strcmp(path, "-") ? path : "./-")};
    record old;
    input in;
    if (access(file.path, F_OK) != 0) return file;
    if (access(file.path, W_OK) != 0) fail_to_write(path);
    open_input(&in, file.path);
    yut_status status = yut_read_record(in.reader, &old.header, &old.history);
    if (status == YUT_ERROR_INPUT)
        FAIL(EXIT_BAD_INPUT, "play.not-a-record", path, NUMBER(yut_reader_error(in.reader)->line),
             CAUSE_TEXT(&in));
    finish_input(&in, status);
    file.held_a_game = yut_history_length(old.history) > 0;
    file.comments = comments_in(file.path);
    yut_history_free(old.history);
    return file;
}

void save_record(const record_file *file, const yut_record_header *header,
                 const yut_history *history) {
    size_t room = yut_write_record(NULL, 0, header, history) + 1;
    char *text = require_memory(malloc(room));
    char *partial = formatted("%s.%ld.partial", file->path, (long)getpid());
    struct stat old;
    FILE *out = fopen(partial, "wx");
    if (!out) fail_to_write(file->path);
    if (stat(file->path, &old) == 0) fchmod(fileno(out), old.st_mode & 0777);
    yut_write_record(text, room, header, history);
    fprintf(out, "%s%s", file->comments ? file->comments : "", text);
    put_in_place(out, partial, file->path);
    free(partial);
    free(text);
}

void release_record_file(record_file *file) {
    free(file->path);
    free(file->comments);
}
