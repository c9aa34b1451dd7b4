/* The full sweep: the order of the rows, and running them on threads. */
#include "odds/solve/rows.h"

#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "odds/solve/fixed_point.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Rows that are computed at the same time. */
enum { BATCH = 32, MOST_CAPTURES = BATCH * YUT_MAX_PIECES, TABLE_BYTES_A_FORMATION = 168 };

/* The shares of the cache that the tiers may take beyond their needs. */
static const double TIER_SHARES[YUT_MAX_PIECES + 1] = {0, 0.75, 0.25};

static size_t row_size(const yut_hands *hands, size_t span, int waiting) {
    size_t cores = (size_t)hands->first_core[hands->levels[waiting]];
    return span * cores * (size_t)hands->cap.lanes;
}

static size_t rows_in_tier(const yut_rules *rules, int pieces, int waiting) {
    return yut_arrangements(yut_ranking_of(rules).count - 1, pieces - waiting);
}

/* Tier 0 needs a slot for each thread. Another needs room for the captures of one batch from each
 * tier below it. */
static void size_tiers(yut_rows *rows, const yut_rules *rules, int pieces, int threads,
                       uint64_t cache_bytes) {
    yut_tier *tiers = rows->cache.tiers;
    size_t span = yut_span(rules, pieces);
    tiers[0].row_size = row_size(&rows->hands, span, 0);
    tiers[0].slot_count = (size_t)MIN(threads, BATCH);
    uint64_t needed = 0;
    for (int waiting = 1; waiting <= pieces; waiting++) {
        yut_tier *tier = &tiers[waiting];
        tier->row_size = row_size(&rows->hands, span, waiting);
        needed += BATCH * (uint64_t)(pieces - waiting + 1);
        uint64_t share = (uint64_t)((double)cache_bytes * TIER_SHARES[waiting]);
        uint64_t afforded = share / (tier->row_size * sizeof *tier->rows);
        uint64_t all = rows_in_tier(rules, pieces, waiting);
        tier->slot_count = (size_t)MIN(all, MAX(afforded, needed));
    }
}

uint64_t yut_rows_memory(const yut_rules *rules, int pieces, double flat, int threads) {
    yut_rows rows = {0};
    yut_hands_list(&rows.hands, rules, pieces, flat);
    size_tiers(&rows, rules, pieces, threads, ROW_CACHE_BYTES);
    uint64_t lanes = (uint64_t)rows.hands.cap.lanes;
    uint64_t bytes =
        yut_span(rules, pieces) * (2 * BATCH * sizeof(float) + TABLE_BYTES_A_FORMATION) +
        lanes * (lanes * sizeof(float) + MOST_CORES * sizeof(int16_t));
    for (int waiting = 0; waiting <= pieces; waiting++)
        bytes += (uint64_t)rows.cache.tiers[waiting].slot_count *
                 rows.cache.tiers[waiting].row_size * sizeof(int16_t);
    return bytes;
}

