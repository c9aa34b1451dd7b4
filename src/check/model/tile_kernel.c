/* The inner loops over tiles, compiled once for each instruction set. */
#include "check/model/tile.h"

#include <string.h>

typedef uint64_t lanes __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { LANES = VECTOR_BYTES / 8, VECTORS_A_ROW = TILE_WORDS / LANES, PREFETCH_AHEAD = 24 };

static inline lanes *part(yut_bit_row *row, int index) {
    return (lanes *)(void *)row + index;
}

static inline lanes part_of(const yut_bit_row *row, int index) {
    return ((const lanes *)(const void *)row)[index];
}

static inline bool any_bit(lanes value) {
    uint64_t any = 0;
    for (int i = 0; i < LANES; i++) any |= value[i];
    return any;
}

/* One flat loop over the moves: a loop for each row would end at a mispredicted branch. */
static bool gather(yut_tile *to, const yut_tile *column, yut_wires wires) {
    const yut_bit_row *rows = (const void *)column;
    lanes any = {0};
    memset(to, 0, sizeof *to);
    for (const yut_wire *wire = wires.first; wire < wires.end; wire++) {
        if (wires.end - wire > PREFETCH_AHEAD)
            __builtin_prefetch(&rows[wire[PREFETCH_AHEAD].in_column]);
        const yut_bit_row *source = &rows[wire->in_column];
        yut_bit_row *sum = &to->rows[wire->in_tile];
        for (int v = 0; v < VECTORS_A_ROW; v++) {
            lanes bits = part_of(source, v);
            *part(sum, v) |= bits;
            any |= bits;
        }
    }
    return any_bit(any);
}

/* Swaps the high `distance` bits of each block in `low` with the low ones in `high`. */
static inline void swap_blocks(lanes *low, lanes *high, int distance) {
    uint64_t mask = UINT64_MAX / (((uint64_t)1 << distance) + 1);
    lanes differing = (*low >> distance ^ *high) & mask;
    *low ^= differing << distance;
    *high ^= differing;
}

/* Three of the six rounds that transpose 64 by 64 bits, on eight rows held in registers. */
static inline void swap_eight(yut_bit_row *rows, int stride, int v) {
    lanes held[8];
    for (int i = 0; i < 8; i++) held[i] = *part(&rows[i * stride], v);
    for (int i = 0; i < 4; i++) swap_blocks(&held[i], &held[i + 4], 4 * stride);
    for (int i = 0; i < 4; i++) swap_blocks(&held[i + (i & 2)], &held[i + (i & 2) + 2], 2 * stride);
    for (int i = 0; i < 4; i++) swap_blocks(&held[2 * i], &held[2 * i + 1], stride);
    for (int i = 0; i < 8; i++) *part(&rows[i * stride], v) = held[i];
}

#if VECTOR_BYTES == 64
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15
#elif VECTOR_BYTES == 32
#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#else
#define EVEN_LANES 0, 2
#define ODD_LANES 1, 3
#endif

/* A square of words, whose rows lie WORD_BITS apart in a tile. */
typedef struct {
    lanes rows[LANES];
} word_square;

/* Transposes by repeated unzipping. */
static inline word_square load_transposed(const yut_bit_row *first, int down, int across) {
    word_square held, next;
    for (int i = 0; i < LANES; i++)
        held.rows[i] = part_of(&first[(down * LANES + i) * WORD_BITS], across);
    for (int round = 1; round < LANES; round *= 2) {
        for (int i = 0; i < LANES / 2; i++) {
            next.rows[i] = SHUFFLE(held.rows[2 * i], held.rows[2 * i + 1], EVEN_LANES);
            next.rows[i + LANES / 2] = SHUFFLE(held.rows[2 * i], held.rows[2 * i + 1], ODD_LANES);
        }
        for (int i = 0; i < LANES; i++) held.rows[i] = next.rows[i];
    }
    return held;
}

static inline void store_square(yut_bit_row *first, int down, int across, const word_square *held) {
    for (int i = 0; i < LANES; i++)
        *part(&first[(down * LANES + i) * WORD_BITS], across) = held->rows[i];
}

