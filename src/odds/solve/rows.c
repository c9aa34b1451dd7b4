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
enum { WAVE = 32, MOST_CAPTURES = WAVE * YUT_MAX_PIECES, TABLE_BYTES_A_FORMATION = 256 };

/* Tier 0 needs a slot for each thread. Another needs room for the captures of one wave from each
 * tier below it. */
static void size_tiers(yut_rows *rows, int pieces, int threads, uint64_t cache_bytes) {
    static const double SHARES[YUT_MAX_PIECES + 1] = {0, 0.75, 0.25};
    const yut_hands *hands = &rows->hands;
    size_t needed = 0;
    for (int waiting = 0; waiting <= pieces; waiting++) {
        yut_tier *tier = &rows->cache.tiers[waiting];
        size_t lanes = (size_t)hands->first_core[hands->levels[waiting]] * (size_t)hands->cap.lanes;
        tier->row_size = yut_span(pieces) * lanes;
        double afforded =
            (double)cache_bytes * SHARES[waiting] / (double)(tier->row_size * sizeof *tier->rows);
        size_t all = yut_arrangements(PLACES - 1, pieces - waiting);
        tier->slot_count = waiting ? (size_t)MIN((double)all, MAX(afforded, (double)needed))
                                   : (size_t)MIN(threads, WAVE);
        needed += WAVE * (size_t)(pieces - waiting);
    }
}

uint64_t yut_rows_memory(const yut_rules *rules, int pieces, double flat, int threads) {
    yut_rows rows = {0};
    yut_hands_list(&rows.hands, rules, pieces, flat);
    size_tiers(&rows, pieces, threads, ROW_CACHE_BYTES);
    uint64_t lanes = (uint64_t)rows.hands.cap.lanes;
    uint64_t bytes = yut_span(pieces) * (2 * WAVE * sizeof(float) + TABLE_BYTES_A_FORMATION) +
                     lanes * lanes * sizeof(float);
    for (int waiting = 0; waiting <= pieces; waiting++)
        bytes += (uint64_t)rows.cache.tiers[waiting].slot_count *
                 rows.cache.tiers[waiting].row_size * sizeof(int16_t);
    return bytes;
}

static uint32_t most_moves(const yut_formations *formations, uint32_t mover) {
    uint32_t most = 3;
    for (int kind = 0; kind < yut_kind_count(formations->rules); kind++)
        most = MAX(most, formations->forward[kind].first[mover + 1] -
                             formations->forward[kind].first[mover]);
    return most > 5 ? MOST_ROW_MOVES : most;
}

static void list_moves(yut_row_moves *moves, yut_work *work, const yut_formations *formations) {
    moves->first = yut_work_alloc(work, formations->count + 1, sizeof *moves->first);
    if (!moves->first) return;
    for (uint32_t mover = 1; mover < formations->count; mover++)
        moves->first[mover + 1] = moves->first[mover] + most_moves(formations, mover);
    moves->after = yut_work_alloc(work, moves->first[formations->count], sizeof *moves->after);
    for (uint32_t mover = 1; moves->after && mover < formations->count; mover++)
        for (uint32_t at = moves->first[mover]; at < moves->first[mover + 1]; at++)
            for (int kind = 0; kind < yut_kind_count(formations->rules); kind++)
                moves->after[at][kind] =
                    yut_formation_after(formations, mover, kind, at - moves->first[mover]);
}

