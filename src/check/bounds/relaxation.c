/* Builds the one-team tables by dynamic programming: forwards through the timeline to find what
 * each team can reach, then backwards to drop what cannot lead to the board. */
#include "check/bounds/relaxation.h"

#include "base/macros.h"
#include "base/memory.h"

#include <string.h>

enum { EARLY_PLIES = 64, MOST_EARLY_NODES = 256, ROWS_A_NODE = 4, UNBOUNDED = UINT8_MAX };

/* Taken along a link in the time that a search produces one state. */
enum { CELLS_A_STATE = 3 };

/* One row's way along one link. Forwards it raises the allowances that it reaches, and backwards it
 * looks for a cell that is kept. */
typedef struct {
    const yut_search *search;
    const yut_link *link;
    uint32_t team;
    bool to_move, forwards;
    uint8_t *allowance[OUTCOMES]; /* NULL for an outcome that the link lacks */
    const uint64_t *kept[OUTCOMES];
} crossing;

static uint64_t *kept_row(const yut_relaxation *relaxation, size_t row) {
    return relaxation->kept + row * relaxation->row_words;
}

static uint8_t *allowance_row(const yut_relaxation *relaxation, size_t row) {
    size_t early = relaxation->early_nodes * ROWS_A_NODE;
    if (row >= early) row = early + (row - early) % (relaxation->spare_nodes * ROWS_A_NODE);
    return relaxation->allowance + row * relaxation->row_words * 64;
}

static inline crossing cross(const yut_search *search, const yut_link *link, uint32_t team,
                             bool to_move, bool forwards) {
    crossing way = {search, link, team, to_move, forwards};
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        yut_target target = link->to[outcome];
        if (target == NO_TARGET) continue;
        size_t row =
            yut_relaxation_row(yut_target_node(target), team, to_move ^ yut_target_passes(target));
        way.allowance[outcome] = allowance_row(search->relaxation, row);
        way.kept[outcome] = kept_row(search->relaxation, row);
    }
    return way;
}

/* These four are true when a backward look has found what it wants. */
static inline bool reach(const crossing *way, yut_outcome outcome, uint32_t formation,
                         int allowance) {
    uint8_t *row = way->allowance[outcome];
    if (!row) return false;
    if (!way->forwards) return way->kept[outcome][formation / 64] >> formation % 64 & 1;
    row[formation] = (uint8_t)MAX(row[formation], allowance);
    return false;
}

static inline bool play_own_throw(const crossing *way, uint32_t formation, int allowance) {
    const yut_check_tables *tables = way->search->tables;
    const yut_formations *formations = &tables->formations;
    const yut_move_lists *lists = &formations->forward[way->link->thrown];
    for (uint32_t i = lists->first[formation], end = lists->first[formation + 1]; i < end; i++) {
        yut_formation_move move = lists->moves[i];
        if (!yut_may_play(way->search, way->link, way->team, move)) continue;
        yut_outcome outcome = move.formation == formations->done ? OUTCOME_WIN : OUTCOME_PLAIN;
        if (reach(way, outcome, move.formation, allowance)) return true;
        int square = yut_square_of[move.to];
        if (square >= YUT_SQUARES || yut_formation_occupies(formations, formation, square))
            continue;
        /* A full allowance has lost count, so nothing may be taken from it. */
        int lost = allowance == UNBOUNDED ? 0 : tables->square_need[square];
        if (reach(way, OUTCOME_CAPTURE, move.formation, allowance - lost)) return true;
    }
    return false;
}

static inline bool play_other_throw(const crossing *way, uint32_t formation, int allowance) {
    const yut_check_tables *tables = way->search->tables;
    const yut_formations *formations = &tables->formations;
    allowance = MIN(allowance + yut_worth(way->link->thrown), UNBOUNDED);
    if (reach(way, OUTCOME_PLAIN, formation, allowance)) return true;
    for (int i = 0; i < formations->pieces; i++) {
        int square = yut_square_of[formations->sides[formation].at[i]];
        if (square < YUT_SQUARES && tables->square_need[square] < allowance &&
            reach(way, OUTCOME_CAPTURE, formations->sent_back[formation][i], allowance))
            return true;
    }
    return way->search->most_finished[!way->team] == formations->pieces &&
           reach(way, OUTCOME_WIN, formation, allowance);
}

static inline bool cross_cell(const crossing *way, uint32_t formation, int allowance) {
    if (!way->link->moves) return reach(way, OUTCOME_PLAIN, formation, allowance);
    return way->to_move ? play_own_throw(way, formation, allowance)
                        : play_other_throw(way, formation, allowance);
}

