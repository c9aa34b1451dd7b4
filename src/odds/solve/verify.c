/* Verifying a table: its checksums, and then one sweep that must leave its values as they are. */
#include "odds/solve/iteration.h"
#include "odds/solve/store.h"
#include "odds/source.h"

#include <string.h>
#include <yut/solve.h>

static ptrdiff_t take_from_buffer(void *context, void *buffer, size_t room) {
    const uint8_t **next = context;
    memcpy(buffer, *next, room);
    *next += room;
    return (ptrdiff_t)room;
}

static double residual_of(const yut_table *table, yut_work *work) {
    const uint8_t *next = table->blocks;
    yut_iteration iteration;
    double residual = 0;
    if (yut_iteration_init(&iteration, work, &table->header)) {
        yut_values_read(&iteration.values, work, &table->header, take_from_buffer, &next);
        residual = yut_residual(&iteration, work);
    }
    yut_iteration_free(&iteration, work);
    return residual;
}

yut_status yut_odds_verify(const yut_odds *odds, const yut_options *options, double *residual) {
    yut_work work;
    if (!odds->exact || yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    yut_table_check_sums(&odds->table, &work); /* first, because it needs no memory */
    *residual = residual_of(&odds->table, &work);
    if (work.status != YUT_OK) return work.status;
    return *residual <= yut_allowed_residual(&odds->table.header) ? YUT_OK : YUT_ERROR_TABLE;
}
