/* What a finished or abandoned game says about each team, for people to read. */
#ifndef YUT_CLI_RENDER_CRITIQUE_H
#define YUT_CLI_RENDER_CRITIQUE_H

#include "cli/tables/source.h"

typedef struct {
    const odds_source *source;
    const yut_game *game;
    yut_analysis *analysis;
} critique;

/* Values every event, with a progress bar if that takes long. */
critique start_critique(const odds_source *source, const yut_game *game);

/* Frees the analysis, but not the game. */
void end_critique(critique *review);

/* The mean loss; 0 with no decisions. */
double per_decision(double given_away, uint64_t decisions);

/* The title. With two teams it adds a chart of A's chance, and with more show_team has a chart
 * each. */
void show_course(const critique *review);

/* Luck apart from skill, and up to `most` of the team's costly moves, the worst first. */
void show_team(const critique *review, yut_team team, size_t most);

/* The command that asks about the position, and the move drawn beside the best plan. */
void show_costly_move(const odds_source *source, const yut_position *position,
                      const yut_choice *played);

#endif
