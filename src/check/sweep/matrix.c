/* Allocates the bit matrices of a ply, and converts between their bits and lists of states. */
#include "check/sweep/matrix.h"

#include "base/memory.h"
#include "check/bounds/relaxation.h"

#include <string.h>

static size_t tile_count(const yut_matrix *matrix) {
    return (size_t)yut_tiles_for(matrix->movers.count) * yut_tiles_for(matrix->others.count);
}

static yut_matrix measure(const yut_search *search, uint32_t node, uint32_t turn) {
    const yut_relaxation *relaxation = search->relaxation;
    return (yut_matrix){
        .movers.count = yut_count_kept(relaxation, yut_relaxation_row(node, turn, true)),
        .others.count = yut_count_kept(relaxation, yut_relaxation_row(node, !turn, false))};
}

uint64_t yut_node_tiles(const yut_search *search, uint32_t node) {
    yut_matrix a = measure(search, node, YUT_TEAM_A), b = measure(search, node, YUT_TEAM_B);
    return (uint64_t)tile_count(&a) + tile_count(&b);
}

/* The edges follow the tiles in one block. */
yut_matrix *yut_matrix_open(const yut_bit_layer *bits, uint32_t node, uint32_t turn) {
    const yut_search *search = bits->search;
    yut_matrix *matrix = yut_matrix_at(bits, node, turn);
    if (matrix->tiles) return matrix;
    *matrix = measure(search, node, turn);
    size_t tiles = tile_count(matrix), listed = matrix->movers.count + matrix->others.count;
    if (!tiles) return NULL;
    matrix->tiles =
        yut_work_alloc(search->work, tiles * sizeof(yut_tile) + listed * sizeof(uint32_t), 1);
    if (!matrix->tiles) return NULL;
    matrix->movers.formations = (uint32_t *)(matrix->tiles + tiles);
    matrix->others.formations = matrix->movers.formations + matrix->movers.count;
    yut_list_kept(search->relaxation, yut_relaxation_row(node, turn, true),
                  matrix->movers.formations);
    yut_list_kept(search->relaxation, yut_relaxation_row(node, !turn, false),
                  matrix->others.formations);
    return matrix;
}

void yut_matrix_clear(yut_matrix *matrix, yut_work *work) {
    yut_work_free(work, matrix->tiles);
    *matrix = (yut_matrix){0};
}

void yut_bit_layer_clear(yut_bit_layer *bits) {
    yut_work *work = bits->search->work;
    for (uint32_t i = 0; i < bits->matrix_count; i++) yut_matrix_clear(&bits->matrices[i], work);
    yut_work_free(work, bits->matrices);
    *bits = (yut_bit_layer){bits->search};
}

bool yut_bit_layer_begin(yut_bit_layer *bits, size_t ply) {
    const yut_search *search = bits->search;
    yut_bit_layer made = {search, ply, search->timeline->first_node[ply],
                          2 * yut_ply_width(search->timeline, ply)};
    yut_bit_layer_clear(bits);
    made.matrices = yut_work_alloc(search->work, made.matrix_count, sizeof *made.matrices);
    if (made.matrices) *bits = made;
    return made.matrices != NULL;
}

void yut_mark_squares(const yut_formations *formations, yut_edge edge, uint32_t tile,
                      yut_bit_row on_square[BARE_PLACES]) {
    const uint32_t *listed = edge.formations + tile * TILE;
    uint32_t count = MIN(edge.count - tile * TILE, TILE);
    memset(on_square, 0, BARE_PLACES * sizeof *on_square);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t left = formations->occupied[listed[i]]; left; left &= left - 1)
            on_square[__builtin_ctz(left)].words[i / 64] |= (uint64_t)1 << i % 64;
}

/* Sets the bit of each pair of formations that share no square. */
static void fill_column(const yut_formations *formations, const yut_matrix *matrix,
                        uint32_t column) {
    yut_bit_row others_on[BARE_PLACES], everyone = {{0}};
    yut_tile *tiles = yut_matrix_column(matrix, column);
    yut_mark_squares(formations, matrix->others, column, others_on);
    for (uint32_t i = 0; i < MIN(matrix->others.count - column * TILE, TILE); i++)
        everyone.words[i / 64] |= (uint64_t)1 << i % 64;
    for (uint32_t row = 0; row < matrix->movers.count; row++) {
        yut_bit_row apart = everyone;
        for (uint32_t left = formations->occupied[matrix->movers.formations[row]]; left;
             left &= left - 1)
            for (int word = 0; word < TILE_WORDS; word++)
                apart.words[word] &= ~others_on[__builtin_ctz(left)].words[word];
        tiles[row / TILE].rows[row % TILE] = apart;
    }
}

