/* Allocating and resetting the values. */
#include "odds/solve/values.h"

#include "base/memory.h"
#include "odds/solve/fixed_point.h"

#include <string.h>

enum { TABLE_BYTES_A_FORMATION = 304 };

uint32_t yut_span(const yut_rules *rules, int pieces) {
    uint32_t formations = yut_arrangements(yut_ranking_of(rules).count, pieces);
    return (formations + STRIP - 1) / STRIP * STRIP;
}

uint64_t yut_values_memory(const yut_rules *rules, int pieces) {
    uint64_t span = yut_span(rules, pieces);
    return span * (span * sizeof(float) + TABLE_BYTES_A_FORMATION);
}

/* The numbering also has stacks whose pieces differ in memory, and pieces on 0 under finish=reach.
 * No move leads to those. */
static bool is_in_play(const yut_formations *formations, uint32_t formation) {
    const yut_side *side = &formations->sides[formation];
    for (int i = 0; i < formations->pieces; i++) {
        int place = side->at[i];
        if (!yut_may_stand(formations->rules, place)) return false;
        if (place != yut_side_place(side, yut_square_of[place])) return false;
    }
    return formation != formations->done;
}

bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces) {
    const yut_formations *formations = &values->formations;
    *values = (yut_values){.span = yut_span(rules, pieces)};
    yut_formations_init(&values->formations, work, rules, pieces);
    yut_successors_init(&values->successors, work, formations);
    values->cells = yut_work_alloc(work, (uint64_t)values->span * (values->span / STRIP),
                                   sizeof *values->cells);
    values->occupied = yut_work_alloc(work, values->span, sizeof *values->occupied);
    for (uint32_t formation = 0; values->occupied && formation < values->span; formation++) {
        bool is_live = formation < formations->count && is_in_play(formations, formation);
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
