/* Where the chances at the start of a turn come from: a table, or the estimator. */
#ifndef YUT_ODDS_SOURCE_H
#define YUT_ODDS_SOURCE_H

#include "odds/estimate/estimator.h"
#include "odds/table/table.h"

#include <yut/odds.h>

struct yut_odds {
    yut_work work;
    const yut_rules *rules;
    int pieces;
    double flat, chances[THROW_KINDS];
    bool exact;
    union {
        yut_table table;
        yut_estimator estimator;
    };
};

#endif