static int compare_keys(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* Formations whose pieces are in the same groups of places come together. Their captures lead to
 * four cubes of rows, so the groups are as large as lets those fit in the cache. */
static void choose_order(yut_rows *rows, const yut_values *values) {
    const yut_formations *formations = &values->formations;
    size_t slots = rows->cache.tiers[1].slot_count;
    bool all_fit = slots == rows_in_tier(formations->rules, formations->pieces, 1);
    uint32_t group = 1;
    while (!all_fit && YUT_MAX_PIECES * pow(group + 1, 3) <= (double)slots) group++;
    uint32_t count = yut_first_with_waiting(&formations->ranking, formations->pieces, 1);
    for (uint32_t formation = 0; formation < count; formation++) {
        if (values->occupied[formation] == NEVER_LIVE) continue;
        uint64_t key = 0;
        for (int i = 0; i < formations->pieces; i++)
            key = key * ALL_PLACES +
                  formations->ranking.rank_of[formations->sides[formation].at[i]] / group;
        rows->order[rows->order_count++] = key << 16 | formation;
    }
    qsort(rows->order, rows->order_count, sizeof *rows->order, compare_keys);
}

bool yut_rows_init(yut_rows *rows, yut_work *work, const yut_values *values, double flat,
                   uint64_t cache_bytes) {
    const yut_formations *formations = &values->formations;
    *rows = (yut_rows){0};
    yut_hands_list(&rows->hands, formations->rules, formations->pieces, flat);
    yut_hands_fill_lanes(&rows->hands, work, formations->rules);
    size_tiers(rows, formations->rules, formations->pieces, work->options.threads, cache_bytes);
    yut_row_cache_init(&rows->cache, work, formations->count);
    rows->fresh = yut_work_alloc(work, BATCH * values->span, sizeof *rows->fresh);
    rows->movers = yut_work_alloc(work, BATCH * 2 * values->span, sizeof *rows->movers);
    rows->order = yut_work_alloc(work, formations->count, sizeof *rows->order);
    if (rows->order) choose_order(rows, values);
    return rows->order != NULL;
}

void yut_rows_free(yut_rows *rows, yut_work *work) {
    yut_hands_free(&rows->hands, work);
    yut_row_cache_free(&rows->cache, work);
    yut_work_free(work, rows->fresh);
    yut_work_free(work, rows->movers);
    yut_work_free(work, rows->order);
}

typedef struct {
    yut_rows *rows;
    const yut_sweep *sweep;
    const uint16_t *others;
    size_t count;
    float changes[BATCH];
} batch;

/* Returns the largest difference from the row's old values. */
static float compare_row(const yut_sweep *sweep, uint32_t other, const float *fresh) {
    enum { STREAM_AHEAD = 8 * STRIP };
    const yut_values *values = sweep->values;
    float most[STRIP] = {0};
    for (uint32_t movers = 0; movers < values->span; movers += STRIP, fresh += STRIP) {
        const float *old = yut_line_of(values, other, movers);
        __builtin_prefetch(
            yut_line_of(values, other, MIN(movers + STREAM_AHEAD, values->span - STRIP)));
        for (int i = 0; i < STRIP; i++) most[i] = MAX(most[i], fabsf(fresh[i] - old[i]));
        if (sweep->mode != SET_TARGET) continue;
        int16_t *targets = yut_corrections_of(values, old);
        for (int i = 0; i < STRIP; i++) targets[i] = yut_to_fixed(fresh[i]);
    }
    for (int i = 1; i < STRIP; i++) most[0] = MAX(most[0], most[i]);
    return most[0];
}

static void compute_row(void *context, size_t task, int worker) {
    batch *all = context;
    const yut_rows *rows = all->rows;
    const yut_values *values = all->sweep->values;
    const yut_slot *slot = rows->cache.slot_of[all->others[task]];
    if (!slot) slot = &rows->cache.tiers[0].slots[worker]; /* no capture leads to this row */
    yut_row_job job = {values,
                       &rows->hands,
                       all->others[task],
                       slot->row,
                       .fresh = rows->fresh + (size_t)worker * values->span,
                       .movers = rows->movers + (size_t)worker * 2 * values->span};
    for (uint32_t left = values->occupied[job.other]; left; left &= left - 1) {
        int square = __builtin_ctz(left);
        uint16_t after = yut_formation_captured(&values->formations, job.other, square);
        job.captured[square] = rows->cache.slot_of[after]->row;
    }
    memset(job.fresh, 0, values->span * sizeof *job.fresh);
    PICK_KERNEL(yut_compute_row, all->sweep->work->options.vectors)(&job);
    all->changes[task] = compare_row(all->sweep, job.other, job.fresh);
}

static size_t list_captures(const batch *all, uint16_t captured[MOST_CAPTURES]) {
    const yut_formations *formations = &all->sweep->values->formations;
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++)
        for (uint32_t left = formations->occupied[all->others[i]]; left; left &= left - 1)
            captured[count++] =
                yut_formation_captured(formations, all->others[i], __builtin_ctz(left));
    return count;
}

static float run_batches(yut_rows *rows, const yut_sweep *sweep, const uint16_t *others,
                         size_t count);

/* The highest tier goes first, so that every row found in the cache has been filled. */
static float hold_rows(const batch *all, const uint16_t *wanted, size_t count) {
    const yut_formations *formations = &all->sweep->values->formations;
    float change = 0;
    for (int tier = formations->pieces; tier > 0; tier--) {
        uint16_t missing[MOST_CAPTURES];
        size_t missing_count = 0;
        for (size_t i = 0; i < count; i++)
            if (yut_formation_count(formations, wanted[i], YUT_WAITING) == tier &&
                !yut_row_cache_hold(&all->rows->cache, wanted[i], tier))
                missing[missing_count++] = wanted[i];
        change = fmaxf(change, run_batches(all->rows, all->sweep, missing, missing_count));
    }
    return change;
}

/* Computes the rows of some other formations, and first those that their captures lead to. */
static float run_batches(yut_rows *rows, const yut_sweep *sweep, const uint16_t *others,
                         size_t count) {
    float change = 0;
    for (size_t first = 0; first < count; first += BATCH) {
        batch all = {rows, sweep, others + first, MIN(count - first, BATCH)};
        uint16_t captured[MOST_CAPTURES];
        size_t captures = list_captures(&all, captured);
        change = fmaxf(change, hold_rows(&all, captured, captures));
        yut_parallel(sweep->work, all.count, compute_row, &all);
        for (size_t i = 0; i < captures; i++) yut_row_cache_release(&rows->cache, captured[i]);
        for (size_t i = 0; i < all.count; i++) change = MAX(change, all.changes[i]);
    }
    return change;
}

/* Every row of a higher tier follows some capture, so it is reached on the way. */
float yut_rows_sweep(yut_rows *rows, const yut_sweep *sweep) {
    size_t count = rows->order_count;
    float change = 0;
    yut_row_cache_empty(&rows->cache);
    for (size_t first = 0; first < count; first += BATCH) {
        if (!yut_sweep_continues(sweep, (double)first / (double)count)) break;
        uint16_t others[BATCH];
        size_t size = MIN(count - first, BATCH);
        for (size_t i = 0; i < size; i++) others[i] = (uint16_t)rows->order[first + i];
        change = fmaxf(change, run_batches(rows, sweep, others, size));
    }
    return change;
}
