/* Where chances come from: a table in a file, one solved on the spot, or the estimator. */
#ifndef YUT_CLI_TABLES_SOURCE_H
#define YUT_CLI_TABLES_SOURCE_H

#include "cli/io/output.h"
#include "system/mapping.h"
#include "system/table_files.h"

/* The options that choose a game and its chances, as typed; NULL where not given. */
typedef struct {
    const char *rules, *flat, *table;
    bool estimate;
} odds_options;

#define ODDS_OPTION_SPECS(typed)                                                                   \
    {"rules", .value = &(typed).rules}, {"flat", .value = &(typed).flat},                          \
        {"table", .value = &(typed).table}, {                                                      \
        "estimate", .flag = &(typed).estimate                                                      \
    }

/* What they ask for, with a table's own game wherever they are silent. */
typedef struct {
    const yut_rules *rules;
    double flat;
    int pieces;       /* of the table; 0 without one */
    const char *path; /* or NULL */
    bool estimate;
    yut_options options;
} odds_request;

typedef struct {
    yut_odds *odds;
    odds_request request;
    char *path;       /* of a table in a file, or NULL */
    mapped_file file; /* its bytes */
    void *solved;     /* or those of a table that was solved on the spot */
} odds_source;

/* `usual` are the rules if neither an option nor a table names any. */
odds_request read_odds_options(odds_options typed, const yut_rules *usual, yut_options options);

/* The value of --pieces, or else the table's, or else four. */
int pieces_option(const char *text, const odds_request *request);

/* Ends the program with a message if the table is missing or damaged. */
odds_source open_table(const char *path);

/* The table asked for, or else the best source at hand. It tells the user if that gives estimates,
 * and ends the program with a message if a table is for another game. */
odds_source open_odds(const odds_request *request, int teams, int pieces);

/* Does nothing to a source that was never opened. */
void close_odds(odds_source *source);

/* require_ok, for a call that reads the source. */
void require_sound(const odds_source *source, yut_status status);

/* The shortest digits that read back as the same number. */
#define EXACT(value) exact_text((char[32]){0}, 32, value)
const char *exact_text(char *out, size_t room, double value);

#endif
