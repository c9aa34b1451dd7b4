/* Finds the nearest boards: by ranking every ending if they are few, otherwise by checking the
 * boards that are one change away, and failing that by a beam search that steers towards the board.
 */
#include "check/explain/nearest.h"

#include "base/macros.h"
#include "base/memory.h"
#include "check/bounds/relaxation.h"
#include "check/decide.h"
#include "check/explain/difference.h"
#include "check/search/beam.h"
#include "check/search/exact.h"
#include "check/sweep/sweep.h"

#include <stdlib.h>
#include <string.h>

/* Efforts count states, of which a core produces some 50 million a second. */
enum {
    QUICK_LISTING_EFFORT = 64 << 10,
    LISTING_EFFORT = 2 << 20,
    SWEEPING_EFFORT = 8 << 20,
    CANDIDATE_EFFORT = 1 << 20,
    ALL_CANDIDATES_EFFORT = 16 << 20,
    EFFORT_A_PLY = 8 << 10,
    STEERED_WIDTH = 1 << 13
};

/* A distance is the changes times CHANGE, plus their length. */
enum { CHANGE = 512, MOST_CANDIDATES = 2 * (YUT_MAX_PIECES + 1) * (YUT_SQUARES + 1) };

typedef struct {
    yut_search lasting; /* asks only that a game lasts */
    const yut_case *question;
    yut_distances distances;
    uint16_t *distance_of[2]; /* by team, then formation */
    yut_nearest found;
} finder;

typedef struct {
    yut_board board;
    int distance;
} candidate;

static int team_distance(const finder *near, const yut_board *board, int team) {
    yut_difference difference =
        yut_team_difference(&near->distances, &near->question->board, board, team);
    return difference.count * CHANGE + difference.length;
}

/* Ties go by the boards' squares, so that the order never depends on how they were found. */
static int compare_candidates(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    if (a->distance != b->distance) return a->distance - b->distance;
    for (int team = 0; team < 2; team++) {
        if (a->board.count[team] != b->board.count[team])
            return a->board.count[team] - b->board.count[team];
        for (int i = 0; i < a->board.count[team]; i++)
            if (a->board.squares[team][i] != b->board.squares[team][i])
                return a->board.squares[team][i] - b->board.squares[team][i];
    }
    return 0;
}

static void offer(yut_nearest *found, candidate offered) {
    size_t at = 0;
    for (; at < found->count; at++) {
        int order =
            compare_candidates(&offered, &(candidate){found->boards[at], found->distances[at]});
        if (!order) return;
        if (order < 0) break;
    }
    if (at == MOST_NEAREST) return;
    found->count += found->count < MOST_NEAREST;
    for (size_t i = found->count - 1; i > at; i--) {
        found->boards[i] = found->boards[i - 1];
        found->distances[i] = found->distances[i - 1];
    }
    found->boards[at] = offered.board;
    found->distances[at] = offered.distance;
}

static void offer_position(void *context, yut_state position) {
    finder *near = context;
    const yut_formations *formations = &near->lasting.tables->formations;
    candidate offered = {0};
    for (uint32_t team = 0; team < 2; team++)
        offered.distance += near->distance_of[team][yut_state_formation(position, team)];
    if (near->found.count == MOST_NEAREST &&
        offered.distance > near->found.distances[MOST_NEAREST - 1])
        return;
    for (int team = 0; team < 2; team++)
        yut_board_set_team(&offered.board, team,
                           &formations->sides[yut_state_formation(position, (uint32_t)team)],
                           formations->pieces);
    yut_board_normalise(&offered.board);
    offer(&near->found, offered);
}

static bool measure_teams(finder *near) {
    const yut_formations *formations = &near->lasting.tables->formations;
    for (int team = 0; team < 2; team++) {
        if (near->distance_of[team]) continue;
        near->distance_of[team] =
            yut_work_alloc(near->lasting.work, formations->count, sizeof(uint16_t));
        for (uint32_t i = 0; near->distance_of[team] && i < formations->count; i++) {
            yut_board board = {0};
            yut_board_set_team(&board, team, &formations->sides[i], formations->pieces);
            near->distance_of[team][i] = (uint16_t)team_distance(near, &board, team);
        }
    }
    return near->distance_of[0] && near->distance_of[1] && near->lasting.work->status == YUT_OK;
}

static void offer_layer(finder *near, const yut_layer *layer) {
    if (!measure_teams(near)) return;
    for (size_t i = 0; i < layer->count; i++) offer_position(near, layer->entries[i].state);
}

static bool sweep_to_end(finder *near, const yut_trail *forward) {
    yut_matrix_sweep sweep;
    yut_search *search = &near->lasting;
    yut_relax(search, UINT64_MAX);
    if (!search->is_relaxed) return false;
    if (yut_matrix_sweep_init(&sweep, search) && measure_teams(near) &&
        yut_bit_layer_load(&sweep.now, forward->ply, yut_trail_last(forward)) &&
        yut_matrix_sweep_run(&sweep, search->length, "stage.nearest"))
        yut_bit_layer_visit(&sweep.now, offer_position, near);
    yut_matrix_sweep_free(&sweep);
    return near->lasting.work->status == YUT_OK;
}

