/* Builds the one-team tables by dynamic programming: forwards through the timeline to find what
 * each team can reach, then backwards to drop what cannot lead to the board. */
#include "check/bounds/relaxation.h"

#include "base/memory.h"
#include "check/bounds/allowance.h"
#include "check/bounds/batch.h"
#include "check/model/tile.h"

#include <string.h>

enum { EARLY_PLIES = 64, MOST_EARLY_NODES = 256 };

/* What the plies need while the tables are being built. */
typedef struct {
    const yut_search *search;
    yut_relaxation *relaxation;
    yut_batches *batches;
    uint64_t *unfinished; /* a row for each team: the formations with few enough finished pieces */
    uint64_t *leads_on;   /* going backwards, a row for each of the ply's */
} builder;

static uint32_t team_of(size_t row) {
    return row / 2 % 2;
}

static bool is_to_move(size_t row) {
    return row % 2;
}

static void keep_only(const yut_relaxation *relaxation, size_t row, const uint64_t *wanted) {
    uint64_t *kept = yut_kept_row(relaxation, row);
    for (size_t word = 0; word < relaxation->row_words; word++) kept[word] &= wanted[word];
}

static bool keeps_any(const yut_relaxation *relaxation, size_t row) {
    const uint64_t *kept = yut_kept_row(relaxation, row);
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
            memset(yut_kept_row(relaxation, rows[i]), 0, relaxation->row_words * sizeof(uint64_t));
        any |= possible;
    }
    return any;
}

/* Sends a row along each link from its node, backwards if `leads_on` is set. */
static void send_along_links(const builder *build, size_t row, uint64_t *leads_on) {
    const yut_search *search = build->search;
    uint32_t node = (uint32_t)(row / ROWS_A_NODE), team = team_of(row);
    bool to_move = is_to_move(row);
    if (!keeps_any(build->relaxation, row)) return;
    for (uint32_t i = 0; i < yut_link_count(search->timeline, node); i++) {
        const yut_link *link = &yut_links_from(search->timeline, node)[i];
        for (yut_outcome outcome = OUTCOME_PLAIN; outcome < OUTCOMES; outcome++) {
            if (link->to[outcome] == NO_TARGET) continue;
            if (outcome == OUTCOME_WIN && !to_move && !yut_other_may_win(search, team)) continue;
            size_t after = yut_row_after(link->to[outcome], team, to_move);
            yut_passage passage = {yut_kept_row(build->relaxation, row),
                                   yut_kept_row(build->relaxation, after), leads_on};
            yut_batches_add(build->batches, link, outcome, to_move, passage);
        }
    }
}

static void spread_allowances(const yut_search *search, size_t row) {
    uint32_t node = (uint32_t)(row / ROWS_A_NODE);
    for (uint32_t i = 0; i < yut_link_count(search->timeline, node); i++)
        yut_spread_allowances(search, &yut_links_from(search->timeline, node)[i], team_of(row),
                              is_to_move(row));
}

/* These two work on a ply's nodes, and are false if no game to the board passes any of them. */
static bool go_forwards(const builder *build, uint32_t first, uint32_t end) {
    const yut_relaxation *relaxation = build->relaxation;
    bool possible = false, next_is_early = end < relaxation->early_nodes;
    for (size_t row = (size_t)first * ROWS_A_NODE; row < (size_t)end * ROWS_A_NODE; row++) {
        if (first < relaxation->early_nodes) yut_keep_allowed(relaxation, row);
        keep_only(relaxation, row, build->unfinished + team_of(row) * relaxation->row_words);
    }
    for (uint32_t node = first; node < end; node++) possible |= agree_on_turns(relaxation, node);
    for (size_t row = (size_t)first * ROWS_A_NODE; row < (size_t)end * ROWS_A_NODE; row++) {
        if (next_is_early)
            spread_allowances(build->search, row);
        else
            send_along_links(build, row, NULL);
    }
    yut_batches_flush(build->batches);
    return possible;
}

/* With no board, any formation may end the log. */
static void mark_goals(const yut_search *search, uint32_t team, uint64_t *row) {
    uint32_t goals[MOST_GOALS];
    if (!search->board) memset(row, 0xff, search->relaxation->row_words * sizeof *row);
    for (size_t i = search->board ? yut_goal_formations(search, team, goals) : 0; i--;)
        row[goals[i] / 64] |= (uint64_t)1 << goals[i] % 64;
}

static bool go_backwards(const builder *build, uint32_t first, uint32_t end) {
    const yut_relaxation *relaxation = build->relaxation;
    size_t first_row = (size_t)first * ROWS_A_NODE, rows = (size_t)(end - first) * ROWS_A_NODE;
    bool possible = false, is_last_ply = end == build->search->timeline->node_count;
    memset(build->leads_on, 0, rows * relaxation->row_words * sizeof(uint64_t));
    for (size_t i = 0; i < rows; i++) {
        uint64_t *leads_on = build->leads_on + i * relaxation->row_words;
        if (is_last_ply)
            mark_goals(build->search, team_of(i), leads_on);
        else
            send_along_links(build, first_row + i, leads_on);
    }
    yut_batches_flush(build->batches);
    for (size_t i = 0; i < rows; i++)
        keep_only(relaxation, first_row + i, build->leads_on + i * relaxation->row_words);
    for (uint32_t node = first; node < end; node++) possible |= agree_on_turns(relaxation, node);
    return possible;
}

