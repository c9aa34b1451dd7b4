/* One bit for each pair of formations, stored in tiles so that empty ones cost nothing. */
#ifndef YUT_CHECK_MATRIX_H
#define YUT_CHECK_MATRIX_H

#include "check/layer.h"
#include "check/tile.h"

/* Rows are the mover and columns the other formation. Tiles lie column by column. */
typedef struct {
    uint32_t span; /* in tiles */
    yut_tile *tiles;
    bool *used; /* a tile that is not used counts as empty, whatever its bytes */
} yut_matrix;

/* A set of positions: a matrix for each turn. */
typedef struct {
    yut_matrix turns[2];
} yut_bit_layer;

static inline size_t yut_tile_index(const yut_matrix *matrix, uint32_t row, uint32_t column) {
    return (size_t)column * matrix->span + row;
}

uint32_t yut_matrix_span(const yut_formations *formations);
uint64_t yut_matrix_bytes(const yut_formations *formations);

/* Empty. False if the work failed; free it either way. */
bool yut_matrix_init(yut_matrix *matrix, yut_work *work, const yut_formations *formations);
void yut_matrix_free(yut_matrix *matrix, yut_work *work);

/* A tile to OR bits into. */
yut_tile *yut_matrix_use(yut_matrix *matrix, uint32_t row, uint32_t column);

bool yut_bit_layer_init(yut_bit_layer *bits, yut_work *work, const yut_formations *formations);
void yut_bit_layer_free(yut_bit_layer *bits, yut_work *work);
void yut_bit_layer_load(yut_bit_layer *bits, const yut_layer *layer);
void yut_bit_layer_copy(yut_bit_layer *to, const yut_bit_layer *from);
bool yut_bit_layer_is_empty(const yut_bit_layer *bits);

/* The layer's first position that the bits hold too, or NO_STATE. */
yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer);

/* Calls `visit` with each position. */
void yut_bit_layer_visit(const yut_bit_layer *bits,
                         void (*visit)(void *context, yut_state position), void *context);

#endif