/* Ranks every final position, if they can all be listed cheaply. */
static bool rank_every_ending(finder *near, uint64_t effort) {
    yut_search *search = &near->lasting;
    uint64_t sweep_width = yut_full_sweep_effort(search) / MAX(search->length, 1);
    bool can_sweep = sweep_width * (search->length + 16) <= SWEEPING_EFFORT;
    yut_exact exact = yut_exact_start(search);
    bool listed = yut_exact_continue(&exact, can_sweep ? sweep_width : effort) == ANSWER_YES;
    if (listed) offer_layer(near, yut_trail_last(&exact.forward));
    if (!listed && can_sweep && search->work->status == YUT_OK)
        listed = sweep_to_end(near, &exact.forward);
    yut_exact_free(&exact);
    yut_layer_builder_free(&search->builder);
    listed = listed && search->work->status == YUT_OK;
    yut_work_forgive_memory(search->work);
    return listed;
}

/* `slot` past the team's last piece adds one; `square` YUT_SQUARES removes one. */
static yut_board with_change(yut_board board, int team, int slot, int square) {
    if (slot == board.count[team]) board.count[team]++;
    board.squares[team][slot] = square;
    yut_board_normalise(&board);
    if (square == YUT_SQUARES) board.squares[team][--board.count[team]] = 0;
    return board;
}

static size_t list_candidates(const finder *near, candidate *list) {
    const yut_board *given = &near->question->board;
    size_t count = 0;
    for (int team = 0; team < 2; team++) {
        for (int slot = 0; slot < MIN(given->count[team] + 1, near->question->pieces); slot++) {
            for (int square = 0; square <= YUT_SQUARES; square++) {
                yut_board board = with_change(*given, team, slot, square);
                int distance = team_distance(near, &board, team);
                if (distance && yut_shared_square(&board) < 0)
                    list[count++] = (candidate){board, distance};
            }
        }
    }
    qsort(list, count, sizeof *list, compare_candidates);
    return count;
}

static yut_answer try_candidate(const finder *near, const yut_board *board, uint64_t *spent) {
    const yut_search *lasting = &near->lasting;
    yut_search search = yut_search_start(lasting->work, lasting->tables, lasting->timeline, board);
    search.stage = "stage.nearest";
    yut_answer answer =
        yut_try_to_decide(&search, CANDIDATE_EFFORT + EFFORT_A_PLY / 4 * lasting->length);
    *spent += search.effort + (search.relaxation ? search.relaxation->effort : 0);
    yut_search_free(&search);
    return answer;
}

/* Checks the boards that are one change away, nearest first. */
static void try_single_changes(finder *near) {
    candidate list[MOST_CANDIDATES];
    size_t count = list_candidates(near, list);
    uint64_t spent = 0,
             allowed = ALL_CANDIDATES_EFFORT + EFFORT_A_PLY * (uint64_t)near->lasting.length;
    int first_unsettled = 2 * CHANGE;
    for (size_t i = 0; i < count && near->found.count < MOST_NEAREST && spent < allowed; i++) {
        if (i && !compare_candidates(&list[i - 1], &list[i])) continue;
        yut_answer answer = try_candidate(near, &list[i].board, &spent);
        if (answer == ANSWER_YES) offer(&near->found, list[i]);
        if (answer == ANSWER_UNKNOWN) first_unsettled = MIN(first_unsettled, list[i].distance);
    }
    near->found.exact =
        near->found.count && near->found.distances[near->found.count - 1] <= first_unsettled;
}

/* A narrow search that steers towards the board finds something near, if not the nearest. */
static void steer_towards_board(finder *near, size_t width) {
    yut_search *search = &near->lasting;
    uint32_t count = search->tables->formations.count;
    uint8_t *cost = yut_work_alloc(search->work, 2, count);
    if (cost && measure_teams(near)) {
        for (uint32_t i = 0; i < 2 * count; i++) {
            int distance = near->distance_of[i / count][i % count];
            cost[i] = (uint8_t)(distance / CHANGE * 4 + distance % CHANGE / STEP_LENGTH);
        }
        yut_trail trail =
            yut_beam_forward(search, width, (const uint8_t *const[]){cost, cost + count});
        offer_layer(near, yut_trail_at(&trail, search->length));
        yut_trail_free(&trail);
    }
    yut_work_free(search->work, cost);
    yut_layer_builder_free(&search->builder);
}

static void find(finder *near) {
    yut_nearest *found = &near->found;
    found->exact = rank_every_ending(near, QUICK_LISTING_EFFORT);
    if (found->exact) return;
    try_single_changes(near);
    if (!found->exact || found->count < MOST_NEAREST)
        found->exact |= rank_every_ending(near, LISTING_EFFORT);
    for (size_t width = STEERED_WIDTH; !found->count && width; width /= 16) {
        yut_work_forgive_memory(near->lasting.work);
        steer_towards_board(near, width);
    }
}

yut_nearest yut_find_nearest(yut_work *work, const yut_check_tables *tables,
                             const yut_timeline *timeline) {
    finder near = {yut_search_start(work, tables, timeline, NULL), timeline->question};
    near.lasting.stage = "stage.nearest";
    yut_measure_distances(&near.distances);
    find(&near);
    near.found.exact &= !timeline->is_partial;
    yut_work_forgive_memory(work);
    for (int team = 0; team < 2; team++) yut_work_free(work, near.distance_of[team]);
    yut_search_free(&near.lasting);
    return near.found;
}