/* Takes each formation of `from` along a link. Returns those for which a backward look succeeds. */
static inline uint64_t cross_word(const crossing *way, size_t word, uint64_t from,
                                  const uint8_t *allowances) {
    uint64_t found = 0;
    for (; from; from &= from - 1) {
        uint32_t formation = (uint32_t)word * 64 + (uint32_t)__builtin_ctzll(from);
        int allowance = way->forwards ? allowances[formation] : UNBOUNDED;
        if (cross_cell(way, formation, allowance)) found |= (uint64_t)1 << formation % 64;
    }
    return found;
}

static bool keeps_any(const yut_relaxation *relaxation, size_t row) {
    const uint64_t *kept = kept_row(relaxation, row);
    for (size_t word = 0; word < relaxation->row_words; word++)
        if (kept[word]) return true;
    return false;
}

/* It can be a team's turn only if both teams' rows allow that. If not, both forget it. */
static bool agree_on_turns(const yut_relaxation *relaxation, uint32_t node) {
    bool any = false;
    for (uint32_t turn = 0; turn < 2; turn++) {
        size_t rows[] = {yut_relaxation_row(node, turn, true),
                         yut_relaxation_row(node, !turn, false)};
        bool possible = keeps_any(relaxation, rows[0]) && keeps_any(relaxation, rows[1]);
        for (int i = 0; i < 2 && !possible; i++)
            memset(kept_row(relaxation, rows[i]), 0, relaxation->row_words * sizeof(uint64_t));
        any |= possible;
    }
    return any;
}

/* A bit for each of eight bytes that is not zero, with no branch. */
static inline uint64_t nonzero_bytes(const uint8_t *bytes) {
    const uint64_t LOW_SEVEN = 0x7f7f7f7f7f7f7f7fU, GATHER = 0x0002040810204081U;
    uint64_t word = 0;
    for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
    /* Adding 127 carries into a byte's top bit if any of its lower bits is set. */
    uint64_t top_bits = (((word & LOW_SEVEN) + LOW_SEVEN) | word) & ~LOW_SEVEN;
    /* The product shifts each top bit by its own amount, so that they line up in the last byte. */
    return top_bits * GATHER >> 56;
}

/* Keeps each formation that has an allowance. */
static void keep_reached(const yut_relaxation *relaxation, size_t row) {
    const uint8_t *allowance = allowance_row(relaxation, row);
    uint64_t *kept = kept_row(relaxation, row);
    for (size_t first = 0; first < relaxation->row_words * 64; first += 8)
        kept[first / 64] |= nonzero_bytes(allowance + first) << first % 64;
}

static void spread_row(const yut_search *search, uint32_t node, uint32_t team, bool to_move) {
    const yut_relaxation *relaxation = search->relaxation;
    const yut_link *links = yut_links_from(search->timeline, node);
    size_t row = yut_relaxation_row(node, team, to_move);
    uint8_t *allowance = allowance_row(relaxation, row);
    const uint64_t *kept = kept_row(relaxation, row);
    for (uint32_t i = 0; i < yut_link_count(search->timeline, node); i++) {
        crossing way = cross(search, &links[i], team, to_move, true);
        for (size_t word = 0; word < relaxation->row_words; word++)
            cross_word(&way, word, kept[word], allowance);
    }
    bool is_spare_slot = node >= relaxation->early_nodes;
    if (is_spare_slot) memset(allowance, 0, relaxation->row_words * 64);
}

static void drop_dead_ends(const yut_search *search, uint32_t node, uint32_t team, bool to_move) {
    const yut_relaxation *relaxation = search->relaxation;
    const yut_link *links = yut_links_from(search->timeline, node);
    uint32_t count = yut_link_count(search->timeline, node);
    uint64_t *kept = kept_row(relaxation, yut_relaxation_row(node, team, to_move));
    crossing ways[THROW_KINDS];
    for (uint32_t i = 0; i < count; i++) ways[i] = cross(search, &links[i], team, to_move, false);
    for (size_t word = 0; word < relaxation->row_words; word++) {
        uint64_t stuck = kept[word];
        for (uint32_t i = 0; i < count; i++) stuck &= ~cross_word(&ways[i], word, stuck, NULL);
        kept[word] &= ~stuck;
    }
}

static void keep_only_board(const yut_search *search, uint32_t end, uint32_t team, bool to_move) {
    const yut_relaxation *relaxation = search->relaxation;
    size_t row = yut_relaxation_row(end, team, to_move);
    uint64_t *kept = kept_row(relaxation, row);
    if (!search->board) return;
    uint32_t goals[MOST_GOALS], count = 0;
    for (size_t i = 0, listed = yut_goal_formations(search, team, goals); i < listed; i++)
        if (yut_row_keeps(relaxation, row, goals[i])) goals[count++] = goals[i];
    memset(kept, 0, relaxation->row_words * sizeof *kept);
    for (uint32_t i = 0; i < count; i++) kept[goals[i] / 64] |= (uint64_t)1 << goals[i] % 64;
}

