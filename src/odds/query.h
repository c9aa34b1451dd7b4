/* One question to a source of chances: a look-up in a table, or an estimate. */
#ifndef YUT_ODDS_QUERY_H
#define YUT_ODDS_QUERY_H

#include "odds/estimate/estimate.h"
#include "odds/look_up.h"

typedef struct {
    const yut_odds *odds;
    yut_work work;
    union {
        yut_look_up look_up;
        yut_estimate estimate;
    };
} yut_query;

/* Searches a position: thoroughly, or with a small part of the time. On an error there is nothing
 * to end. Errors: YUT_ERROR_ARGUMENT for another game than the source's. */
yut_status yut_query_start(yut_query *query, const yut_odds *odds, const yut_position *position,
                           bool is_thorough);

/* Frees the search, and says whether its answers hold. Errors: YUT_ERROR_TABLE, YUT_ERROR_MEMORY.
 */
yut_status yut_query_end(yut_query *query);

/* Stores each team's chance in the position that was searched, or in one that follows it. */
void yut_query_wins(yut_query *query, const yut_position *position, double wins[YUT_MAX_TEAMS]);

/* Stores the legal moves of such a position, best first, and returns how many there are. */
size_t yut_query_rank(yut_query *query, const yut_position *position,
                      yut_choice choices[MAX_MOVES]);

/* Where a throw is due, stores each team's chance after each throw that the sticks can show, from a
 * quick search. Errors: as yut_odds_wins. */
yut_status yut_wins_after_throws(const yut_odds *odds, const yut_position *position,
                                 double wins[THROW_KINDS][YUT_MAX_TEAMS]);

#endif
