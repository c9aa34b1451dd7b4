/* Square tiles of bits, and the sweep's work on one tile. */
#ifndef YUT_CHECK_TILE_H
#define YUT_CHECK_TILE_H

#include "base/vectors.h"
#include "rules/formations.h"

/* A row of a tile is one cache line, and a block is as many rows as a word has bits. */
enum { TILE = 512, BLOCK = 64, TILE_WORDS = TILE / BLOCK };

typedef struct {
    _Alignas(64) uint64_t words[TILE_WORDS];
} yut_bit_row;

typedef struct {
    yut_bit_row rows[TILE];
} yut_tile;

typedef struct {
    uint16_t source; /* a formation */
    uint16_t row;    /* in the tile that it moves into */
} yut_arrival;

/* The moves into one tile's worth of formations. */
typedef struct {
    const yut_arrival *list;
    uint32_t count;
} yut_arrivals;

/* Where captures go, in a tile whose rows are the victims and whose columns are the movers. */
typedef struct {
    const yut_formations *formations;
    uint32_t first_victim, victims;
    const yut_bit_row *movers_on; /* by place */
    yut_bit_row *captured;        /* by the victim afterwards, less `captured_base` */
    uint32_t captured_base;
} yut_captures;

typedef struct {
    /* ORs together the rows of a column of tiles. False if the result is empty. */
    bool (*gather)(yut_tile *to, const yut_tile *const *column, const yut_arrivals *arrivals);
    /* `scratch` is overwritten. */
    void (*transpose)(yut_tile *to, yut_tile *scratch);
    /* Moves the bits where both formations share a square out of the tile, as captures. */
    void (*capture)(yut_tile *tile, const yut_captures *captures);
    /* ORs a block's transpose into one word of each row. `block` is overwritten. */
    void (*merge)(yut_tile *to, uint32_t word, yut_bit_row *block);
    /* ORs rows into others. */
    void (*add)(yut_bit_row *to, const yut_bit_row *from, uint32_t count);
} yut_tile_kernel;

DECLARE_KERNEL(extern const yut_tile_kernel, yut_tiles);

#endif