static int compare_keys(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* Formations whose pieces are in the same groups of places come together. Their captures lead to
 * four cubes of rows, so the groups are as large as lets those fit in the cache. */
static void choose_order(yut_rows *rows, const yut_formations *formations) {
    size_t slots = rows->cache.tiers[1].slot_count;
    bool all_fit = slots == yut_arrangements(PLACES - 1, formations->pieces - 1);
    uint32_t group = 1, count = yut_first_with_waiting(formations->pieces, 1);
    while (!all_fit && YUT_MAX_PIECES * pow(group + 1, 3) <= (double)slots) group++;
    for (uint32_t formation = 0; formation < count; formation++) {
        uint64_t key = 0;
        for (int i = 0; i < formations->pieces; i++)
            key = key * PLACES + yut_place_rank(formations->sides[formation].at[i]) / group;
        rows->order[formation] = key << 16 | formation;
    }
    qsort(rows->order, count, sizeof *rows->order, compare_keys);
}

bool yut_rows_init(yut_rows *rows, yut_work *work, const yut_values *values, double flat,
                   uint64_t cache_bytes) {
    const yut_formations *formations = &values->formations;
    *rows = (yut_rows){0};
    yut_hands_list(&rows->hands, formations->rules, formations->pieces, flat);
    yut_hands_fill_lanes(&rows->hands, work);
    size_tiers(rows, formations->pieces, work->options.threads, cache_bytes);
    yut_row_cache_init(&rows->cache, work, formations->count);
    list_moves(&rows->moves, work, formations);
    rows->fresh = yut_work_alloc(work, WAVE * values->span, sizeof *rows->fresh);
    rows->movers = yut_work_alloc(work, WAVE * 2 * values->span, sizeof *rows->movers);
    rows->order = yut_work_alloc(work, formations->count, sizeof *rows->order);
    if (rows->order) choose_order(rows, formations);
    return rows->order != NULL;
}

void yut_rows_free(yut_rows *rows, yut_work *work) {
    yut_hands_free(&rows->hands, work);
    yut_row_cache_free(&rows->cache, work);
    yut_work_free(work, rows->moves.first);
    yut_work_free(work, rows->moves.after);
    yut_work_free(work, rows->fresh);
    yut_work_free(work, rows->movers);
    yut_work_free(work, rows->order);
}

typedef struct {
    yut_rows *rows;
    const yut_sweep *sweep;
    const uint16_t *others;
    size_t count;
    float changes[WAVE];
} wave;

static float compare_row(const yut_sweep *sweep, uint32_t other, const float *fresh) {
    enum { STREAM_AHEAD = 8 * STRIP };
    const yut_values *values = sweep->values;
    float most[STRIP] = {0};
    for (uint32_t movers = 0; movers < values->span; movers += STRIP, fresh += STRIP) {
        const float *old = yut_line_of(values, other, movers);
        __builtin_prefetch(
            yut_line_of(values, other, MIN(movers + STREAM_AHEAD, values->span - STRIP)));
        for (int i = 0; i < STRIP; i++) most[i] = MAX(most[i], fabsf(fresh[i] - old[i]));
        int16_t *targets = sweep->mode == SET_TARGET ? yut_corrections_of(values, old) : NULL;
        for (int i = 0; targets && i < STRIP; i++) targets[i] = yut_to_fixed(fresh[i]);
    }
    for (int i = 1; i < STRIP; i++) most[0] = MAX(most[0], most[i]);
    return most[0];
}

static void compute_row(void *context, size_t task, int worker) {
    wave *all = context;
    const yut_rows *rows = all->rows;
    const yut_values *values = all->sweep->values;
    const yut_slot *kept = rows->cache.slot_of[all->others[task]];
    yut_row_job job = {values,
                       &rows->hands,
                       rows->moves,
                       all->others[task],
                       (kept ? kept : &rows->cache.tiers[0].slots[worker])->row,
                       .fresh = rows->fresh + (size_t)worker * values->span,
                       .movers = rows->movers + (size_t)worker * 2 * values->span};
    for (uint32_t left = values->occupied[job.other]; left; left &= left - 1) {
        int square = __builtin_ctz(left);
        job.captured[square] =
            rows->cache.slot_of[yut_formation_captured(&values->formations, job.other, square)]
                ->row;
    }
    memset(job.fresh, 0, values->span * sizeof *job.fresh);
    PICK_KERNEL(yut_compute_row, all->sweep->work->options.vectors)(&job);
    all->changes[task] = compare_row(all->sweep, job.other, job.fresh);
}

static size_t list_captures(const wave *all, uint16_t captured[MOST_CAPTURES]) {
    const yut_formations *formations = &all->sweep->values->formations;
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++)
        for (uint32_t left = formations->occupied[all->others[i]]; left; left &= left - 1)
            captured[count++] =
                yut_formation_captured(formations, all->others[i], __builtin_ctz(left));
    return count;
}

static float run_waves(yut_rows *rows, const yut_sweep *sweep, const uint16_t *others,
                       size_t count);

/* The highest tier goes first, so that every row found in the cache has been filled. */
static float hold_rows(const wave *all, const uint16_t *wanted, size_t count) {
    const yut_formations *formations = &all->sweep->values->formations;
    float change = 0;
    for (int tier = formations->pieces; tier > 0; tier--) {
        uint16_t missing[MOST_CAPTURES];
        size_t missing_count = 0;
        for (size_t i = 0; i < count; i++)
            if (yut_formation_count(formations, wanted[i], YUT_WAITING) == tier &&
                !yut_row_cache_hold(&all->rows->cache, wanted[i], tier))
                missing[missing_count++] = wanted[i];
        change = fmaxf(change, run_waves(all->rows, all->sweep, missing, missing_count));
    }
    return change;
}

static float run_waves(yut_rows *rows, const yut_sweep *sweep, const uint16_t *others,
                       size_t count) {
    float change = 0;
    for (size_t first = 0; first < count; first += WAVE) {
        wave all = {rows, sweep, others + first, MIN(count - first, WAVE)};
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
    size_t count = yut_first_with_waiting(sweep->values->formations.pieces, 1);
    float change = 0;
    yut_row_cache_empty(&rows->cache);
    for (size_t first = 1;
         first < count && yut_sweep_continues(sweep, (double)first / (double)count);
         first += WAVE) {
        uint16_t others[WAVE];
        size_t size = MIN(count - first, WAVE);
        for (size_t i = 0; i < size; i++) others[i] = (uint16_t)rows->order[first + i];
        change = fmaxf(change, run_waves(rows, sweep, others, size));
    }
    return change;
}
