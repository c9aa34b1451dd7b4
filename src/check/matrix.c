#include "check/matrix.h"

#include <string.h>

uint32_t yut_matrix_span(const yut_formations *formations) {
    return (formations->count + TILE - 1) / TILE;
}

uint64_t yut_matrix_bytes(const yut_formations *formations) {
    uint64_t span = yut_matrix_span(formations);
    return span * span * (sizeof(yut_tile) + sizeof(bool));
}

static size_t tile_count(const yut_matrix *matrix) {
    return (size_t)matrix->span * matrix->span;
}

bool yut_matrix_init(yut_matrix *matrix, yut_work *work, const yut_formations *formations) {
    matrix->span = yut_matrix_span(formations);
    matrix->tiles = yut_work_alloc(work, tile_count(matrix), sizeof *matrix->tiles);
    matrix->used = yut_work_alloc(work, tile_count(matrix), sizeof *matrix->used);
    return matrix->used != NULL;
}

void yut_matrix_free(yut_matrix *matrix, yut_work *work) {
    yut_work_free(work, matrix->tiles);
    yut_work_free(work, matrix->used);
    *matrix = (yut_matrix){0};
}

yut_tile *yut_matrix_use(yut_matrix *matrix, uint32_t row, uint32_t column) {
    size_t index = yut_tile_index(matrix, row, column);
    if (!matrix->used[index]) memset(&matrix->tiles[index], 0, sizeof(yut_tile));
    matrix->used[index] = true;
    return &matrix->tiles[index];
}

bool yut_bit_layer_init(yut_bit_layer *bits, yut_work *work, const yut_formations *formations) {
    yut_matrix_init(&bits->turns[0], work, formations);
    return yut_matrix_init(&bits->turns[1], work, formations);
}

void yut_bit_layer_free(yut_bit_layer *bits, yut_work *work) {
    for (int turn = 0; turn < 2; turn++) yut_matrix_free(&bits->turns[turn], work);
}

void yut_bit_layer_load(yut_bit_layer *bits, const yut_layer *layer) {
    for (int turn = 0; turn < 2; turn++)
        memset(bits->turns[turn].used, 0, tile_count(&bits->turns[turn]));
    for (const yut_state *state = layer->states; state < layer->states + layer->count; state++) {
        uint32_t row = yut_state_mover(*state), column = yut_state_other(*state);
        yut_tile *tile =
            yut_matrix_use(&bits->turns[yut_state_turn(*state)], row / TILE, column / TILE);
        tile->rows[row % TILE].words[column % TILE / 64] |= (uint64_t)1 << column % 64;
    }
}

void yut_bit_layer_copy(yut_bit_layer *to, const yut_bit_layer *from) {
    for (int turn = 0; turn < 2; turn++) {
        const yut_matrix *source = &from->turns[turn];
        memcpy(to->turns[turn].used, source->used, tile_count(source));
        for (size_t i = 0; i < tile_count(source); i++)
            if (source->used[i]) to->turns[turn].tiles[i] = source->tiles[i];
    }
}

/* A used tile may have lost its last bit to a capture, so the bytes decide. */
bool yut_bit_layer_is_empty(const yut_bit_layer *bits) {
    static const yut_bit_row NO_BITS;
    for (const yut_matrix *matrix = bits->turns; matrix < bits->turns + 2; matrix++)
        for (size_t i = 0; i < tile_count(matrix); i++)
            for (int row = 0; matrix->used[i] && row < TILE; row++)
                if (memcmp(&matrix->tiles[i].rows[row], &NO_BITS, sizeof NO_BITS) != 0)
                    return false;
    return true;
}

yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer) {
    for (const yut_state *state = layer->states; state < layer->states + layer->count; state++) {
        const yut_matrix *matrix = &bits->turns[yut_state_turn(*state)];
        uint32_t row = yut_state_mover(*state), column = yut_state_other(*state);
        size_t index = yut_tile_index(matrix, row / TILE, column / TILE);
        if (matrix->used[index] &&
            matrix->tiles[index].rows[row % TILE].words[column % TILE / 64] >> column % 64 & 1)
            return yut_state_position(*state);
    }
    return NO_STATE;
}

void yut_bit_layer_visit(const yut_bit_layer *bits,
                         void (*visit)(void *context, yut_state position), void *context) {
    for (uint32_t turn = 0; turn < 2; turn++) {
        const yut_matrix *matrix = &bits->turns[turn];
        for (uint32_t i = 0; i < tile_count(matrix); i++) {
            for (uint32_t word = 0; matrix->used[i] && word < TILE * TILE_WORDS; word++) {
                uint32_t row = i % matrix->span * TILE + word / TILE_WORDS;
                uint32_t column = i / matrix->span * TILE + word % TILE_WORDS * 64;
                uint64_t left = matrix->tiles[i].rows[word / TILE_WORDS].words[word % TILE_WORDS];
                for (; left; left &= left - 1)
                    visit(context,
                          yut_state_of(turn, row, column + (uint32_t)__builtin_ctzll(left)));
            }
        }
    }
}
