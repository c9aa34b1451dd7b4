/* Chances without a table: a guess at the start of a turn. */
#ifndef YUT_ODDS_ESTIMATOR_H
#define YUT_ODDS_ESTIMATOR_H

#include "odds/outlook.h"

typedef struct {
    yut_formations formations;
    yut_outlook *outlooks; /* by formation */
} yut_estimator;

/* False if the work failed. Free it either way. */
bool yut_estimator_init(yut_estimator *estimator, yut_work *work, const yut_rules *rules,
                        int pieces, double flat);
void yut_estimator_free(yut_estimator *estimator, yut_work *work);

/* The mover's chance in a live position. */
double yut_estimate(const yut_estimator *estimator, yut_side mover, yut_side other);

#endif
