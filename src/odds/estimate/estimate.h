/* One estimate: a search of the likeliest throws and moves, with the network's guesses at its ends.
 * Each team takes the move that is best for its own chance. */
#ifndef YUT_ODDS_ESTIMATE_ESTIMATE_H
#define YUT_ODDS_ESTIMATE_ESTIMATE_H

#include "odds/estimate/graph.h"
#include "odds/source.h"
#include "odds/sure_win.h"

typedef struct {
    yut_network *network;
    double throw_chances[THROW_KINDS];
    yut_graph graph;
    yut_prover prover;
} yut_estimate;

/* Searches a position: thoroughly, or with a small part of the time. End the estimate whatever
 * happens: a failure, here or later, is left in the work's status. */
void yut_estimate_start(yut_estimate *estimate, const yut_odds *odds, const yut_position *position,
                        bool is_thorough, yut_work *work);

/* Frees its memory. */
void yut_estimate_end(yut_estimate *estimate);

/* Stores each team's chance in that position, or in one that follows it. They
 * are 0 or 1 only where that is sure. */
void yut_estimate_wins(yut_estimate *estimate, const yut_position *position,
                       double wins[YUT_MAX_TEAMS]);

#endif
