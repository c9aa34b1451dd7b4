/* Computing one row, with the bank's Yuts and Mos in the lanes of a vector. */
#include "base/macros.h"
#include "odds/solve/lanes.h"
#include "odds/solve/row.h"

#include <string.h>

enum { MOST_LANES = 40 * LANE_GROUP, PREFETCH_AHEAD = 24, CHUNK = 32 };

/* As many of a group's lanes as fit one register, in sixteen bits each. */
enum { FIXED_LANES = MIN(VECTOR_BYTES / 2, LANE_GROUP) };
typedef int16_t fixeds __attribute__((vector_size(2 * FIXED_LANES), aligned(2), may_alias));

INLINE fixeds load(const int16_t *at) {
    return *(const fixeds *)at;
}

INLINE fixeds larger(fixeds first, fixeds second) {
#if VECTOR_BYTES > 16
    return (fixeds)_mm256_max_epi16((__m256i)first, (__m256i)second);
#elif defined(__wasm_simd128__)
    return (fixeds)wasm_i16x8_max((v128_t)first, (v128_t)second);
#else
    for (int i = 0; i < FIXED_LANES; i++) first[i] = MAX(first[i], second[i]);
    return first;
#endif
}

INLINE fixeds smaller(fixeds first, fixeds second) {
#if VECTOR_BYTES > 16
    return (fixeds)_mm256_min_epi16((__m256i)first, (__m256i)second);
#elif defined(__wasm_simd128__)
    return (fixeds)wasm_i16x8_min((v128_t)first, (v128_t)second);
#else
    for (int i = 0; i < FIXED_LANES; i++) first[i] = MIN(first[i], second[i]);
    return first;
#endif
}

/* One level of the row, with what is the same for all its movers. */
typedef struct {
    const yut_hands *hands;
    const yut_core *cores;
    int16_t *own;
    const int16_t *below;
    size_t stride, stride_below; /* between movers */
    int size, moving;            /* all the cores, and the first ones, in which a move is due */
    int lanes, yut_lanes;
    const int16_t *ceilings, *backdo_ceilings;
} level_view;

/* Its loops are unrolled wherever the compiler knows the count. */
typedef struct {
    int count;
    yut_after_each_throw *after;
    const size_t *yut, *mo; /* where the movers that these lead to start */
} move_list;

INLINE fixeds best_of(const size_t *starts, int count, const int16_t *lanes) {
    fixeds best = load(lanes + starts[0]);
    for (int i = 1; i < count; i++) best = larger(best, load(lanes + starts[i]));
    return best;
}

INLINE void find_starts(move_list moves, int kind, size_t stride, size_t *starts) {
    for (int i = 0; i < moves.count; i++) starts[i] = moves.after[i][kind] * stride;
}

/* Values a core in which a move is due. Spending a Yut or a Mo reads the same core of the next
 * mover, shifted by a lane or by a run of them. The ceilings strike out the lanes that hold none.
 */
INLINE void value_moves(const level_view *view, move_list moves, int index, int16_t *out) {
    const yut_core *core = &view->cores[index];
    for (int lane = 0; lane < view->lanes; lane += FIXED_LANES) {
        const int16_t *same = view->own + index * view->lanes + lane;
        fixeds yut = best_of(moves.yut, moves.count, same - 1);
        fixeds mo = best_of(moves.mo, moves.count, same - view->yut_lanes);
        fixeds best = larger(smaller(yut, load(view->ceilings + lane)),
                             smaller(mo, load(view->ceilings + view->lanes + lane)));
        for (int way = 0; way < core->way_count; way++) {
            size_t starts[MOST_SUCCESSORS] = {0};
            find_starts(moves, core->ways[way].kind, view->stride_below, starts);
            fixeds spent = best_of(starts, moves.count,
                                   view->below + core->ways[way].index * view->lanes + lane);
            if (moves.count == SUCCESSORS_IF_EMPTY && core->ways[way].kind == YUT_BACKDO)
                spent = smaller(spent, load(view->backdo_ceilings + index * view->lanes + lane));
            best = larger(best, spent);
        }
        *(fixeds *)(out + index * view->lanes + lane) = best;
    }
}

