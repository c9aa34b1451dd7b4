/* A sound bound that follows one team exactly and the other only by what its surviving pieces can
 * have spent. docs/board-check.md shows why no legal game breaks it. */
#ifndef YUT_CHECK_BOUNDS_RELAXATION_H
#define YUT_CHECK_BOUNDS_RELAXATION_H

#include "check/model/search.h"

/* Each node has a row for each team, when it waits and when it moves, with a cell for each of that
 * team's formations. */
struct yut_relaxation {
    /* Bits: whether the formation lies on a way from the start to the board. */
    uint64_t *kept;
    size_t row_words; /* a whole number of a tile's rows */
    /* One more than the most that the other team can have invested; 0 if there is no way here.
     * Later on that rules out next to nothing, so only the early plies have it. */
    uint8_t *allowance;
    uint32_t early_nodes;
    size_t plies_done; /* forwards, and then backwards */
    uint64_t effort;
};

enum { ROWS_A_NODE = 4 };

/* Formations taken along a link in the time that a search produces one state. */
enum { CELLS_A_STATE = 3 };

/* About what the whole bound costs if it keeps every formation. */
uint64_t yut_full_relaxation_effort(const yut_search *search);

/* Goes on building the bound until its own effort passes `effort`, and sets search->is_relaxed once
 * it is complete. Answers NO if it alone rules the question out. */
yut_answer yut_relax(yut_search *search, uint64_t effort);

static inline size_t yut_relaxation_row(uint32_t node, uint32_t team, bool to_move) {
    return ((size_t)node * 2 + team) * 2 + to_move;
}

/* The row that a link's outcome takes a team to. */
static inline size_t yut_row_after(yut_target target, uint32_t team, bool to_move) {
    return yut_relaxation_row(yut_target_node(target), team, to_move ^ yut_target_passes(target));
}

static inline uint64_t *yut_kept_row(const yut_relaxation *relaxation, size_t row) {
    return relaxation->kept + row * relaxation->row_words;
}

/* For a row of an early node. */
static inline uint8_t *yut_allowance_row(const yut_relaxation *relaxation, size_t row) {
    return relaxation->allowance + row * relaxation->row_words * 64;
}

/* Whether the other team may win, which it can only if the board has none of its pieces. */
static inline bool yut_other_may_win(const yut_search *search, uint32_t team) {
    return search->most_finished[!team] == search->tables->formations.pieces;
}

/* The formations that a row keeps, in rising order. */
uint32_t yut_count_kept(const yut_relaxation *relaxation, size_t row);
void yut_list_kept(const yut_relaxation *relaxation, size_t row, uint32_t *formations);

static inline bool yut_row_keeps(const yut_relaxation *relaxation, size_t row, uint32_t formation) {
    return relaxation->kept[row * relaxation->row_words + formation / 64] >> formation % 64 & 1;
}

/* These two are false only if no game to the board has the state. The second is the stricter. */
static inline bool yut_relaxation_keeps(const yut_search *search, yut_state state) {
    uint32_t node = yut_state_node(state), turn = yut_state_turn(state);
    return yut_row_keeps(search->relaxation, yut_relaxation_row(node, turn, true),
                         yut_state_mover(state)) &&
           yut_row_keeps(search->relaxation, yut_relaxation_row(node, !turn, false),
                         yut_state_other(state));
}

static inline bool yut_relaxation_allows(const yut_search *search, yut_state state) {
    uint32_t node = yut_state_node(state), turn = yut_state_turn(state);
    if (!yut_relaxation_keeps(search, state)) return false;
    if (node >= search->relaxation->early_nodes) return true;
    const yut_formation_facts *facts = search->tables->facts;
    const uint8_t *moving =
        yut_allowance_row(search->relaxation, yut_relaxation_row(node, turn, true));
    const uint8_t *waiting =
        yut_allowance_row(search->relaxation, yut_relaxation_row(node, !turn, false));
    uint32_t mover = yut_state_mover(state), other = yut_state_other(state);
    return facts[other].need < moving[mover] && facts[mover].need < waiting[other];
}

#endif
