/* The boards nearest to an impossible one that the same throws can reach. */
#ifndef YUT_CHECK_EXPLAIN_NEAREST_H
#define YUT_CHECK_EXPLAIN_NEAREST_H

#include "check/model/search.h"

enum { MOST_NEAREST = 3 };

typedef struct {
    yut_board boards[MOST_NEAREST]; /* closest first */
    int distances[MOST_NEAREST];
    size_t count;
    bool exact;
} yut_nearest;

/* Some game must last through the timeline. The effort is bounded, and so is the memory:
 * short of that, the result is marked inexact. */
yut_nearest yut_find_nearest(yut_work *work, const yut_check_tables *tables,
                             const yut_timeline *timeline);

#endif
