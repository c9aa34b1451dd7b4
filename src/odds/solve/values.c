/* Allocating and resetting the values. */
#include "odds/solve/values.h"

#include "base/memory.h"
#include "odds/solve/fixed_point.h"

#include <string.h>

enum { TABLE_BYTES_A_FORMATION = 304 };

uint32_t yut_span(int pieces) {
    return (yut_arrangements(BARE_PLACES, pieces) + STRIP - 1) / STRIP * STRIP;
}

uint64_t yut_values_memory(int pieces) {
    uint64_t span = yut_span(pieces);
    return span * (span * sizeof(float) + TABLE_BYTES_A_FORMATION);
}

bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces) {
    const yut_formations *formations = &values->formations;
    *values = (yut_values){.span = yut_span(pieces)};
    yut_formations_init(&values->formations, work, rules, pieces);
    yut_successors_init(&values->successors, work, formations);
    values->cells = yut_work_alloc(work, (uint64_t)values->span * (values->span / STRIP),
                                   sizeof *values->cells);
    values->occupied = yut_work_alloc(work, values->span, sizeof *values->occupied);
    for (uint32_t formation = 0; values->occupied && formation < values->span; formation++) {
        bool is_live = formation < formations->count && formation != formations->done;
        values->occupied[formation] = is_live ? formations->occupied[formation] : NEVER_LIVE;
    }
    return values->occupied != NULL;
}

void yut_values_free(yut_values *values, yut_work *work) {
    yut_formations_free(&values->formations, work);
    yut_successors_free(&values->successors, work);
    yut_work_free(work, values->occupied);
    yut_work_free(work, values->cells);
    yut_work_free(work, values->corrections);
}

void yut_values_clear(yut_values *values) {
    size_t count = (size_t)values->span * values->span;
    memset(values->cells, 0, count * sizeof(float));
    if (values->corrections) memset(values->corrections, 0, count * sizeof *values->corrections);
}

void yut_values_take_targets(yut_values *values) {
    for (size_t i = 0; i < (size_t)values->span * values->span; i++)
        values->cells[i / STRIP].lanes[i % STRIP] = (float)values->corrections[i] * FIXED_UNIT;
}
