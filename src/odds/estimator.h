/* Chances without a table: a few throws of look-ahead, and then a race between the two teams. */
#ifndef YUT_ODDS_ESTIMATOR_H
#define YUT_ODDS_ESTIMATOR_H

#include "rules/teams.h"

typedef struct {
    float turns_left;             /* on average, if it played alone as well as it could */
    float stakes[YUT_MAX_PIECES]; /* the turns that a capture of each piece's stack would cost it */
    uint8_t threats[PLACES];      /* how likely it is to land soon on each square, out of 255 */
} yut_outlook;

typedef struct {
    yut_teams teams;
    float chances[THROW_KINDS];
    yut_outlook *outlooks; /* by team */
} yut_estimator;

/* False if the work failed. Free it either way. */
bool yut_estimator_init(yut_estimator *estimator, yut_work *work, const yut_rules *rules,
                        int pieces, double flat);
void yut_estimator_free(yut_estimator *estimator, yut_work *work);

/* The mover's chance in a live position. */
double yut_estimate(const yut_estimator *estimator, const yut_side *mover, const yut_side *other);

#endif
