/* Chances and ranked moves, as `yut odds` and `yut play` show them. */
#ifndef YUT_CLI_ADVICE_H
#define YUT_CLI_ADVICE_H

#include "tables.h"

enum { CHOICE_ROOM = 9 };

typedef struct {
    yut_choice list[CHOICE_ROOM];
    size_t count;
} choices;

double chance_of(const odds_source *source, const yut_position *position);

/* The moves that are due, best first. */
choices rank_moves(const odds_source *source, const yut_position *position);

/* "52.3%", marked if it is an estimate. */
#define PERCENT(source, chance) percent_text((char[LINE_ROOM]){0}, source, chance)
const char *percent_text(char *out, const odds_source *source, double chance);

#endif