/* False if no game to the board passes the ply, or the work has failed. */
static bool do_next_ply(const builder *build) {
    const yut_search *search = build->search;
    yut_relaxation *relaxation = build->relaxation;
    size_t done = relaxation->plies_done++;
    bool forwards = done <= search->length;
    size_t ply = forwards ? done : 2 * search->length + 1 - done;
    uint32_t first = search->timeline->first_node[ply], end = search->timeline->first_node[ply + 1];
    bool possible = forwards ? go_forwards(build, first, end) : go_backwards(build, first, end);
    relaxation->effort += (end - first) * relaxation->row_words;
    return yut_search_continues(search, "stage.exact", ply) && possible;
}

static uint32_t count_early_nodes(const yut_timeline *timeline) {
    size_t plies = MIN(timeline->plies + 1, EARLY_PLIES);
    while (timeline->first_node[plies] > MOST_EARLY_NODES) plies--;
    return timeline->first_node[plies];
}

/* The rows follow the relaxation in its block. */
static bool begin(yut_search *search) {
    const yut_timeline *timeline = search->timeline;
    size_t row_words = (size_t)yut_tiles_for(search->tables->formations.count) * TILE_WORDS;
    uint32_t early = count_early_nodes(timeline);
    uint64_t kept_words = (uint64_t)timeline->node_count * ROWS_A_NODE * row_words;
    uint64_t allowances = (uint64_t)early * ROWS_A_NODE * row_words * 64;
    yut_relaxation *made =
        yut_work_alloc(search->work, sizeof *made + kept_words * sizeof(uint64_t) + allowances, 1);
    if (!made) return false;
    uint64_t *kept = (uint64_t *)(made + 1);
    *made = (yut_relaxation){kept, row_words, (uint8_t *)(kept + kept_words), early};
    for (uint32_t team = 0; team < 2; team++) {
        size_t row = yut_row_after(timeline->start, team, team == YUT_TEAM_A);
        yut_allowance_row(made, row)[search->tables->formations.start] = 1;
    }
    search->relaxation = made;
    return true;
}

static void mark_unfinished(const yut_search *search, uint32_t team, uint64_t *row) {
    for (uint32_t formation = 0; formation < search->tables->formations.count; formation++)
        if (search->tables->facts[formation].finished <= search->most_finished[team])
            row[formation / 64] |= (uint64_t)1 << formation % 64;
}

/* False if no game to the board exists, or the work has failed. */
static bool build_on(yut_search *search, uint64_t effort) {
    yut_relaxation *relaxation = search->relaxation;
    size_t row_words = relaxation->row_words, widest = MAX(search->timeline->widest, 1);
    builder build = {search, relaxation, yut_batches_new(search)};
    build.unfinished = yut_work_alloc(search->work, 2 * row_words, sizeof(uint64_t));
    build.leads_on =
        yut_work_alloc(search->work, widest * ROWS_A_NODE, row_words * sizeof(uint64_t));
    bool possible = search->work->status == YUT_OK;
    for (uint32_t team = 0; possible && team < 2; team++)
        mark_unfinished(search, team, build.unfinished + team * row_words);
    while (possible && !search->is_relaxed && relaxation->effort <= effort) {
        possible = do_next_ply(&build);
        search->is_relaxed = relaxation->plies_done == 2 * (search->length + 1);
    }
    yut_work_free(search->work, build.batches);
    yut_work_free(search->work, build.unfinished);
    yut_work_free(search->work, build.leads_on);
    return possible;
}

/* Each ply takes a few batches in each direction, and a wide one takes more. */
uint64_t yut_full_relaxation_effort(const yut_search *search) {
    enum { BATCHES_A_PLY = 6, LINKS_A_BATCH = 8 };
    uint64_t batches =
        BATCHES_A_PLY * (uint64_t)search->length + search->timeline->link_count / LINKS_A_BATCH;
    return batches * search->tables->formations.count / CELLS_A_STATE;
}

yut_answer yut_relax(yut_search *search, uint64_t effort) {
    if (search->is_relaxed) return ANSWER_UNKNOWN;
    if ((search->relaxation || begin(search)) && build_on(search, effort)) return ANSWER_UNKNOWN;
    yut_work_free(search->work, search->relaxation);
    search->relaxation = NULL;
    search->is_relaxed = false;
    return search->work->status == YUT_OK ? ANSWER_NO : ANSWER_UNKNOWN;
}

uint32_t yut_count_kept(const yut_relaxation *relaxation, size_t row) {
    const uint64_t *kept = yut_kept_row(relaxation, row);
    uint32_t count = 0;
    for (size_t word = 0; word < relaxation->row_words; word++)
        count += (uint32_t)__builtin_popcountll(kept[word]);
    return count;
}

void yut_list_kept(const yut_relaxation *relaxation, size_t row, uint32_t *formations) {
    const uint64_t *kept = yut_kept_row(relaxation, row);
    for (size_t word = 0; word < relaxation->row_words; word++)
        for (uint64_t left = kept[word]; left; left &= left - 1)
            *formations++ = (uint32_t)(word * 64 + (size_t)__builtin_ctzll(left));
}
