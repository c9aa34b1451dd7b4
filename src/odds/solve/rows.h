/* The full sweep, which follows every hand that a turn can hold, under any rules. */
#ifndef YUT_ODDS_SOLVE_ROWS_H
#define YUT_ODDS_SOLVE_ROWS_H

#include "odds/solve/row.h"
#include "odds/solve/row_cache.h"
#include "odds/solve/sweep.h"

typedef struct {
    yut_hands hands;
    yut_row_cache cache;
    uint64_t *order; /* of tier 0; the low 16 bits of each are its formation */
    size_t order_count;
    float *fresh;
    uint16_t *movers;
} yut_rows;

/* What the cache may take, unless it cannot work in so little. */
#define ROW_CACHE_BYTES 6200000000U

uint64_t yut_rows_memory(const yut_rules *rules, int pieces, double flat, int threads);

/* False if the work failed. Free them either way. */
bool yut_rows_init(yut_rows *rows, yut_work *work, const yut_values *values, double flat,
                   uint64_t cache_bytes);
void yut_rows_free(yut_rows *rows, yut_work *work);

float yut_rows_sweep(yut_rows *rows, const yut_sweep *sweep);

#endif
