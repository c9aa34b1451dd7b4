/* Chances without a table: a network's guess at the start of a turn. */
#ifndef YUT_ODDS_ESTIMATE_OLD_ESTIMATOR_H
#define YUT_ODDS_ESTIMATE_OLD_ESTIMATOR_H

#include "odds/estimate/old/network.h"

typedef struct {
    const yut_old_network *network;
    yut_old_network_kernel *score;
    yut_feature_map map;
} yut_estimator;

void yut_estimator_init(yut_estimator *estimator, const yut_rules *rules, yut_vectors vectors);

/* The mover's chance in a live position. */
double yut_old_estimate(const yut_estimator *estimator, yut_side mover, yut_side other);

#endif
