/* Opens a source of chances, and tells what it is for. */
#include "odds/source.h"

#include "base/memory.h"

#include <stdlib.h>

static yut_odds *new_odds(bool exact) {
    yut_odds *odds = calloc(1, sizeof *odds);
    if (!odds) return NULL;
    yut_work_init(&odds->work, NULL, UINT64_MAX);
    odds->exact = exact;
    return odds;
}

static void set_game(yut_odds *odds, const yut_rules *rules, int pieces, double flat) {
    odds->rules = rules;
    odds->pieces = pieces;
    odds->flat = flat;
    for (int kind = 0; kind < THROW_KINDS; kind++)
        odds->chances[kind] = yut_throw_chance(rules, (yut_throw)kind, flat);
}

static yut_status hand_over(yut_odds *made, yut_status status, yut_odds **odds) {
    *odds = status == YUT_OK ? made : NULL;
    if (status != YUT_OK) yut_odds_free(made);
    return status;
}

yut_status yut_odds_from_table(const void *table, size_t size, yut_odds **odds) {
    yut_odds *made = new_odds(true);
    if (!made) return hand_over(NULL, YUT_ERROR_MEMORY, odds);
    yut_status status = yut_table_open(&made->table, &made->work, table, size);
    const yut_header *header = &made->table.header;
    if (status == YUT_OK) set_game(made, header->rules, header->pieces, header->flat);
    return hand_over(made, status, odds);
}

yut_status yut_odds_estimator(const yut_rules *rules, int pieces, double flat, yut_odds **odds) {
    if (!yut_is_game(pieces, flat)) return hand_over(NULL, YUT_ERROR_ARGUMENT, odds);
    yut_odds *made = new_odds(false);
    if (!made) return hand_over(NULL, YUT_ERROR_MEMORY, odds);
    set_game(made, rules, pieces, flat);
    made->weights = yut_work_alloc(&made->work, 1, sizeof *made->weights);
    if (made->weights) yut_unpack_weights(made->weights);
    return hand_over(made, made->work.status, odds);
}

void yut_odds_free(yut_odds *odds) {
    if (odds && odds->exact) yut_table_free(&odds->table, &odds->work);
    if (odds) yut_work_free(&odds->work, odds->weights);
    free(odds);
}

const yut_rules *yut_odds_rules(const yut_odds *odds) {
    return odds->rules;
}

int yut_odds_pieces(const yut_odds *odds) {
    return odds->pieces;
}

double yut_odds_flat(const yut_odds *odds) {
    return odds->flat;
}

bool yut_odds_exact(const yut_odds *odds) {
    return odds->exact;
}

bool yut_odds_rough(const yut_odds *odds) {
    return !odds->exact &&
           (odds->flat < YUT_LEAST_MEASURED_FLAT || odds->flat > YUT_MOST_MEASURED_FLAT);
}

/* Either chance may be off, so for a table this is twice the error that docs/odds.md states. */
double yut_odds_error(const yut_odds *odds) {
    static const double SMALL_TABLE = 1e-4, LARGE_TABLE = 4e-4, ESTIMATE = 5e-3, ROUGH = 2e-2;
    if (odds->exact) return odds->pieces <= 2 ? SMALL_TABLE : LARGE_TABLE;
    return yut_odds_rough(odds) ? ROUGH : ESTIMATE;
}
