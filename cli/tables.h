/* Where chances come from: a table in a file, one solved on the spot, or the estimator. */
#ifndef YUT_CLI_TABLES_H
#define YUT_CLI_TABLES_H

#include "output.h"

/* What --table and --flat asked for. */
typedef struct {
    const char *path; /* or NULL */
    bool flat_given;
    double flat;
    yut_options options;
} odds_request;

typedef struct {
    yut_odds *odds;
    char *path; /* of a mapped table */
    void *bytes;
    size_t size;
} odds_source;

odds_request read_odds_options(const char *table, const char *flat, yut_options options);

/* These end the program with a message if the table is missing, damaged or for another game. */
odds_source open_table(const char *path);
odds_source open_odds(const odds_request *request, int pieces);
void close_odds(odds_source *source);

/* require_ok, for a call that reads the source. */
void require_sound(const odds_source *source, yut_status status);

/* Where the table for a game is kept by default; NULL if the user has no home. The caller frees it.
 */
char *cached_table_path(int pieces, double flat);

/* The shortest digits that read back as the same number. */
#define EXACT(value) exact_text((char[32]){0}, 32, value)
const char *exact_text(char *out, size_t room, double value);

/* A chance for JSON, rounded as the plain output is. */
double six_places(double chance);

#endif