/* For each lane, the part of its value that comes from throws which lead to no other lane. */
INLINE void weigh_throws(const level_view *view, move_list moves, int index, const int16_t *out,
                         float *weighed) {
    const yut_hands *hands = view->hands;
    const yut_core *core = &view->cores[index];
    for (int lane = 0; lane < view->lanes; lane += FIXED_LANES) {
        const int16_t *same = view->own + index * view->lanes + lane;
        int16_t yut[FIXED_LANES], mo[FIXED_LANES];
        *(fixeds *)yut = best_of(moves.yut, moves.count, same);
        *(fixeds *)mo = best_of(moves.mo, moves.count, same);
        for (int part = 0; part < FIXED_LANES; part += LANES) {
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

/* Values a core in which a throw is due. Returns the first lane, unrounded. Even and odd lanes are
 * summed apart, to halve the wait. */
INLINE float value_throws(const level_view *view, move_list moves, int index, int16_t *out) {
    _Alignas(64) float weighed[MOST_LANES];
    floats sum = {0};
    weigh_throws(view, moves, index, out, weighed);
    __asm__("" : "+m"(*(float(*)[LANE_GROUP])weighed)); /* a broadcast is quickest from memory */
    for (int from = view->lanes - LANES; from >= 0; from -= LANES) {
        const float *runs = view->hands->runs + from;
        floats even = {0}, odd = {0};
#pragma GCC unroll 8
        for (int to = view->lanes - 2; to >= from; to -= 2) {
            even += *(const floats *)(runs + to * view->lanes) * weighed[to];
            odd += *(const floats *)(runs + (to + 1) * view->lanes) * weighed[to + 1];
        }
        sum = even + odd;
        narrow(out + index * view->lanes + from, sum);
    }
    return sum[0];
}

/* Returns the value of the last core that throws, which on level 1 is the start of a turn. */
INLINE float value_mover(const level_view *view, bool throwing, yut_after_each_throw *after,
                         int count, int16_t *out) {
    size_t yut[MOST_SUCCESSORS] = {0}, mo[MOST_SUCCESSORS] = {0};
    const move_list moves = {count, after, yut, mo};
    float start = 0;
    find_starts(moves, YUT_YUT, view->stride, yut);
    find_starts(moves, YUT_MO, view->stride, mo);
    for (int i = 0; !throwing && i < view->moving; i++) value_moves(view, moves, i, out);
    for (int i = view->moving; throwing && i < view->size; i++)
        start = value_throws(view, moves, i, out);
    return start;
}

/* The movers that the other formation leaves live, and those that have just captured one stack. */
typedef struct {
    const uint16_t *live, *capturing;
    size_t live_count, capturing_count;
} mover_lists;

INLINE bool is_one_square(uint32_t squares) {
    return squares && !(squares & (squares - 1));
}

static mover_lists sort_movers(const yut_row_job *job) {
    const uint32_t *occupied = job->values->occupied;
    uint32_t squares = occupied[job->other] | NEVER_LIVE, count = job->values->formations.count;
    uint16_t *live = job->movers, *capturing = live + count;
    mover_lists lists = {live, capturing};
    /* Each mover is written to both lists, and kept only where it belongs: that saves a branch. */
    for (uint32_t mover = 1; mover < count; mover++) {
        uint32_t shared = occupied[mover] & squares;
        live[lists.live_count] = capturing[lists.capturing_count] = (uint16_t)mover;
        lists.live_count += !shared;
        lists.capturing_count += is_one_square(shared);
    }
    return lists;
}

INLINE const int16_t *captured_row(const yut_row_job *job, size_t mover) {
    const uint32_t *occupied = job->values->occupied;
    return job->captured[__builtin_ctz(occupied[mover] & occupied[job->other])];
}

/* A mover on the other formation's square has just captured. Giving it the values that follow the
 * capture lets moves be valued with no test for one. */
static void copy_captures(const yut_row_job *job, const mover_lists *lists, int level,
                          bool by_free_throw) {
    const yut_hands *hands = job->hands;
    size_t lanes = (size_t)hands->cap.lanes, groups = 0;
    const yut_core *cores = hands->cores + hands->first_core[level];
    size_t offsets[MOST_CORES * MOST_LANES / LANE_GROUP];
    int source = (by_free_throw ? cores->after_free_capture : cores->after_capture).level;
    size_t stride = (size_t)yut_level_size(hands, source) * lanes;
    for (const yut_core *core = cores; core < cores + yut_level_size(hands, level); core++)
        for (size_t lane = 0; lane < lanes; lane += LANE_GROUP)
            offsets[groups++] =
                yut_level_start(job->values, hands, source) + lane +
                (by_free_throw ? core->after_free_capture : core->after_capture).index * lanes;
    int16_t *own = job->row + yut_level_start(job->values, hands, level);
    for (size_t at = 0; at < lists->capturing_count; at++) {
        size_t mover = lists->capturing[at];
        size_t soon = lists->capturing[MIN(at + PREFETCH_AHEAD, lists->capturing_count - 1)];
        const int16_t *from = captured_row(job, mover) + mover * stride;
        const int16_t *later = captured_row(job, soon) + soon * stride;
        for (size_t i = 0; i < groups; i++) {
            __builtin_prefetch(later + offsets[i]);
            memcpy(own + (mover * groups + i) * LANE_GROUP, from + offsets[i],
                   LANE_GROUP * sizeof *own);
        }
    }
}

/* With nothing left to spend, it is the other team's turn. */
INLINE int16_t turn_over(const yut_row_job *job, const mover_lists *lists, size_t at) {
    size_t soon = lists->live[MIN(at + PREFETCH_AHEAD, lists->live_count - 1)];
    __builtin_prefetch(yut_value_of(job->values, job->other, (uint32_t)soon));
    float reply = *yut_value_of(job->values, job->other, lists->live[at]);
    return yut_to_fixed(-reply);
}

INLINE float value_unrolled(const yut_row_job *job, const level_view *view, size_t mover,
                            bool throwing, bool unroll) {
    int count = yut_successor_count(&job->values->successors, mover);
    yut_after_each_throw *after = yut_successors_of(&job->values->successors, mover);
    int16_t *out = view->own + mover * view->stride;
    if (!unroll) return value_mover(view, throwing, after, count, out);
    if (count == 3) return value_mover(view, throwing, after, 3, out);
    if (count == 4) return value_mover(view, throwing, after, 4, out);
    if (count == 5) return value_mover(view, throwing, after, 5, out);
    if (count == MOST_SUCCESSORS) return value_mover(view, throwing, after, MOST_SUCCESSORS, out);
    return value_mover(view, throwing, after, SUCCESSORS_IF_EMPTY, out);
}

static int count_moving(const yut_hands *hands, int level) {
    int count = 0;
    while (!hands->cores[hands->first_core[level] + count].throws) count++;
    return count;
}

/* Level 0 has one core, in which a move is due. Saying so lets the compiler drop its loops. */
INLINE level_view view_of(const yut_row_job *job, int level, int lanes) {
    const yut_hands *hands = job->hands;
    int below = MAX(level - 1, 0);
    int size = level ? yut_level_size(hands, level) : 1;
    int size_below = below ? yut_level_size(hands, below) : 1;
    return (level_view){
        .hands = hands,
        .cores = hands->cores + hands->first_core[level],
        .own = job->row + yut_level_start(job->values, hands, level),
        .below = job->row + yut_level_start(job->values, hands, below),
        .stride = (size_t)(size * lanes),
        .stride_below = (size_t)(size_below * lanes),
        .size = size,
        .moving = level ? count_moving(hands, level) : 1,
        .lanes = lanes,
        .yut_lanes = hands->cap.yut_lanes,
        .ceilings = hands->ceilings,
        .backdo_ceilings = hands->backdo_ceilings + hands->first_core[level] * lanes,
    };
}

/* Moves and throws take turns over short runs of movers: one mover's throws are a long chain of
 * sums, which the processor can overlap only with those of the next. */
INLINE void value_level(const yut_row_job *job, const mover_lists *lists, int level, int lanes,
                        bool unroll) {
    level_view view = view_of(job, level, lanes);
    for (size_t i = 0; i < view.stride; i++) view.own[i] = WIN; /* mover 0 is home */
    for (size_t first = 0; first < lists->live_count; first += CHUNK) {
        size_t end = MIN(first + CHUNK, lists->live_count);
        for (size_t at = first; at < end; at++) {
            value_unrolled(job, &view, lists->live[at], false, unroll);
            if (level == 0) view.own[lists->live[at] * view.stride] = turn_over(job, lists, at);
        }
        for (size_t at = first; level && at < end; at++) {
            float start = value_unrolled(job, &view, lists->live[at], true, unroll);
            if (level == 1) job->fresh[lists->live[at]] = start * FIXED_UNIT;
        }
    }
}

/* Nearly all the time goes on the first two levels, with one group of lanes, so those get code of
 * their own. */
static void run_level(const yut_row_job *job, const mover_lists *lists, int level) {
    int lanes = job->hands->cap.lanes;
    if (lanes == LANE_GROUP && level == 0)
        value_level(job, lists, 0, LANE_GROUP, true);
    else if (lanes == LANE_GROUP && level == 1)
        value_level(job, lists, 1, LANE_GROUP, true);
    else
        value_level(job, lists, level, lanes, false);
}

/* Yut and Mo lead to a lower mover on the same level, and other throws to the level below. */
void KERNEL(yut_compute_row)(const yut_row_job *job) {
    mover_lists lists = sort_movers(job);
    int waiting = yut_formation_count(&job->values->formations, job->other, YUT_WAITING);
    for (int level = 0; level < job->hands->levels[waiting]; level++) {
        if (level) copy_captures(job, &lists, level - 1, false);
        copy_captures(job, &lists, level, true);
        run_level(job, &lists, level);
    }
}