static inline void transpose_words(yut_bit_row *first) {
    for (int down = 0; down < VECTORS_A_ROW; down++) {
        for (int across = 0; across <= down; across++) {
            word_square below = load_transposed(first, down, across);
            if (across < down) {
                word_square above = load_transposed(first, across, down);
                store_square(first, down, across, &above);
            }
            store_square(first, across, down, &below);
        }
    }
}

static inline void transpose_bits(yut_bit_row *block) {
    for (int v = 0; v < VECTORS_A_ROW; v++) {
        for (int i = 0; i < 8; i++) swap_eight(block + i, 8, v);
        for (int i = 0; i < 8; i++) swap_eight(block + 8 * i, 1, v);
    }
}

static void transpose(yut_tile *tile) {
    for (int row = 0; row < TILE; row += WORD_BITS) transpose_bits(&tile->rows[row]);
    for (int row = 0; row < WORD_BITS; row++) transpose_words(&tile->rows[row]);
}

/* A piece that is off the board meets an empty row of movers, which is cheaper than a branch. */
static inline void scatter(yut_tile *column, const yut_tile *from, yut_wires wires,
                           const yut_bit_row *movers_on, bool hits) {
    yut_bit_row *rows = (void *)column;
    for (const yut_wire *next = wires.first; next < wires.end; next++) {
        yut_wire wire = *next;
        for (int v = 0; v < VECTORS_A_ROW; v++) {
            lanes met = part_of(&movers_on[wire.squares[0]], v);
            for (int i = 1; !hits && i < YUT_MAX_PIECES; i++)
                met |= part_of(&movers_on[wire.squares[i]], v);
            *part(&rows[wire.in_column], v) |=
                part_of(&from->rows[wire.in_tile], v) & (hits ? met : ~met);
        }
    }
}

static void scatter_misses(yut_tile *column, const yut_tile *from, yut_wires wires,
                           const yut_bit_row *movers_on) {
    scatter(column, from, wires, movers_on, false);
}

static void scatter_hits(yut_tile *column, const yut_tile *from, yut_wires wires,
                         const yut_bit_row *movers_on) {
    scatter(column, from, wires, movers_on, true);
}

static void add(yut_tile *to, const yut_tile *from) {
    for (int row = 0; row < TILE; row++)
        for (int v = 0; v < VECTORS_A_ROW; v++)
            *part(&to->rows[row], v) |= part_of(&from->rows[row], v);
}

static void land(yut_tile *tile, const yut_bit_row *hit, const yut_small_wiring *wiring) {
    uint32_t count = wiring->count;
    for (uint32_t row = 0; row < count; row++) {
        yut_target_row target = wiring->targets[row];
        for (int v = 0; v < VECTORS_A_ROW; v++) {
            lanes bits = part_of(&tile->rows[row], v);
            for (int i = 0; i < SMALL_PIECES; i++) {
                lanes met = part_of(&wiring->on_square[target.squares[i]], v);
                bits = (bits & ~met) | (part_of(&hit[target.sent_back[i]], v) & met);
            }
            *part(&tile->rows[row], v) = bits;
        }
    }
}

static inline bool pull_rows(yut_tile *to, const yut_tile *from,
                             const uint16_t (*after)[MOST_PULLS], int pulls) {
    lanes any = {0};
    for (int row = TILE - 1; row >= 0; row--) {
        for (int v = 0; v < VECTORS_A_ROW; v++) {
            lanes bits = {0};
            for (int i = 0; i < pulls; i++) bits |= part_of(&from->rows[after[row][i]], v);
            *part(&to->rows[row], v) = bits;
            any |= bits;
        }
    }
    return any_bit(any);
}

/* A constant count of pulls lets the compiler unroll them. */
static bool pull(yut_tile *to, const yut_tile *from, const yut_small_wiring *wiring,
                 yut_throw kind) {
    return wiring->pulls <= SMALL_PIECES ? pull_rows(to, from, wiring->after[kind], SMALL_PIECES)
                                         : pull_rows(to, from, wiring->after[kind], MOST_PULLS);
}

const yut_tile_kernel KERNEL(yut_tiles) = {gather,       transpose, transpose_bits, scatter_misses,
                                           scatter_hits, add,       land,           pull};
