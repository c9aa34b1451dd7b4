/* Tables solved for a test. */
#ifndef YUT_TESTS_TABLES_H
#define YUT_TESTS_TABLES_H

#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
    yut_odds *odds;
} solved;

static inline solved solve_rules(const yut_rules *rules, int pieces, double flat,
                                 const yut_options *options) {
    solved table = {.size = (size_t)yut_table_size(rules, pieces)};
    table.bytes = malloc(table.size);
    assert_ok(yut_solve(rules, pieces, flat, options, table.bytes, table.size));
    assert_ok(yut_odds_from_table(table.bytes, table.size, &table.odds));
    return table;
}

static inline solved solve_table(int pieces, double flat, const yut_options *options) {
    return solve_rules(yut_rules_standard(), pieces, flat, options);
}

static inline void free_table(solved *table) {
    yut_odds_free(table->odds);
    free(table->bytes);
}

#endif
