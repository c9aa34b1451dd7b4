/* Computing and storing one strip, with sixteen other formations in the lanes of a vector. */
#include "base/macros.h"
#include "odds/solve/lanes.h"
#include "odds/solve/strip.h"

typedef uint32_t words __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { VECTORS_A_LINE = STRIP / LANES, PREFETCH_AHEAD = 2 * STRIP, STREAM_AHEAD = 4 * STRIP };

#if VECTOR_BYTES == 64
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31
#elif VECTOR_BYTES == 32
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15
#else
#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#endif

static inline floats load(const float *line, int part) {
    return ((const floats *)(const void *)line)[part];
}

static inline void store(float *line, int part, floats value) {
    ((floats *)(void *)line)[part] = value;
}

static inline floats pick(words mask, floats if_set, floats if_clear) {
    return (floats)((mask & (words)if_set) | (~mask & (words)if_clear));
}

/* C has no maximum of vectors, and compilers do not always find the instruction for a loop. */
static inline floats larger(floats first, floats second) {
#if VECTOR_BYTES == 64
    return _mm512_max_ps(first, second);
#elif VECTOR_BYTES == 32
    return _mm256_max_ps(first, second);
#else
    return pick((words)(first > second), first, second);
#endif
}

static inline floats magnitude(floats value) {
    return (floats)((words)value & INT32_MAX);
}

/* Keeps each lane between a sure loss and a sure win. */
static inline floats clamped(floats value) {
    floats lowest = (floats){0} - 0.5F;
    floats above_lowest = larger(value, lowest);
    return -larger(-above_lowest, lowest);
}

/* `hit` in the lanes whose formation stands on one of `squares`, and `missed` in the others. */
static inline floats where_on(const uint32_t *occupied, int part, uint32_t squares, floats hit,
                              floats missed) {
    words mask = (words)((((const words *)(const void *)occupied)[part] & squares) != 0);
    return pick(mask, hit, missed);
}

/* A square of lines, by repeated unzipping of squares of one register's width. */
static inline void transpose(yut_line *to, const yut_line *from) {
    for (int square = 0; square < VECTORS_A_LINE * VECTORS_A_LINE; square++) {
        int down = square / VECTORS_A_LINE, across = square % VECTORS_A_LINE;
        floats held[LANES], next[LANES];
        for (int i = 0; i < LANES; i++) held[i] = load(from[down * LANES + i].lanes, across);
#pragma GCC unroll 4
        for (int round = 1; round < LANES; round *= 2) {
            for (int i = 0; i < LANES / 2; i++) {
                next[i] = SHUFFLE(held[2 * i], held[2 * i + 1], EVEN_LANES);
                next[i + LANES / 2] = SHUFFLE(held[2 * i], held[2 * i + 1], ODD_LANES);
            }
            for (int i = 0; i < LANES; i++) held[i] = next[i];
        }
        for (int i = 0; i < LANES; i++) store(to[across * LANES + i].lanes, down, held[i]);
    }
}

/* The ways to capture a stack of one of the strip's formations. */
typedef struct {
    struct {
        uint32_t after;  /* the formation */
        uint32_t square; /* as a bit */
        uint32_t lane;
    } list[STRIP * YUT_MAX_PIECES];
    int count;
    uint32_t common; /* a mover with one of these bits in `occupied` is live in no lane */
} captures;

static void list_captures(const yut_values *values, uint32_t first, captures *all) {
    all->count = 0;
    all->common = UINT32_MAX;
    for (uint32_t lane = 0; lane < STRIP && first + lane < values->formations.count; lane++) {
        all->common &= values->formations.occupied[first + lane];
        for (uint32_t left = values->formations.occupied[first + lane]; left; left &= left - 1) {
            all->list[all->count].after =
                yut_formation_captured(&values->formations, first + lane, __builtin_ctz(left));
            all->list[all->count].square = left & -left;
            all->list[all->count++].lane = lane;
        }
    }
    all->common |= NEVER_LIVE;
}

static inline uint32_t squares_of_any(const yut_values *values, uint32_t movers) {
    uint32_t squares = 0;
    for (uint32_t i = 0; movers < values->span && i < STRIP; i++)
        squares |= values->occupied[movers + i];
    return squares;
}

static inline uint32_t squares_of_all(const yut_values *values, uint32_t movers) {
    uint32_t squares = UINT32_MAX;
    for (uint32_t i = 0; movers < values->span && i < STRIP; i++)
        squares &= values->occupied[movers + i];
    return squares;
}

/* For sixteen movers: where one shares a square with a lane's formation, it has just captured
 * there. */
static inline void value_captures(const yut_values *values, const captures *all, uint32_t movers,
                                  yut_line *by_mover) {
    yut_line by_lane[STRIP];
    const uint32_t *occupied = values->occupied + movers;
    uint32_t anywhere = squares_of_any(values, movers);
    uint32_t soon = squares_of_any(values, movers + STREAM_AHEAD);
    for (int lane = 0; lane < STRIP; lane++)
        for (int v = 0; v < VECTORS_A_LINE; v++) store(by_lane[lane].lanes, v, (floats){0});
    for (int i = 0; i < all->count; i++) {
        if (all->list[i].square & soon)
            __builtin_prefetch(yut_line_of(values, all->list[i].after, movers + STREAM_AHEAD), 0,
                               2);
        if (!(all->list[i].square & anywhere)) continue;
        float *line = by_lane[all->list[i].lane].lanes;
        for (int v = 0; v < VECTORS_A_LINE; v++)
            store(line, v,
                  where_on(occupied, v, all->list[i].square,
                           load(yut_line_of(values, all->list[i].after, movers), v),
                           load(line, v)));
    }
    transpose(by_mover, by_lane);
}

