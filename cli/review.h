/* What a finished or abandoned game says about a player. */
#ifndef YUT_CLI_REVIEW_H
#define YUT_CLI_REVIEW_H

#include "tables.h"

void show_review(const odds_source *source, const yut_game *game, yut_team player);

#endif
