#include "odds/row.h"

#include <string.h>

#if VECTOR_BYTES > 16
#include <immintrin.h>
#endif

/* A part is the lanes that fill one register as floats. */
enum { PART = VECTOR_BYTES / 4, MOST_LANES = 40 * BLOCK, PREFETCH_AHEAD = 24 };
typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t ints __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t shorts __attribute__((vector_size(VECTOR_BYTES / 2), aligned(2), may_alias));

/* And a piece is those that fill one, or a block, as they are stored. */
enum { PIECE = MIN(VECTOR_BYTES / 2, BLOCK) };
typedef int16_t piece __attribute__((vector_size(2 * PIECE), aligned(2), may_alias));

#define INLINE static inline __attribute__((always_inline))

INLINE piece load(const int16_t *at) {
    return *(const piece *)at;
}

INLINE piece larger(piece first, piece second) {
#if VECTOR_BYTES > 16
    return (piece)_mm256_max_epi16((__m256i)first, (__m256i)second);
#else
    for (int i = 0; i < PIECE; i++) first[i] = MAX(first[i], second[i]);
    return first;
#endif
}

INLINE piece smaller(piece first, piece second) {
    return -larger(-first, -second);
}

INLINE floats widen(const int16_t *at) {
#if VECTOR_BYTES == 64
    ints wide = (ints)_mm512_cvtepi16_epi32(*(const __m256i_u *)at);
#elif VECTOR_BYTES == 32
    ints wide = (ints)_mm256_cvtepi16_epi32(*(const __m128i_u *)at);
#else
    ints wide = __builtin_convertvector(*(const shorts *)at, ints);
#endif
    return __builtin_convertvector(wide, floats);
}

/* Adding this leaves the nearest whole number in a float's low bits. */
static const float ROUNDER = 0x1.8p23F;

INLINE void narrow(int16_t *at, floats value) {
    *(shorts *)at = __builtin_convertvector((ints)(value + ROUNDER), shorts);
}

/* One level of the row, with what is the same for all its movers. */
typedef struct {
    const yut_hands *hands;
    int16_t *own;
    const int16_t *below;
    size_t stride, stride_below; /* between movers */
    int lanes;
} level_view;

typedef struct {
    uint16_t (*first)[THROW_KINDS], (*end)[THROW_KINDS];
} move_list;

/* The best over a throw's moves of the lanes at `at`, which is where mover 0 has them. */
INLINE piece best_of(move_list moves, int kind, const int16_t *at, size_t stride) {
    piece best = load(at + (*moves.first)[kind] * stride);
    while (++moves.first < moves.end) best = larger(best, load(at + (*moves.first)[kind] * stride));
    return best;
}

INLINE void value_moves(const level_view *view, move_list moves, const yut_core *core, int index,
                        int16_t *out) {
    const yut_hands *hands = view->hands;
    for (int lane = 0; lane < view->lanes; lane += PIECE) {
        const int16_t *same = view->own + index * view->lanes + lane;
        piece yut = best_of(moves, YUT_YUT, same - 1, view->stride);
        piece mo = best_of(moves, YUT_MO, same - hands->cap.yut_lanes, view->stride);
        piece best = larger(smaller(yut, load(hands->ceilings + lane)),
                            smaller(mo, load(hands->ceilings + view->lanes + lane)));
        for (int way = 0; way < core->way_count; way++)
            best = larger(best, best_of(moves, core->ways[way].kind,
                                        view->below + core->ways[way].index * view->lanes + lane,
                                        view->stride_below));
        *(piece *)(out + index * view->lanes + lane) = best;
    }
}

/* For each lane, the part of its value that comes from throws which lead to no other lane. */
INLINE void weigh_throws(const level_view *view, move_list moves, const yut_core *core, int index,
                         const int16_t *out, float *weighed) {
    const yut_hands *hands = view->hands;
    for (int lane = 0; lane < view->lanes; lane += PIECE) {
        const int16_t *same = view->own + index * view->lanes + lane;
        int16_t yut[PIECE], mo[PIECE];
        *(piece *)yut = best_of(moves, YUT_YUT, same, view->stride);
        *(piece *)mo = best_of(moves, YUT_MO, same, view->stride);
        for (int part = 0; part < PIECE; part += PART) {
            const float *spills = hands->spills + lane + part;
            floats sum = widen(yut + part) * *(const floats *)spills +
                         widen(mo + part) * *(const floats *)(spills + view->lanes);
            for (int way = 0; way < core->way_count; way++)
                sum += widen(out + core->ways[way].index * view->lanes + lane + part) *
                       hands->chances[core->ways[way].kind];
            *(floats *)(weighed + lane + part) = sum;
        }
    }
}

/* Returns the first lane, unrounded. */
INLINE float value_throws(const level_view *view, move_list moves, const yut_core *core, int index,
                          int16_t *out) {
    _Alignas(64) float weighed[MOST_LANES];
    floats sum = {0};
    weigh_throws(view, moves, core, index, out, weighed);
    for (int from = view->lanes - PART; from >= 0; from -= PART) {
        sum = (floats){0};
#pragma GCC unroll 16
        for (int to = view->lanes - 1; to >= from; to--)
            sum += *(const floats *)(view->hands->runs + to * view->lanes + from) * weighed[to];
        narrow(out + index * view->lanes + from, sum);
    }
    return sum[0];
}