/* What is the same for every mover of a strip. */
typedef struct {
    const yut_values *values;
    uint32_t first;
    yut_strip_lines lines;
    const yut_line *lines_after[CONTEST_KINDS];
    float chances[CONTEST_KINDS];
} strip;

/* The mean, over the throws, of the best move's value. */
INLINE floats best_on_average(const strip *work, yut_after_each_throw *after, int count, int part) {
    floats sum = {0};
    for (int kind = 0; kind < CONTEST_KINDS; kind++) {
        const yut_line *lines = work->lines_after[kind];
        floats best = load(lines[after[0][kind]].lanes, part);
        for (int i = 1; i < count; i++)
            best = larger(best, load(lines[after[i][kind]].lanes, part));
        sum += best * work->chances[kind];
    }
    return sum;
}

INLINE void value_mover(const strip *work, uint32_t mover, int count, const yut_line *captured) {
    const yut_values *values = work->values;
    const uint32_t *others = values->occupied + work->first;
    const float *reply = yut_line_of(values, mover, work->first);
    yut_after_each_throw *after = yut_successors_of(&values->successors, mover);
    uint32_t squares = values->occupied[mover];
    for (int v = 0; v < VECTORS_A_LINE; v++) {
        floats capture = load(captured->lanes, v);
        floats value = best_on_average(work, after, count, v);
        store(work->lines.staying[mover].lanes, v, where_on(others, v, squares, capture, value));
        store(work->lines.passing[mover].lanes, v,
              where_on(others, v, squares, capture, -load(reply, v)));
    }
}

/* Each count gets code of its own, with its loops unrolled. */
INLINE void value_unrolled(const strip *work, uint32_t mover, const yut_line *captured) {
    int count = yut_successor_count(&work->values->successors, mover);
    if (count == 3)
        value_mover(work, mover, 3, captured);
    else if (count == 4)
        value_mover(work, mover, 4, captured);
    else if (count == 5)
        value_mover(work, mover, 5, captured);
    else if (count == MOST_SUCCESSORS)
        value_mover(work, mover, MOST_SUCCESSORS, captured);
    else
        value_mover(work, mover, SUCCESSORS_IF_EMPTY, captured);
}

static void compute(const yut_values *values, const yut_strips *strips, uint32_t first,
                    yut_strip_lines lines) {
    strip work = {values, first, lines};
    uint32_t count = values->formations.count;
    captures all;
    yut_line captured[STRIP];
    list_captures(values, first, &all);
    for (int kind = 0; kind < CONTEST_KINDS; kind++) {
        work.lines_after[kind] = yut_keeps_turn(values->formations.rules, (yut_throw)kind, false)
                                     ? lines.staying
                                     : lines.passing;
        work.chances[kind] = strips->chances[kind];
    }
    for (int lane = 0; lane < STRIP; lane++)
        lines.staying[0].lanes[lane] = lines.passing[0].lanes[lane] = 0.5F;
    value_captures(values, &all, 0, captured);
    for (uint32_t mover = 1; mover < count; mover++) {
        uint32_t ahead = mover + PREFETCH_AHEAD;
        if (ahead < count && !(values->occupied[ahead] & all.common))
            __builtin_prefetch(yut_line_of(values, ahead, first), 0, 2);
        if (mover % STRIP == 0) value_captures(values, &all, mover, captured);
        if (values->occupied[mover] & all.common)
            lines.staying[mover] = lines.passing[mover] = captured[mover % STRIP];
        else
            value_unrolled(&work, mover, &captured[mover % STRIP]);
    }
}

/* A corrected value stays a chance, and a correction fits its sixteen bits. */
static inline floats correct(floats value, int16_t *correction, yut_sweep_mode mode) {
    floats stored = widen(correction) * FIXED_UNIT;
    floats result = clamped(mode == SET_CORRECTION ? stored - value : stored + value);
    if (mode == SET_CORRECTION) narrow(correction, result * (2 * WIN));
    return result;
}

static float compare(yut_values *values, uint32_t first, const yut_line *fresh,
                     yut_sweep_mode mode) {
    floats most = {0};
    for (uint32_t movers = 0; movers < values->span; movers += STRIP) {
        yut_line by_lane[STRIP];
        uint32_t shared = squares_of_all(values, movers);
        uint32_t soon = squares_of_all(values, movers + STREAM_AHEAD);
        transpose(by_lane, fresh + movers);
        for (uint32_t lane = 0; lane < STRIP; lane++) {
            uint32_t squares = values->occupied[first + lane];
            float *old = yut_line_of(values, first + lane, movers);
            if (!(squares & soon)) __builtin_prefetch(old + STREAM_AHEAD * STRIP, 1, 2);
            if (!(squares & soon) && values->corrections)
                __builtin_prefetch(yut_corrections_of(values, old) + STREAM_AHEAD * STRIP, 0, 2);
            if (squares & (shared | NEVER_LIVE)) continue;
            for (int v = 0; v < VECTORS_A_LINE; v++) {
                floats value = load(by_lane[lane].lanes, v);
                if (values->corrections)
                    value = correct(value, yut_corrections_of(values, old) + v * LANES, mode);
                value = where_on(values->occupied + movers, v, squares | NEVER_LIVE, (floats){0},
                                 value);
                most = larger(most, magnitude(value - load(old, v)));
                if (mode == REPLACE) store(old, v, value);
            }
        }
    }
    float largest = 0;
    for (int i = 0; i < LANES; i++) largest = MAX(largest, most[i]);
    return largest;
}

const yut_strip_kernel KERNEL(yut_strip_code) = {compute, compare};
