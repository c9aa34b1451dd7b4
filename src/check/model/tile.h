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

typedef struct {
    /* Fills a tile by ORing together rows of a column. False if the result is empty. */
    bool (*gather)(yut_tile *to, const yut_tile *column, yut_wires wires);
    /* `scratch` is overwritten. */
    void (*transpose)(yut_tile *to, yut_tile *scratch);
    /* Transposes each of the squares, one word wide, that lie side by side in WORD_BITS rows. */
    void (*transpose_bits)(yut_bit_row *rows);
    yut_scatter_fn *scatter_misses; /* the bits whose mover is on none of a wire's squares */
    yut_scatter_fn *scatter_hits;   /* those whose mover is on its first square */
    void (*add)(yut_tile *to, const yut_tile *from);
} yut_tile_kernel;

static inline uint32_t yut_tiles_for(uint32_t rows) {
    return (rows + TILE - 1) / TILE;
}

DECLARE_KERNEL(extern const yut_tile_kernel, yut_tiles);

#endif
