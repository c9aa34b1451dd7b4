/* Plays a throw from every position at once. The time for a throw is bounded, whatever the log. */
#ifndef YUT_CHECK_SWEEP_H
#define YUT_CHECK_SWEEP_H

#include "check/matrix.h"
#include "check/search.h"

typedef struct {
    yut_search *search;
    yut_bit_layer now;
    size_t moment;

    yut_matrix spare;
    yut_bit_row (*formations_on)[PLACES]; /* by tile: the formations that stand on each square */
    yut_tile *scratch;                    /* two for each thread */
    /* By turn, then the mover's tile: captures, with a row for each victim from `first_victim` on.
     * Only the last formations have a waiting piece, so this is small. */
    yut_bit_row *captured;
    bool *has_captures;
    uint32_t first_victim, victims; /* in whole blocks */
} yut_sweep;

uint64_t yut_sweep_bytes(const yut_check_tables *tables);

/* False if the work failed; free it either way. Load `now` and set `moment` before running it. */
bool yut_sweep_init(yut_sweep *sweep, yut_search *search);
void yut_sweep_free(yut_sweep *sweep);

/* Plays on to `moment`, or until no position is left. False if the work failed. */
bool yut_sweep_run(yut_sweep *sweep, size_t moment, const char *stage);

#endif
