/* Counting a table's cells, and finding a position's. */
#include "odds/table/cells.h"

#include "base/memory.h"

bool yut_has_too_many_formations(const yut_rules *rules, int pieces) {
    return pieces == YUT_MAX_PIECES && yut_ranking_of(rules).count > BARE_PLACES;
}

static yut_cell_index index_without_rows(const yut_rules *rules, int pieces) {
    yut_cell_index index = {yut_ranking_of(rules), pieces};
    for (int rank = 0; rank < index.ranking.count; rank++) {
        int square = yut_square_of[index.ranking.place_at[rank]];
        if (square < YUT_SQUARES) index.blocked_by[square] |= (uint64_t)1 << rank;
    }
    for (int place = BARE_PLACES; place < ALL_PLACES; place++)
        index.blocked_by[place] = index.blocked_by[yut_square_of[place]];
    return index;
}

/* The ranks of the places on which no mover can stand. */
static uint64_t blocked_ranks(const yut_cell_index *index, yut_side other) {
    uint64_t ranks = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++) ranks |= index->blocked_by[other.at[i]];
    return ranks;
}

/* Returns the number of cells. Notes where each row starts, if the index has room for that. */
static uint32_t count_rows(yut_cell_index *index) {
    const yut_ranking *ranking = &index->ranking;
    uint32_t formations = yut_arrangements(ranking->count, index->pieces), cells = 0;
    yut_side other = yut_side_of(NULL, 0);
    for (uint32_t formation = 1; formation < formations; formation++) {
        other = yut_next_side(ranking, other, index->pieces);
        if (index->row_starts) index->row_starts[formation] = cells;
        int open_places = ranking->count - __builtin_popcountll(blocked_ranks(index, other));
        cells += yut_arrangements(open_places, index->pieces) - 1;
    }
    return cells;
}

uint64_t yut_cell_count(const yut_rules *rules, int pieces) {
    yut_cell_index index = index_without_rows(rules, pieces);
    return count_rows(&index);
}

void yut_cell_index_init(yut_cell_index *index, yut_work *work, const yut_rules *rules,
                         int pieces) {
    *index = index_without_rows(rules, pieces);
    index->row_starts = yut_work_alloc(work, yut_arrangements(index->ranking.count, pieces),
                                       sizeof *index->row_starts);
    count_rows(index);
}

void yut_cell_index_free(yut_cell_index *index, yut_work *work) {
    yut_work_free(work, index->row_starts);
}

/* Within a row, the mover is numbered as if the blocked places did not exist. */
uint32_t yut_cell_of(const yut_cell_index *index, yut_side mover, yut_side other) {
    uint64_t blocked = blocked_ranks(index, other);
    uint32_t ranks[YUT_MAX_PIECES];
    for (int i = 0; i < YUT_MAX_PIECES; i++) {
        uint32_t rank = index->ranking.rank_of[mover.at[i]];
        uint64_t blocked_below = blocked & (((uint64_t)1 << rank) - 1);
        ranks[i] = rank - (uint32_t)__builtin_popcountll(blocked_below);
    }
    uint32_t row = index->row_starts[yut_formation_of(&index->ranking, other, index->pieces)];
    return row + yut_rank_arrangement(ranks, index->pieces) - 1;
}
