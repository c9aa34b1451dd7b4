/* Where chances come from: a table, or the estimator's network. */
#ifndef YUT_ODDS_SOURCE_H
#define YUT_ODDS_SOURCE_H

#include "odds/estimate/network.h"
#include "odds/table/table.h"

#include <yut/odds.h>

struct yut_odds {
    yut_work work;
    const yut_rules *rules;
    int pieces;
    double flat;
    double chances[THROW_KINDS]; /* of each throw */
    bool exact;
    yut_table table;      /* if it is exact */
    yut_weights *weights; /* if it is not */
};

#endif
