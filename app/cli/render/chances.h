/* What `yut odds` prints about a position. */
#ifndef YUT_CLI_RENDER_CHANCES_H
#define YUT_CLI_RENDER_CHANCES_H

#include "cli/tables/source.h"

/* For a position in which a move is due: the best ways to spend the throws in hand. */
void show_plans(const odds_source *source, const yut_position *position, bool says_why);

/* For one in which a throw is due: the chances now, then the best move after each throw, and why.
 */
void show_throws(const odds_source *source, const yut_position *position);

/* `thrown` is the position after --throw, or the very same. */
void print_chances_json(const odds_source *source, const yut_position *position,
                        const yut_position *thrown, bool with_replies);

#endif
