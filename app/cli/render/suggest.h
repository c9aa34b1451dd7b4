/* Whole commands for a person to paste. Each names everything that its answer depends on, and is
 * quoted for the shell. The caller frees it. */
#ifndef YUT_CLI_RENDER_SUGGEST_H
#define YUT_CLI_RENDER_SUGGEST_H

#include "cli/tables/source.h"

/* Asks about a position, from the same source of chances. */
char *odds_suggestion(const odds_source *source, const yut_position *position);

/* Builds a game's table at `path`, or in the cache if that is NULL. */
char *solve_suggestion(yut_table_info game, const char *path);

/* Goes on with the game in a record, and saves it there. */
char *resume_suggestion(const char *path);

/* Reviews a record. */
char *review_suggestion(const char *path);

#endif
