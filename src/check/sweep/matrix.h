/* One bit for each state of a ply that the relaxation keeps. The search must be relaxed. */
#ifndef YUT_CHECK_SWEEP_MATRIX_H
#define YUT_CHECK_SWEEP_MATRIX_H

#include "check/model/search.h"
#include "check/model/tile.h"

/* The formations along one edge of a matrix, in rising order. */
typedef struct {
    uint32_t *formations;
    uint32_t count;
} yut_edge;

/* For one node and turn: a row for each formation of the mover, and a column for each of the other
 * team's. The tiles go a column at a time, and are NULL until the matrix is opened. */
typedef struct {
    yut_tile *tiles;
    yut_edge movers, others;
} yut_matrix;

/* A set of states. One with only its search set is empty. */
typedef struct {
    const yut_search *search;
    size_t ply;
    uint32_t first_node, matrix_count;
    yut_matrix *matrices;
} yut_bit_layer;

static inline yut_tile *yut_matrix_column(const yut_matrix *matrix, uint32_t column) {
    return matrix->tiles + (size_t)column * yut_tiles_for(matrix->movers.count);
}

static inline yut_matrix *yut_matrix_at(const yut_bit_layer *bits, uint32_t node, uint32_t turn) {
    return &bits->matrices[(node - bits->first_node) * 2 + turn];
}

/* Marks, for each square, which of the formations in one tile of an edge stand on it. */
void yut_mark_squares(const yut_formations *formations, yut_edge edge, uint32_t tile,
                      yut_bit_row on_square[BARE_PLACES]);

/* How many tiles a node's two matrices have. */
uint64_t yut_node_tiles(const yut_search *search, uint32_t node);

/* NULL if the relaxation keeps no state there, or the work failed. */
yut_matrix *yut_matrix_open(const yut_bit_layer *bits, uint32_t node, uint32_t turn);
void yut_matrix_clear(yut_matrix *matrix, yut_work *work);

/* These four replace what the layer holds, and are false if the work failed. The first leaves it
 * empty, and the second gives it every state that the relaxation keeps. */
bool yut_bit_layer_begin(yut_bit_layer *bits, size_t ply);
bool yut_bit_layer_fill(yut_bit_layer *bits, size_t ply);
bool yut_bit_layer_load(yut_bit_layer *bits, size_t ply, const yut_layer *layer);
bool yut_bit_layer_copy(yut_bit_layer *to, const yut_bit_layer *from);

void yut_bit_layer_clear(yut_bit_layer *bits);
bool yut_bit_layer_is_empty(const yut_bit_layer *bits);

/* The layer's first state that the bits hold too, or NO_STATE. */
yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer);

/* Calls `visit` with each state. */
void yut_bit_layer_visit(const yut_bit_layer *bits, void (*visit)(void *context, yut_state state),
                         void *context);

#endif
