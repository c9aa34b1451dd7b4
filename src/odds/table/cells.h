/* The order of a table's cells, as docs/table-format.md describes it. A row holds every mover
 * against one other formation, but for the mover that is home and those that share a square with
 * it. */
#ifndef YUT_ODDS_TABLE_CELLS_H
#define YUT_ODDS_TABLE_CELLS_H

#include "rules/formations.h"

typedef struct {
    yut_ranking ranking;
    int pieces;
    uint64_t blocked_by[ALL_PLACES]; /* a bit for the rank of each place on the same square */
    uint32_t *row_starts;            /* by the other formation */
} yut_cell_index;

/* With memories, four pieces have more formations than the format and the solver can number. */
bool yut_has_too_many_formations(const yut_rules *rules, int pieces);

/* The game must not have too many, here and below. */
uint64_t yut_cell_count(const yut_rules *rules, int pieces);

/* A failure is left in the work's status. Free the index either way. */
void yut_cell_index_init(yut_cell_index *index, yut_work *work, const yut_rules *rules, int pieces);
void yut_cell_index_free(yut_cell_index *index, yut_work *work);

/* Neither side may be home, and they may share no square. */
uint32_t yut_cell_of(const yut_cell_index *index, yut_side mover, yut_side other);

#endif
