/* The bytes of a table, as docs/table-format.md describes them. Every later release must read them.
 */
#ifndef YUT_ODDS_TABLE_FORMAT_H
#define YUT_ODDS_TABLE_FORMAT_H

#include "odds/table/cells.h"

#include <yut/solve.h>

enum { HEADER_BYTES = YUT_TABLE_HEADER_SIZE, BLOCK_BYTES = 4096, BLOCK_DATA = BLOCK_BYTES - 8 };

static inline bool yut_is_game(int pieces, double flat) {
    return pieces >= 1 && pieces <= YUT_MAX_PIECES && flat > 0 && flat < 1;
}

typedef struct {
    const yut_rules *rules;
    int pieces;
    double flat;
    bool solved; /* or else a checkpoint */
    uint32_t sweeps;
    float last_change;
    uint64_t cells, checksum; /* set by encoding or decoding */
} yut_header;

void yut_header_encode(yut_header *header, uint8_t bytes[HEADER_BYTES]);

/* Errors: YUT_ERROR_TABLE, YUT_ERROR_VERSION. */
yut_status yut_header_decode(const uint8_t *bytes, size_t size, yut_header *header);

/* The header must have been encoded or decoded. */
uint64_t yut_block_count(const yut_header *header);
uint64_t yut_stored_size(const yut_header *header);

/* Small tables can afford more digits. */
static inline size_t yut_cell_bytes(int pieces) {
    return pieces <= 2 ? 4 : 2;
}

static inline double yut_cell_scale(int pieces) {
    return yut_cell_bytes(pieces) == 4 ? UINT32_MAX : UINT16_MAX;
}

static inline uint64_t yut_get_number(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

static inline void yut_put_number(uint8_t *bytes, size_t size, uint64_t value) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

/* The checksum covers the header and the block's index too, so a block is good only in its place.
 */
void yut_block_seal(const yut_header *header, uint64_t index, uint8_t *block);
bool yut_block_is_sound(const yut_header *header, uint64_t index, const uint8_t *block);

#endif