typedef void row_fn(const yut_search *search, uint32_t node, uint32_t team, bool to_move);

static void for_each_row(const yut_search *search, uint32_t node, row_fn *work_on) {
    for (uint32_t team = 0; team < 2; team++) {
        work_on(search, node, team, false);
        work_on(search, node, team, true);
    }
}

/* These two are false if no game to the board passes the node. */
static bool visit_forwards(const yut_search *search, uint32_t node) {
    for (size_t i = 0; i < ROWS_A_NODE; i++)
        keep_reached(search->relaxation, (size_t)node * ROWS_A_NODE + i);
    bool possible = agree_on_turns(search->relaxation, node);
    for_each_row(search, node, spread_row);
    return possible;
}

static bool visit_backwards(const yut_search *search, uint32_t node) {
    bool is_end = node + 1 == search->timeline->node_count;
    for_each_row(search, node, is_end ? keep_only_board : drop_dead_ends);
    return agree_on_turns(search->relaxation, node);
}

/* The rows follow the relaxation in its block. */
static bool begin(yut_search *search) {
    const yut_timeline *timeline = search->timeline;
    size_t row_words = (search->tables->formations.count + 63) / 64;
    uint32_t early =
        MIN(timeline->first_node[MIN(search->length + 1, EARLY_PLIES)], MOST_EARLY_NODES);
    uint32_t spare = MIN(2 * timeline->widest, timeline->node_count - early);
    uint64_t kept_words = (uint64_t)timeline->node_count * ROWS_A_NODE * row_words;
    uint64_t allowances = (uint64_t)(early + spare) * ROWS_A_NODE * row_words * 64;
    yut_relaxation *made =
        yut_work_alloc(search->work, sizeof *made + kept_words * sizeof(uint64_t) + allowances, 1);
    if (!made) return false;
    uint64_t *kept = (uint64_t *)(made + 1);
    *made = (yut_relaxation){kept, row_words, (uint8_t *)(kept + kept_words), early, spare};
    for (uint32_t team = 0; team < 2; team++) {
        size_t row = yut_relaxation_row(0, team, team == yut_target_passes(timeline->start));
        allowance_row(made, row)[search->tables->formations.start] = 1;
    }
    search->relaxation = made;
    return true;
}

uint32_t yut_count_kept(const yut_relaxation *relaxation, size_t row) {
    const uint64_t *kept = kept_row(relaxation, row);
    uint32_t count = 0;
    for (size_t word = 0; word < relaxation->row_words; word++)
        count += (uint32_t)__builtin_popcountll(kept[word]);
    return count;
}

void yut_list_kept(const yut_relaxation *relaxation, size_t row, uint32_t *formations) {
    const uint64_t *kept = kept_row(relaxation, row);
    for (size_t word = 0; word < relaxation->row_words; word++)
        for (uint64_t left = kept[word]; left; left &= left - 1)
            *formations++ = (uint32_t)(word * 64 + (size_t)__builtin_ctzll(left));
}

static uint64_t cost_of(const yut_search *search, uint32_t node) {
    const yut_relaxation *relaxation = search->relaxation;
    uint64_t cells = 0;
    for (size_t i = 0; i < ROWS_A_NODE; i++)
        cells += yut_count_kept(relaxation, yut_relaxation_row(node, 0, false) + i);
    return ROWS_A_NODE * relaxation->row_words +
           cells * yut_link_count(search->timeline, node) / CELLS_A_STATE;
}

/* False if no game to the board passes the ply, or the work has failed. */
static bool do_next_ply(yut_search *search) {
    yut_relaxation *relaxation = search->relaxation;
    const uint32_t *first_node = search->timeline->first_node;
    bool forwards = relaxation->plies_done <= search->length, possible = false;
    size_t ply =
        forwards ? relaxation->plies_done : 2 * search->length + 1 - relaxation->plies_done;
    for (uint32_t node = first_node[ply]; node < first_node[ply + 1]; node++) {
        possible |= forwards ? visit_forwards(search, node) : visit_backwards(search, node);
        relaxation->effort += cost_of(search, node);
    }
    search->is_relaxed = ++relaxation->plies_done == 2 * (search->length + 1);
    return yut_search_continues(search, "stage.exact", ply) && possible;
}

yut_answer yut_relax(yut_search *search, uint64_t effort) {
    bool possible = search->relaxation || begin(search);
    while (possible && !search->is_relaxed && search->relaxation->effort <= effort)
        possible = do_next_ply(search);
    if (possible) return ANSWER_UNKNOWN;
    yut_work_free(search->work, search->relaxation);
    search->relaxation = NULL;
    search->is_relaxed = false;
    return search->work->status == YUT_OK ? ANSWER_NO : ANSWER_UNKNOWN;
}
