/* The chance in any position, by searching throws and moves up to the start of a turn. Only those
 * are in a table. The estimator knows them less well, so with it the search goes on for a while.
 *
 * A position's reach is the effort asked for, times the chance of the throws that lead to it (with
 * a table, of the Yuts and Mos alone). Where it is too small, a turn that starts is not searched,
 * and a bank is spent before the next throw. */
#ifndef YUT_ODDS_ESTIMATE_OLD_LOOKAHEAD_H
#define YUT_ODDS_ESTIMATE_OLD_LOOKAHEAD_H

#include "odds/source.h"
#include "rules/memo.h"

typedef struct {
    const yut_odds *odds;
    yut_work work;
    yut_memo memo;
    float reach; /* the least for an answer */
} yut_lookahead;

/* Searches as far as the position deserves. End it whatever happens.
 * A failure, here or later, is left in the work's status. */
void yut_lookahead_start(yut_lookahead *look, const yut_odds *odds, const yut_position *position);
yut_status yut_lookahead_end(yut_lookahead *look);

/* Stores each team's chance, given that of the team whose turn it is. */
static inline void yut_share_out(const yut_position *position, double win,
                                 double wins[YUT_MAX_TEAMS]) {
    for (yut_team team = YUT_TEAM_A; team <= YUT_TEAM_D; team++)
        wins[team] = team == position->turn ? win : team < position->teams ? 1 - win : 0;
}

/* These two are for that position, and for those that its team can move to without a throw. */
double yut_lookahead_chance(yut_lookahead *look, const yut_position *position);

/* Stores the legal moves, best first, and returns how many there are. */
size_t yut_lookahead_rank(yut_lookahead *look, const yut_position *position,
                          yut_choice choices[MAX_MOVES]);

#endif
