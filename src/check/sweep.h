/* Follows a link from every state at once. The time for a link is bounded, whatever the log. */
#ifndef YUT_CHECK_SWEEP_H
#define YUT_CHECK_SWEEP_H

#include "check/matrix.h"
#include "check/search.h"

typedef struct {
    yut_search *search;
    yut_column_pool pool;
    yut_bit_layer now;
    uint64_t largest_layer; /* in bytes, so far */

    yut_bit_row (*formations_on)[PLACES]; /* by tile: the formations that stand on each square */
    yut_tile *scratch;                    /* two for each thread */
    /* For each thread: captures by one tile of movers, with a row for each victim from
     * `first_victim` on. Only the last formations have a waiting piece, so this is small. */
    yut_bit_row *captured;
    uint32_t first_victim, victims; /* in whole blocks */
} yut_sweep;

/* What a sweep of full matrices takes at the least. */
uint64_t yut_sweep_bytes(const yut_search *search);

/* False if the work failed; free it either way. Load `now` before running it. */
bool yut_sweep_init(yut_sweep *sweep, yut_search *search);
void yut_sweep_free(yut_sweep *sweep);

/* Plays on to `ply`. False if the work failed. */
bool yut_sweep_run(yut_sweep *sweep, size_t ply, const char *stage);

#endif
