/* Turns the table of moves into lists of rows to OR together. */
#include "check/sweep/wiring.h"

#include "base/macros.h"
#include "base/memory.h"

#include <string.h>

bool yut_wiring_init(yut_wiring *wiring, yut_work *work, const yut_check_tables *tables) {
    const yut_formations *formations = &tables->formations;
    uint32_t most = formations->count * (uint32_t)formations->pieces;
    for (int kind = 0; kind < yut_kind_count(formations->rules); kind++)
        most = MAX(most, formations->forward[kind].first[formations->count]);
    wiring->tables = tables;
    wiring->row_of = yut_work_alloc(work, formations->count, sizeof *wiring->row_of);
    wiring->wires = yut_work_alloc(work, most + 1, sizeof *wiring->wires);
    return wiring->wires != NULL;
}

void yut_wiring_free(yut_wiring *wiring, yut_work *work) {
    yut_work_free(work, wiring->row_of);
    yut_work_free(work, wiring->wires);
}

static void number_rows(const yut_wiring *wiring, yut_edge edge) {
    memset(wiring->row_of, 0, wiring->tables->formations.count * sizeof *wiring->row_of);
    for (uint32_t row = 0; row < edge.count; row++) wiring->row_of[edge.formations[row]] = row + 1;
}

/* Keeps the wire at `out` if the numbered edge has its far formation. */
static inline yut_wire *connect(const yut_wiring *wiring, yut_wire *out, uint32_t row,
                                uint32_t far) {
    uint32_t numbered = wiring->row_of[far];
    out->in_tile = row % TILE;
    out->in_column = numbered - 1;
    return out + (numbered != 0);
}

void yut_wire_movers(yut_wiring *wiring, yut_edge before, yut_edge after, const yut_link *link,
                     yut_outcome outcome) {
    const yut_move_lists *lists = &wiring->tables->backward[link->thrown];
    yut_wire *out = wiring->wires;
    number_rows(wiring, before);
    for (uint32_t row = 0; row < after.count; row++) {
        uint32_t formation = after.formations[row];
        bool wins = formation == wiring->tables->formations.done;
        if (!link->moves) {
            out = connect(wiring, out, row, formation);
        } else if (wins == (outcome == OUTCOME_WIN)) {
            for (uint32_t i = lists->first[formation]; i < lists->first[formation + 1]; i++)
                if (lists->moves[i].from != link->barred)
                    out = connect(wiring, out, row, lists->moves[i].formation);
        }
        wiring->first[row / TILE + 1] = (uint32_t)(out - wiring->wires);
    }
}

void yut_wire_others(yut_wiring *wiring, yut_edge before, yut_edge after, yut_outcome outcome) {
    const yut_formations *formations = &wiring->tables->formations;
    yut_wire *out = wiring->wires;
    number_rows(wiring, after);
    for (uint32_t row = 0; row < before.count; row++) {
        uint32_t formation = before.formations[row];
        const yut_side *side = &formations->sides[formation];
        if (outcome != OUTCOME_CAPTURE) {
            for (int i = 0; i < YUT_MAX_PIECES; i++) out->squares[i] = yut_square_of[side->at[i]];
            out = connect(wiring, out, row, formation);
        }
        for (int i = 0; outcome == OUTCOME_CAPTURE && i < formations->pieces; i++) {
            out->squares[0] = yut_square_of[side->at[i]];
            if (out->squares[0] < YUT_SQUARES)
                out = connect(wiring, out, row, formations->sent_back[formation][i]);
        }
        wiring->first[row / TILE + 1] = (uint32_t)(out - wiring->wires);
    }
    wiring->lowest = after.count;
    for (const yut_wire *wire = wiring->wires; wire < out; wire++)
        wiring->lowest = MIN(wiring->lowest, wire->in_column);
}