/* The movers that the other formation leaves live, and those that have just captured one stack. */
typedef struct {
    const uint16_t *live, *capturing;
    size_t live_count, capturing_count;
} mover_lists;

static mover_lists sort_movers(const yut_row_job *job) {
    const uint32_t *occupied = job->values->occupied;
    uint32_t squares = occupied[job->other], count = job->values->formations.count;
    uint16_t *live = job->movers, *capturing = live + count;
    mover_lists lists = {live, capturing};
    for (uint32_t mover = 1; mover < count; mover++) {
        uint32_t shared = occupied[mover] & squares;
        live[lists.live_count] = capturing[lists.capturing_count] = (uint16_t)mover;
        lists.live_count += !shared;
        lists.capturing_count += shared && !(shared & (shared - 1));
    }
    return lists;
}

INLINE const int16_t *captured_row(const yut_row_job *job, size_t mover) {
    const uint32_t *occupied = job->values->occupied;
    return job->captured[__builtin_ctz(occupied[mover] & occupied[job->other])];
}

/* A mover on the other formation's square has just captured. Giving it the values that follow the
 * capture lets moves be valued with no test for one. */
INLINE void copy_captures(const yut_row_job *job, const mover_lists *lists, int level,
                          bool by_free_throw, size_t lanes) {
    const yut_hands *hands = job->hands;
    const yut_core *cores = hands->cores + hands->first_core[level];
    size_t size = (size_t)yut_level_size(hands, level), offsets[MOST_CORES];
    int source = (by_free_throw ? cores->after_free_capture : cores->after_capture).level;
    size_t stride = (size_t)yut_level_size(hands, source) * lanes;
    for (size_t i = 0; i < size; i++)
        offsets[i] =
            yut_level_start(job->values, hands, source) +
            (by_free_throw ? cores[i].after_free_capture : cores[i].after_capture).index * lanes;
    int16_t *own = job->row + yut_level_start(job->values, hands, level);
    for (size_t at = 0; at < lists->capturing_count; at++) {
        size_t mover = lists->capturing[at];
        size_t soon = lists->capturing[MIN(at + PREFETCH_AHEAD, lists->capturing_count - 1)];
        const int16_t *from = captured_row(job, mover) + mover * stride;
        const int16_t *later = captured_row(job, soon) + soon * stride;
        for (size_t i = 0; i < size; i++) {
            __builtin_prefetch(later + offsets[i]);
            memcpy(own + (mover * size + i) * lanes, from + offsets[i], lanes * sizeof *own);
        }
    }
}

/* With nothing left to spend, it is the other team's turn. */
INLINE int16_t turn_over(const yut_row_job *job, const mover_lists *lists, size_t at) {
    size_t soon = lists->live[MIN(at + PREFETCH_AHEAD, lists->live_count - 1)];
    __builtin_prefetch(yut_value_of(job->values, job->other, (uint32_t)soon));
    float reply = *yut_value_of(job->values, job->other, lists->live[at]);
    return (int16_t)((reply * (-2 * WIN) + ROUNDER) - ROUNDER);
}

INLINE void value_level(const yut_row_job *job, const mover_lists *lists, int level, int lanes) {
    const yut_hands *hands = job->hands;
    const yut_core *cores = hands->cores + hands->first_core[level];
    int size = yut_level_size(hands, level), below = MAX(level - 1, 0);
    level_view view = {hands,
                       job->row + yut_level_start(job->values, hands, level),
                       job->row + yut_level_start(job->values, hands, below),
                       (size_t)(size * lanes),
                       (size_t)(yut_level_size(hands, below) * lanes),
                       lanes};
    for (size_t i = 0; i < view.stride; i++) view.own[i] = WIN;
    for (size_t at = 0; at < lists->live_count; at++) {
        size_t mover = lists->live[at];
        move_list moves = {job->moves.after + job->moves.first[mover],
                           job->moves.after + job->moves.first[mover + 1]};
        int16_t *out = view.own + mover * view.stride;
        float start = 0;
        for (int i = 0; i < size; i++) {
            if (cores[i].throws)
                start = value_throws(&view, moves, &cores[i], i, out);
            else
                value_moves(&view, moves, &cores[i], i, out);
        }
        if (level == 0) out[0] = turn_over(job, lists, at);
        if (level == 1) job->fresh[mover] = start * (0.5F / WIN);
    }
}

/* Yut and Mo lead to a lower mover on the same level, and other throws to the level below. */
INLINE void compute(const yut_row_job *job, int lanes) {
    mover_lists lists = sort_movers(job);
    int waiting = yut_formation_count(&job->values->formations, job->other, YUT_WAITING);
    for (int level = 0; level < job->hands->levels[waiting]; level++) {
        if (level) copy_captures(job, &lists, level - 1, false, (size_t)lanes);
        copy_captures(job, &lists, level, true, (size_t)lanes);
        value_level(job, &lists, level, lanes);
    }
}

void KERNEL(yut_compute_row)(const yut_row_job *job) {
    if (job->hands->cap.blocks == 1) /* the usual case, unrolled by the compiler */
        compute(job, BLOCK);
    else
        compute(job, job->hands->cap.blocks * BLOCK);
}
