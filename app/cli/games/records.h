/* Games in files. Each function ends the program with a message if it fails. */
#ifndef YUT_CLI_GAMES_RECORDS_H
#define YUT_CLI_GAMES_RECORDS_H

#include "cli/tables/source.h"
#include "system/saving.h"

typedef struct {
    yut_game_header header;
    yut_game *history;
} record;

/* A NULL path is standard input. The caller frees the history. */
record load_record(const char *path);

/* The chances for a record's game. */
odds_source open_odds_for(const record *game, odds_request request);

/* How many of the first events are moves. People count a game in those. */
size_t moves_among(const yut_game *history, size_t events);

typedef struct {
    file_claim claim;
    char *comments; /* of the record that was there, which are kept */
    bool held_a_game;
} record_file;

/* Refuses a file that exists and is no record. */
record_file claim_record_file(const char *path);
void save_record(record_file *file, const yut_game *history);
void release_record_file(record_file *file);

#endif