bool yut_bit_layer_fill(yut_bit_layer *bits, size_t ply) {
    const yut_search *search = bits->search;
    if (!yut_bit_layer_begin(bits, ply)) return false;
    for (uint32_t i = 0; i < bits->matrix_count; i++) {
        const yut_matrix *matrix = yut_matrix_open(bits, bits->first_node + i / 2, i % 2);
        for (uint32_t column = 0; matrix && column < yut_tiles_for(matrix->others.count); column++)
            fill_column(&search->tables->formations, matrix, column);
    }
    return search->work->status == YUT_OK;
}

/* The edge must have the formation. */
static uint32_t index_on(yut_edge edge, uint32_t formation) {
    uint32_t low = 0;
    for (uint32_t left = edge.count; left > 1; left -= left / 2)
        low += edge.formations[low + left / 2] <= formation ? left / 2 : 0;
    return low;
}

/* The word that has a kept state's bit. */
static uint64_t *find_bit(const yut_matrix *matrix, yut_state state, uint64_t *bit) {
    uint32_t row = index_on(matrix->movers, yut_state_mover(state)),
             column = index_on(matrix->others, yut_state_other(state));
    yut_tile *tile = &yut_matrix_column(matrix, column / TILE)[row / TILE];
    *bit = (uint64_t)1 << column % 64;
    return &tile->rows[row % TILE].words[column % TILE / 64];
}

bool yut_bit_layer_load(yut_bit_layer *bits, size_t ply, const yut_layer *layer) {
    if (!yut_bit_layer_begin(bits, ply)) return false;
    for (size_t i = 0; i < layer->count; i++) {
        yut_state state = layer->entries[i].state;
        if (!yut_relaxation_keeps(bits->search, state)) continue;
        yut_matrix *matrix = yut_matrix_open(bits, yut_state_node(state), yut_state_turn(state));
        if (!matrix) return false;
        uint64_t bit, *word = find_bit(matrix, state, &bit);
        *word |= bit;
    }
    return true;
}

bool yut_bit_layer_copy(yut_bit_layer *to, const yut_bit_layer *from) {
    if (!yut_bit_layer_begin(to, from->ply)) return false;
    for (uint32_t i = 0; i < from->matrix_count; i++) {
        if (!from->matrices[i].tiles) continue;
        yut_matrix *copy = yut_matrix_open(to, from->first_node + i / 2, i % 2);
        if (!copy) return false;
        memcpy(copy->tiles, from->matrices[i].tiles, tile_count(copy) * sizeof(yut_tile));
    }
    return true;
}

bool yut_bit_layer_is_empty(const yut_bit_layer *bits) {
    static const yut_tile EMPTY;
    for (uint32_t i = 0; i < bits->matrix_count; i++) {
        const yut_matrix *matrix = &bits->matrices[i];
        for (size_t tile = 0; matrix->tiles && tile < tile_count(matrix); tile++)
            if (memcmp(&matrix->tiles[tile], &EMPTY, sizeof EMPTY) != 0) return false;
    }
    return true;
}

yut_state yut_bit_layer_meet(const yut_bit_layer *bits, const yut_layer *layer) {
    for (size_t i = 0; i < layer->count; i++) {
        yut_state state = layer->entries[i].state;
        const yut_matrix *matrix =
            yut_matrix_at(bits, yut_state_node(state), yut_state_turn(state));
        if (!matrix->tiles || !yut_relaxation_keeps(bits->search, state)) continue;
        uint64_t bit, *word = find_bit(matrix, state, &bit);
        if (*word & bit) return state;
    }
    return NO_STATE;
}

void yut_bit_layer_visit(const yut_bit_layer *bits, void (*visit)(void *context, yut_state state),
                         void *context) {
    for (uint32_t i = 0; i < bits->matrix_count; i++) {
        const yut_matrix *matrix = &bits->matrices[i];
        for (uint32_t first = 0; matrix->tiles && first < matrix->others.count; first += 64) {
            const yut_tile *column = yut_matrix_column(matrix, first / TILE);
            const uint32_t *others = matrix->others.formations + first;
            for (uint32_t row = 0; row < matrix->movers.count; row++) {
                uint64_t left = column[row / TILE].rows[row % TILE].words[first % TILE / 64];
                for (; left; left &= left - 1)
                    visit(context, yut_state_of(bits->first_node + i / 2, i % 2,
                                                matrix->movers.formations[row],
                                                others[__builtin_ctzll(left)]));
            }
        }
    }
}
