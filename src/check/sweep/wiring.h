/* Which rows of one matrix lead to which of the next, for one outcome of a link. */
#ifndef YUT_CHECK_SWEEP_WIRING_H
#define YUT_CHECK_SWEEP_WIRING_H

#include "check/sweep/matrix.h"

typedef struct {
    const yut_check_tables *tables;
    uint32_t *row_of; /* scratch, by formation: one more than its row on an edge, or 0 */
    yut_wire *wires;
    uint32_t first[MOST_TILES + 1]; /* by tile: where its wires start */
    uint32_t lowest;                /* no wire reaches an earlier row of the column */
} yut_wiring;

/* False if the work failed. Free it either way. */
bool yut_wiring_init(yut_wiring *wiring, yut_work *work, const yut_check_tables *tables);
void yut_wiring_free(yut_wiring *wiring, yut_work *work);

/* The team that moves: its wires gather into each tile of `after`. */
void yut_wire_movers(yut_wiring *wiring, yut_edge before, yut_edge after, const yut_link *link,
                     yut_outcome outcome);

/* The team that stays, or is captured: its wires scatter from each tile of `before`. */
void yut_wire_others(yut_wiring *wiring, yut_edge before, yut_edge after, yut_outcome outcome);

static inline yut_wires yut_wires_of(const yut_wiring *wiring, uint32_t tile) {
    return (yut_wires){wiring->wires + wiring->first[tile],
                       wiring->wires + wiring->first[tile + 1]};
}

#endif
