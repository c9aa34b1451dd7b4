/* Chances and ranked moves, as `yut odds` and `yut play` show them. */
#ifndef YUT_CLI_RENDER_ADVICE_H
#define YUT_CLI_RENDER_ADVICE_H

#include "cli/tables/source.h"

typedef struct {
    yut_choice list[YUT_MAX_MOVES];
    size_t count;
} choices;

/* Each team's, by its yut_team. */
typedef struct {
    double wins[YUT_MAX_TEAMS];
} chances;

chances chances_of(const odds_source *source, const yut_position *position);

/* A line with each team's chance. */
void say_chances(const odds_source *source, const yut_position *position, const double *wins);

/* That of the team whose turn it is. */
double chance_of(const odds_source *source, const yut_position *position);

/* The moves that are due, best first. */
choices rank_moves(const odds_source *source, const yut_position *position);

enum { PLAN_ROOM = 8 };

typedef struct {
    yut_rated_plan list[PLAN_ROOM];
    size_t count;
} plans;

/* For one throw, every move. For a larger bank, the few best ways to spend it. */
plans rank_plans(const odds_source *source, const yut_position *position);

/* A line for each move. The first follows what has been printed, and the rest are indented. */
void print_plan(const yut_rules *rules, const yut_plan *plan, int indent);

/* A line on why the best move beats `other`, or the next best if that is NULL. Where nothing stands
 * out it prints nothing. */
void print_why(const odds_source *source, const yut_position *position, const yut_move *other,
               int indent);

/* "52.3%", marked if it is an estimate. The finer form tells close moves apart. */
#define PERCENT(source, chance) percent_text((char[LINE_ROOM]){0}, source, chance, 1)
#define FINE_PERCENT(source, chance) percent_text((char[LINE_ROOM]){0}, source, chance, 2)
const char *percent_text(char *out, const odds_source *source, double chance, int places);

/* Prints the start of a line, and returns its width. */
int print_lead(const char *text);

#endif
