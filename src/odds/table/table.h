/* A solved table, read where it lies. */
#ifndef YUT_ODDS_TABLE_TABLE_H
#define YUT_ODDS_TABLE_TABLE_H

#include "odds/table/format.h"

typedef struct {
    yut_header header;
    const uint8_t *blocks;
    yut_cell_index index;
} yut_table;

/* Free the table whatever the status. */
yut_status yut_table_open(yut_table *table, yut_work *work, const uint8_t *bytes, size_t size);
void yut_table_free(yut_table *table, yut_work *work);

/* The mover's chance at the start of a live turn. A damaged block fails the work. So that one
 * search checks no block twice, `checked` may hold a bit for each, and else is NULL. */
double yut_table_look_up(const yut_table *table, uint8_t *checked, yut_work *work, yut_side mover,
                         yut_side other);

/* Checks every block. A damaged one fails the work. */
void yut_table_check_sums(const yut_table *table, yut_work *work);

#endif
