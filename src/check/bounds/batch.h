/* Takes many of the relaxation's rows along their links at once. Rows that need the same moves wait
 * until there are as many as a word has bits, and then share one walk through the table of moves.
 */
#ifndef YUT_CHECK_BOUNDS_BATCH_H
#define YUT_CHECK_BOUNDS_BATCH_H

#include "check/bounds/relaxation.h"

typedef struct yut_batches yut_batches;

/* One row's way to one outcome of a link. */
typedef struct {
    const uint64_t *before;
    uint64_t *after;
    /* Going forwards this is NULL, and `after` gains what `before` leads to. Going backwards, this
     * gains each formation of `before` that leads to one of `after`. */
    uint64_t *leads_on;
} yut_passage;

/* NULL if the work failed. Free them with yut_work_free. */
yut_batches *yut_batches_new(const yut_search *search);

/* The passage may wait until yut_batches_flush. All that wait must go the same way. */
void yut_batches_add(yut_batches *batches, const yut_link *link, yut_outcome outcome, bool to_move,
                     yut_passage passage);
void yut_batches_flush(yut_batches *batches);

#endif
