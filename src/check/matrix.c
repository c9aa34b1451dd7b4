#include "check/matrix.h"

#include <string.h>

static size_t column_bytes(uint32_t span) {
    return sizeof(yut_column) + span * sizeof(yut_tile);
}

uint32_t yut_matrix_span(const yut_formations *formations) {
    return (formations->count + TILE - 1) / TILE;
}

uint64_t yut_matrix_bytes(const yut_formations *formations) {
    uint32_t span = yut_matrix_span(formations);
    return (uint64_t)span * column_bytes(span);
}

static yut_column *take_spare(yut_column_pool *pool) {
    yut_column *column = pool->spare;
    pool->spare = column->next_spare;
    return column;
}

void yut_pool_drain(yut_column_pool *pool) {
    while (pool->spare) yut_work_free(pool->work, take_spare(pool));
}

bool yut_matrix_reserve(yut_column **matrix, yut_column_pool *pool, uint32_t column) {
    if (!matrix[column])
        matrix[column] = pool->spare ? take_spare(pool)
                                     : yut_work_alloc(pool->work, 1, column_bytes(pool->span));
    return matrix[column] != NULL;
}

void yut_matrix_clear(yut_column **matrix, yut_column_pool *pool) {
    for (yut_column **column = matrix; column < matrix + pool->span; column++) {
        if (!*column) continue;
        memset((*column)->used, 0, sizeof(*column)->used);
        (*column)->next_spare = pool->spare;
        pool->spare = *column;
        *column = NULL;
    }
}

yut_tile *yut_column_use(yut_column *column, uint32_t row) {
    if (!column->used[row]) memset(&column->tiles[row], 0, sizeof(yut_tile));
    column->used[row] = true;
    return &column->tiles[row];
}

static size_t column_count(const yut_bit_layer *bits) {
    return (size_t)bits->node_count * 2 * bits->pool->span;
}

void yut_bit_layer_clear(yut_bit_layer *bits) {
    for (size_t first = 0; first < column_count(bits); first += bits->pool->span)
        yut_matrix_clear(bits->columns + first, bits->pool);
    yut_work_free(bits->pool->work, bits->columns);
    *bits = (yut_bit_layer){bits->pool};
}

bool yut_bit_layer_begin(yut_bit_layer *bits, const yut_timeline *timeline, size_t ply) {
    yut_bit_layer made = {bits->pool, ply, timeline->first_node[ply], yut_ply_width(timeline, ply)};
    yut_bit_layer_clear(bits);
    made.columns = yut_work_alloc(bits->pool->work, column_count(&made), sizeof(yut_column *));
    if (made.columns) *bits = made;
    return made.columns != NULL;
}

static yut_column **matrix_of(const yut_bit_layer *bits, yut_state state) {
    return yut_matrix_at(bits, yut_state_node(state), yut_state_turn(state));
}

bool yut_bit_layer_load(yut_bit_layer *bits, const yut_timeline *timeline, size_t ply,
                        const yut_layer *layer) {
    if (!yut_bit_layer_begin(bits, timeline, ply)) return false;
    for (size_t i = 0; i < layer->count; i++) {
        yut_state state = layer->entries[i].state;
        yut_column **matrix = matrix_of(bits, state);
        uint32_t row = yut_state_mover(state), column = yut_state_other(state);
        if (!yut_matrix_reserve(matrix, bits->pool, column / TILE)) return false;
        yut_tile *tile = yut_column_use(matrix[column / TILE], row / TILE);
        tile->rows[row % TILE].words[column % TILE / 64] |= (uint64_t)1 << column % 64;
    }
    return true;
}

bool yut_bit_layer_copy(yut_bit_layer *to, const yut_timeline *timeline,
                        const yut_bit_layer *from) {
    if (!yut_bit_layer_begin(to, timeline, from->ply)) return false;
    for (uint32_t i = 0; i < column_count(from); i++) {
        const yut_column *source = from->columns[i];
        if (!source) continue;
        if (!yut_matrix_reserve(to->columns, to->pool, i)) return false;
        memcpy(to->columns[i]->used, source->used, sizeof source->used);
        for (uint32_t row = 0; row < from->pool->span; row++)
            if (source->used[row]) to->columns[i]->tiles[row] = source->tiles[row];
    }
    return true;
}

/* A used tile may have lost its last bit to a capture, so the bytes decide. */
bool yut_bit_layer_is_empty(const yut_bit_layer *bits) {
    static const yut_tile EMPTY;
    for (size_t i = 0; i < column_count(bits); i++) {
        const yut_column *column = bits->columns[i];
        for (uint32_t row = 0; column && row < bits->pool->span; row++)
            if (column->used[row] && memcmp(&column->tiles[row], &EMPTY, sizeof EMPTY) != 0)
                return false;
    }
    return true;
}

uint64_t yut_bit_layer_bytes(const yut_bit_layer *bits) {
    uint64_t held = 0;
    for (size_t i = 0; i < column_count(bits); i++) held += bits->columns[i] != NULL;
    return held * column_bytes(bits->pool->span) + column_count(bits) * sizeof(yut_column *);
}

yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer) {
    for (size_t i = 0; i < layer->count; i++) {
        yut_state state = layer->entries[i].state;
        uint32_t mover = yut_state_mover(state), other = yut_state_other(state);
        const yut_column *column = matrix_of(bits, state)[other / TILE];
        if (!column || !column->used[mover / TILE]) continue;
        const yut_bit_row *row = &column->tiles[mover / TILE].rows[mover % TILE];
        if (row->words[other % TILE / 64] >> other % 64 & 1) return state;
    }
    return NO_STATE;
}

void yut_bit_layer_visit(const yut_bit_layer *bits, void (*visit)(void *context, yut_state state),
                         void *context) {
    uint32_t span = bits->pool->span;
    for (uint32_t i = 0; i < column_count(bits); i++) {
        const yut_column *column = bits->columns[i];
        uint32_t node = bits->first_node + i / span / 2, turn = i / span % 2;
        for (uint32_t mover = 0; column && mover < span * TILE; mover++) {
            const yut_bit_row *row = &column->tiles[mover / TILE].rows[mover % TILE];
            for (uint32_t word = 0; column->used[mover / TILE] && word < TILE_WORDS; word++) {
                yut_state first = yut_state_of(node, turn, mover, i % span * TILE + word * 64);
                for (uint64_t left = row->words[word]; left; left &= left - 1)
                    visit(context, first + (yut_state)__builtin_ctzll(left));
            }
        }
    }
}
