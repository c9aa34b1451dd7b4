/* One bit for each state of a ply, stored in tiles so that empty ones cost little. */
#ifndef YUT_CHECK_MATRIX_H
#define YUT_CHECK_MATRIX_H

#include "check/arrivals.h"
#include "check/layer.h"

/* Each node and turn has a matrix, whose rows are the mover's formations and whose columns are the
 * other team's. A matrix is an array of columns of tiles, with NULL for an empty one. */
typedef struct yut_column {
    struct yut_column *next_spare;
    bool used[MOST_TILES]; /* a tile that is not used counts as empty, whatever its bytes */
    yut_tile tiles[];
} yut_column;

/* Keeps columns for reuse, since fresh memory costs more than a pass over it. */
typedef struct {
    yut_work *work;
    uint32_t span; /* of a matrix, in tiles */
    yut_column *spare;
} yut_column_pool;

/* A set of states. One with only its pool set is empty. */
typedef struct {
    yut_column_pool *pool;
    size_t ply;
    uint32_t first_node, node_count;
    yut_column **columns;
} yut_bit_layer;

uint32_t yut_matrix_span(const yut_formations *formations);
uint64_t yut_matrix_bytes(const yut_formations *formations);

/* Frees the columns that no layer holds. */
void yut_pool_drain(yut_column_pool *pool);

/* Gives a matrix the column if it has none. False if the work failed. */
bool yut_matrix_reserve(yut_column **matrix, yut_column_pool *pool, uint32_t column);
void yut_matrix_clear(yut_column **matrix, yut_column_pool *pool);

/* A tile to OR bits into. */
yut_tile *yut_column_use(yut_column *column, uint32_t row);

static inline yut_column **yut_matrix_at(const yut_bit_layer *bits, uint32_t node, uint32_t turn) {
    return bits->columns + ((size_t)(node - bits->first_node) * 2 + turn) * bits->pool->span;
}

/* These three replace what the layer holds, and are false if the work failed. */
bool yut_bit_layer_begin(yut_bit_layer *bits, const yut_timeline *timeline, size_t ply);
bool yut_bit_layer_load(yut_bit_layer *bits, const yut_timeline *timeline, size_t ply,
                        const yut_layer *layer);
bool yut_bit_layer_copy(yut_bit_layer *to, const yut_timeline *timeline, const yut_bit_layer *from);

void yut_bit_layer_clear(yut_bit_layer *bits);
bool yut_bit_layer_is_empty(const yut_bit_layer *bits);
uint64_t yut_bit_layer_bytes(const yut_bit_layer *bits);

/* The layer's first state that the bits hold too, or NO_STATE. */
yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer);

/* Calls `visit` with each state. */
void yut_bit_layer_visit(const yut_bit_layer *bits, void (*visit)(void *context, yut_state state),
                         void *context);

#endif
