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
    bool forwards;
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
    crossing way = {search, link, team, forwards};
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

/* These three are true when a backward look has found what it wants. */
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
        if (yut_overshoots(way->search, way->team, move)) continue;
        yut_outcome outcome = move.formation == formations->done ? OUTCOME_WIN : OUTCOME_PLAIN;
        if (reach(way, outcome, move.formation, allowance)) return true;
        if (move.to >= YUT_SQUARES || yut_formation_occupies(formations, formation, move.to))
            continue;
        /* A full allowance has lost count, so nothing may be taken from it. */
        int lost = allowance == UNBOUNDED ? 0 : tables->square_need[move.to];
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
        int place = formations->sides[formation].at[i];
        if (place < YUT_SQUARES && tables->square_need[place] < allowance &&
            reach(way, OUTCOME_CAPTURE, formations->sent_back[formation][i], allowance))
            return true;
    }
    return way->search->most_finished[!way->team] == formations->pieces &&
           reach(way, OUTCOME_WIN, formation, allowance);
}

/* Takes each formation of `from` along a link. Returns those for which a backward look succeeds. */
static inline uint64_t cross_word(const crossing *way, bool to_move, size_t word, uint64_t from,
                                  const uint8_t *allowances) {
    uint64_t found = 0;
    for (; from; from &= from - 1) {
        uint32_t formation = (uint32_t)word * 64 + (uint32_t)__builtin_ctzll(from);
        int allowance = way->forwards ? allowances[formation] : UNBOUNDED;
        bool leads_on = !way->link->moves ? reach(way, OUTCOME_PLAIN, formation, allowance)
                        : to_move         ? play_own_throw(way, formation, allowance)
                                          : play_other_throw(way, formation, allowance);
        if (leads_on) found |= from & -from;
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

/* Eight cells at a time: the product gathers one bit from each byte. */
static void keep_reached(const yut_relaxation *relaxation, size_t row) {
    const uint64_t LOW = 0x7f7f7f7f7f7f7f7fU;
    const uint8_t *allowance = allowance_row(relaxation, row);
    uint64_t *kept = kept_row(relaxation, row);
    for (size_t first = 0; first < relaxation->row_words * 64; first += 8) {
        uint64_t cells = 0;
        for (int i = 0; i < 8; i++) cells |= (uint64_t)allowance[first + i] << 8 * i;
        uint64_t reached = (((cells & LOW) + LOW) | cells) & ~LOW;
        kept[first / 64] |= (reached * 0x0002040810204081U >> 56) << first % 64;
    }
}

/* These two are false if no game to the board passes the node. */
static bool spread_from(const yut_search *search, uint32_t node) {
    const yut_relaxation *relaxation = search->relaxation;
    size_t first_row = yut_relaxation_row(node, 0, false);
    for (size_t row = first_row; row < first_row + ROWS_A_NODE; row++)
        keep_reached(relaxation, row);
    bool possible = agree_on_turns(relaxation, node);
    for (size_t row = first_row; row < first_row + ROWS_A_NODE; row++) {
        uint8_t *allowance = allowance_row(relaxation, row);
        const uint64_t *kept = kept_row(relaxation, row);
        for (const yut_link *link = yut_links_from(search->timeline, node);
             link < yut_links_from(search->timeline, node + 1); link++) {
            crossing way = cross(search, link, row / 2 % 2, row % 2, true);
            for (size_t word = 0; word < relaxation->row_words; word++)
                cross_word(&way, row % 2, word, kept[word], allowance);
        }
        if (node >= relaxation->early_nodes) memset(allowance, 0, relaxation->row_words * 64);
    }
    return possible;
}

static bool drop_dead_ends(const yut_search *search, uint32_t node) {
    const yut_relaxation *relaxation = search->relaxation;
    const yut_link *links = yut_links_from(search->timeline, node);
    size_t count = yut_link_count(search->timeline, node);
    size_t first_row = yut_relaxation_row(node, 0, false);
    for (size_t row = first_row; row < first_row + ROWS_A_NODE; row++) {
        uint64_t *kept = kept_row(relaxation, row);
        crossing ways[THROW_KINDS];
        for (size_t i = 0; i < count; i++)
            ways[i] = cross(search, &links[i], row / 2 % 2, row % 2, false);
        for (size_t word = 0; word < relaxation->row_words; word++) {
            uint64_t stuck = kept[word];
            for (size_t i = 0; i < count; i++)
                stuck &= ~cross_word(&ways[i], row % 2, word, stuck, NULL);
            kept[word] &= ~stuck;
        }
    }
    return agree_on_turns(relaxation, node);
}

static bool keep_only_board(const yut_search *search, uint32_t end) {
    const yut_relaxation *relaxation = search->relaxation;
    size_t first_row = yut_relaxation_row(end, 0, false);
    for (size_t row = first_row; search->board && row < first_row + ROWS_A_NODE; row++) {
        uint32_t team = row / 2 % 2, goals[YUT_MAX_PIECES + 1], count = 0;
        uint64_t *kept = kept_row(relaxation, row);
        for (int finished = 0; finished <= search->most_finished[team]; finished++) {
            goals[count] = yut_goal_formation(search, team, finished);
            count += yut_row_keeps(relaxation, row, goals[count]);
        }
        memset(kept, 0, relaxation->row_words * sizeof *kept);
        while (count--) kept[goals[count] / 64] |= (uint64_t)1 << goals[count] % 64;
    }
    return agree_on_turns(relaxation, end);
}

static bool begin(yut_search *search) {
    const yut_timeline *timeline = search->timeline;
    yut_relaxation *made = search->relaxation = yut_work_alloc(search->work, 1, sizeof *made);
    if (!made) return false;
    made->row_words = (search->tables->formations.count + 63) / 64;
    made->early_nodes =
        MIN(timeline->first_node[MIN(search->length + 1, EARLY_PLIES)], MOST_EARLY_NODES);
    made->spare_nodes = MIN(2 * timeline->widest, timeline->node_count - made->early_nodes);
    made->kept = yut_work_alloc(search->work, (uint64_t)timeline->node_count * ROWS_A_NODE,
                                made->row_words * sizeof *made->kept);
    made->allowance = yut_work_alloc(
        search->work, (made->early_nodes + made->spare_nodes) * ROWS_A_NODE, made->row_words * 64);
    for (uint32_t team = 0; made->allowance && team < 2; team++) {
        size_t row = yut_relaxation_row(0, team, team == yut_target_passes(timeline->start));
        allowance_row(made, row)[search->tables->formations.start] = 1;
    }
    return made->allowance != NULL;
}

uint32_t yut_count_kept(const yut_relaxation *relaxation, size_t row) {
    const uint64_t *kept = kept_row(relaxation, row);
    uint32_t count = 0;
    for (size_t word = 0; word < relaxation->row_words; word++)
        count += (uint32_t)__builtin_popcountll(kept[word]);
    return count;
}

void yut_list_kept(const yut_relaxation *relaxation, size_t row, uint16_t *formations) {
    const uint64_t *kept = kept_row(relaxation, row);
    for (size_t word = 0; word < relaxation->row_words; word++)
        for (uint64_t left = kept[word]; left; left &= left - 1)
            *formations++ = (uint16_t)(word * 64 + (size_t)__builtin_ctzll(left));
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
        possible |= forwards                ? spread_from(search, node)
                    : ply == search->length ? keep_only_board(search, node)
                                            : drop_dead_ends(search, node);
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
    yut_relaxation_free(search);
    return search->work->status == YUT_OK ? ANSWER_NO : ANSWER_UNKNOWN;
}

void yut_relaxation_free(yut_search *search) {
    if (!search->relaxation) return;
    yut_work_free(search->work, search->relaxation->kept);
    yut_work_free(search->work, search->relaxation->allowance);
    yut_work_free(search->work, search->relaxation);
    search->relaxation = NULL;
    search->is_relaxed = false;
}
