#include "check/tile.h"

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

static inline const yut_bit_row *row_in(const yut_tile *const *column, uint32_t team) {
    return &column[team / TILE]->rows[team % TILE];
}

static bool gather(yut_tile *to, const yut_tile *const *column, const yut_arrivals *arrivals) {
    const uint32_t *first = arrivals->first, end = first[arrivals->rows];
    lanes any = {0};
    for (uint32_t row = 0; row < TILE; row++) {
        lanes sum[VECTORS_A_ROW] = {{0}};
        bool wanted = row < arrivals->rows && arrivals->allowed[row];
        for (uint32_t i = wanted ? first[row] : 0, stop = wanted ? first[row + 1] : 0; i < stop;
             i++) {
            if (i + PREFETCH_AHEAD < end)
                __builtin_prefetch(row_in(column, arrivals->moves[i + PREFETCH_AHEAD].team));
            const yut_bit_row *source = row_in(column, arrivals->moves[i].team);
            for (int v = 0; v < VECTORS_A_ROW; v++) sum[v] |= part_of(source, v);
        }
        for (int v = 0; v < VECTORS_A_ROW; v++) any |= *part(&to->rows[row], v) = sum[v];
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

/* Transposes a square of words, whose rows lie 64 rows apart, by repeated unzipping. */
static inline void transpose_words(yut_bit_row *to, int to_part, const yut_bit_row *from,
                                   int from_part) {
    lanes held[LANES], next[LANES];
    for (int i = 0; i < LANES; i++) held[i] = part_of(&from[i * 64], from_part);
    for (int round = 1; round < LANES; round *= 2) {
        for (int i = 0; i < LANES / 2; i++) {
            next[i] = SHUFFLE(held[2 * i], held[2 * i + 1], EVEN_LANES);
            next[i + LANES / 2] = SHUFFLE(held[2 * i], held[2 * i + 1], ODD_LANES);
        }
        for (int i = 0; i < LANES; i++) held[i] = next[i];
    }
    for (int i = 0; i < LANES; i++) *part(&to[i * 64], to_part) = held[i];
}

static void transpose(yut_tile *to, yut_tile *scratch) {
    for (yut_bit_row *block = scratch->rows; block < scratch->rows + TILE; block += 64) {
        for (int v = 0; v < VECTORS_A_ROW; v++) {
            for (int i = 0; i < 8; i++) swap_eight(block + i, 8, v);
            for (int i = 0; i < 8; i++) swap_eight(block + 8 * i, 1, v);
        }
    }
    for (int row = 0; row < 64; row++)
        for (int down = 0; down < VECTORS_A_ROW; down++)
            for (int across = 0; across < VECTORS_A_ROW; across++)
                transpose_words(&to->rows[across * LANES * 64 + row], down,
                                &scratch->rows[down * LANES * 64 + row], across);
}

static void capture(yut_tile *tile, const yut_captures *captures) {
    const yut_teams *teams = captures->teams;
    for (uint32_t row = 0; row < captures->victims; row++) {
        uint32_t victim = captures->first_victim + row;
        for (int i = 0; i < teams->pieces; i++) {
            int square = teams->sides[victim].at[i];
            if (square >= YUT_SQUARES) continue;
            yut_bit_row *captured =
                &captures->captured[teams->sent_back[victim][i] - captures->captured_base];
            for (int v = 0; v < VECTORS_A_ROW; v++) {
                lanes hit = *part(&tile->rows[row], v) & part_of(&captures->movers_on[square], v);
                *part(captured, v) |= hit;
                *part(&tile->rows[row], v) ^= hit;
            }
        }
    }
}

const yut_tile_kernel KERNEL(yut_tiles) = {gather, transpose, capture};
