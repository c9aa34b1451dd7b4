#include "odds/iteration.h"

#include "odds/format.h"

static bool is_contest(const yut_rules *rules) {
    return rules == yut_rules_standard();
}

/* Each capture then adds to a hand of any throws: the rows that follow two captures alone would
 * take 39 GB. */
static bool has_too_many_hands(const yut_rules *rules, int pieces) {
    return pieces == YUT_MAX_PIECES && yut_has(rules, YUT_RULE_BANK) &&
           yut_has(rules, YUT_RULE_BONUS_TWICE);
}

uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads) {
    if (!yut_is_game(pieces, flat) || has_too_many_hands(rules, pieces)) return 0;
    return yut_values_memory(pieces) + yut_strips_memory(pieces) +
           (is_contest(rules) ? 0 : yut_rows_memory(rules, pieces, flat, threads));
}

bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_rules *rules,
                        int pieces, double flat) {
    *iteration = (yut_iteration){0};
    return yut_values_init(&iteration->values, work, rules, pieces) &&
           yut_strips_init(&iteration->strips, work, &iteration->values, flat) &&
           (is_contest(rules) ||
            yut_rows_init(&iteration->rows, work, &iteration->values, flat, ROW_CACHE_BYTES));
}

void yut_iteration_free(yut_iteration *iteration, yut_work *work) {
    yut_values_free(&iteration->values, work);
    yut_strips_free(&iteration->strips, work);
    yut_rows_free(&iteration->rows, work);
}

float yut_iterate(yut_iteration *iteration, yut_sweep sweep, bool rough) {
    sweep.values = &iteration->values;
    return rough || is_contest(sweep.values->formations.rules)
               ? yut_strips_sweep(&iteration->strips, &sweep)
               : yut_rows_sweep(&iteration->rows, &sweep);
}

uint32_t yut_rough_sweeps(const yut_rules *rules) {
    return is_contest(rules) ? 0 : 14;
}

/* Finer cells deserve more sweeps. */
float yut_tolerance(const yut_rules *rules, int pieces) {
    bool fine = yut_cell_bytes(pieces) == 4;
    if (is_contest(rules)) return fine ? 2.5e-7F : 3e-6F;
    return fine ? 4e-6F : 5e-5F;
}

float yut_sweep_rounding(const yut_rules *rules) {
    return is_contest(rules) ? 0 : 2.0F / WIN;
}
