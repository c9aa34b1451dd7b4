/* Square tiles of bits, and the work on one tile that the sweep and the relaxation need. */
#ifndef YUT_CHECK_MODEL_TILE_H
#define YUT_CHECK_MODEL_TILE_H

#include "base/vectors.h"
#include "rules/formations.h"

/* A row of a tile is one cache line. */
enum {
    TILE = 512,
    WORD_BITS = 64,
    TILE_WORDS = TILE / WORD_BITS,
    MOST_TILES = (1 << FORMATION_BITS) / TILE /* along one edge of a matrix */
};

typedef struct {
    _Alignas(64) uint64_t words[TILE_WORDS];
} yut_bit_row;

typedef struct {
    yut_bit_row rows[TILE];
} yut_tile;

/* Joins a row of a tile to a row of a whole column of tiles. */
typedef struct {
    unsigned in_tile : 32 - FORMATION_BITS, in_column : FORMATION_BITS;
    uint8_t squares[YUT_MAX_PIECES]; /* for scattering; bare places, so waiting and finished too */
} yut_wire;

typedef struct {
    const yut_wire *first, *end;
} yut_wires;

/* ORs a tile's rows into a column's. `movers_on` has, by square, the bits whose mover stands there.
 */
typedef void yut_scatter_fn(yut_tile *column, const yut_tile *from, yut_wires wires,
                            const yut_bit_row *movers_on);

/* A game of one or two pieces fits one tile, and its wiring then serves every case. The last row is
 * kept empty, for wires that lead nowhere. */
enum { SMALL_PIECES = 2, EMPTY_ROW = TILE - 1, MOST_PULLS = SMALL_PIECES * MAX_WAYS };
typedef struct {
    uint8_t squares[SMALL_PIECES];
    uint8_t sent_back[SMALL_PIECES]; /* after a capture there, counted from `first_victim` */
} yut_target_row;

typedef struct {
    uint32_t count;
    uint32_t
        first_victim; /* the formations with a waiting piece are among WORD_BITS from this one */
    int pulls;        /* the most moves that a formation has with one throw */
    uint16_t after[THROW_KINDS][TILE][MOST_PULLS];
    yut_target_row targets[TILE];
    yut_bit_row on_square[BARE_PLACES];
} yut_small_wiring;

typedef struct {
    /* Fills a tile by ORing together rows of a column. False if the result is empty. */
    bool (*gather)(yut_tile *to, const yut_tile *column, yut_wires wires);
    /* In place, so that the work stays within the first-level cache. */
    void (*transpose)(yut_tile *tile);
    /* Transposes each of the squares, one word wide, that lie side by side in WORD_BITS rows. */
    void (*transpose_bits)(yut_bit_row *rows);
    yut_scatter_fn *scatter_misses; /* the bits whose mover is on none of a wire's squares */
    yut_scatter_fn *scatter_hits;   /* those whose mover is on its first square */
    void (*add)(yut_tile *to, const yut_tile *from);
    /* The tile has a row for each of the others, and a bit for each mover that has just landed.
     * Where they share a square, the bit is replaced from the row of `hit` that the capture leads
     * to. */
    void (*land)(yut_tile *tile, const yut_bit_row *hit, const yut_small_wiring *wiring);
    /* Makes each row the OR of those that its moves lead to. Forward moves lead to earlier rows, so
     * for them `to` may be `from`. False if the result is empty. */
    bool (*pull)(yut_tile *to, const yut_tile *from, const yut_small_wiring *wiring,
                 yut_throw kind);
} yut_tile_kernel;

static inline uint32_t yut_tiles_for(uint32_t rows) {
    return (rows + TILE - 1) / TILE;
}

DECLARE_KERNEL(extern const yut_tile_kernel, yut_tiles);

#endif
