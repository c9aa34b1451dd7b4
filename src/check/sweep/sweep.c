/* Takes the bit matrices of one ply along the timeline's links to those of the next. */
#include "check/sweep/sweep.h"

#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"

#include <string.h>

/* States produced in the time that a link takes: for a tile, and to relax and wire a formation. */
enum { STATES_A_TILE = 640, STATES_A_FORMATION = 4 };

/* One team's way along one link, to one outcome. */
typedef struct {
    const yut_matrix_sweep *sweep;
    const yut_tile_kernel *kernel;
    yut_scatter_fn *scatter;
    const yut_matrix *from, *to;
    bool passes;             /* the turn, so that `to` has the movers in its columns */
    yut_edge movers, others; /* afterwards */
} pass;

static uint32_t full_span(const yut_search *search) {
    return yut_tiles_for(search->tables->formations.count);
}

uint64_t yut_full_sweep_effort(const yut_search *search) {
    uint64_t tiles = 2 * full_span(search) * full_span(search);
    return (tiles * STATES_A_TILE + search->tables->formations.count * STATES_A_FORMATION) *
           MAX(search->timeline->link_count, 1);
}

yut_matrix_sweep_cost yut_measure_ply(const yut_search *search, size_t ply) {
    const yut_timeline *timeline = search->timeline;
    yut_matrix_sweep_cost cost = {0};
    for (uint32_t node = timeline->first_node[ply]; node < timeline->first_node[ply + 1]; node++) {
        uint64_t tiles = yut_node_tiles(search, node);
        cost.ply_bytes += tiles * sizeof(yut_tile);
        cost.effort += tiles * STATES_A_TILE * yut_link_count(timeline, node);
    }
    return cost;
}

yut_matrix_sweep_cost yut_measure_sweep(const yut_search *search) {
    yut_matrix_sweep_cost total = {0};
    for (size_t ply = 0; ply <= search->length; ply++) {
        yut_matrix_sweep_cost cost = yut_measure_ply(search, ply);
        total.effort += cost.effort;
        total.ply_bytes = MAX(total.ply_bytes, cost.ply_bytes);
    }
    return total;
}

bool yut_matrix_sweep_init(yut_matrix_sweep *sweep, yut_search *search) {
    yut_work *work = search->work;
    uint32_t span = full_span(search), threads = MIN((uint32_t)work->options.threads, span);
    *sweep = (yut_matrix_sweep){search, {search}};
    sweep->scratch = yut_work_alloc(work, threads * (1 + span), sizeof(yut_tile));
    return yut_wiring_init(&sweep->movers, work, search->tables) &&
           yut_wiring_init(&sweep->others, work, search->tables);
}

void yut_matrix_sweep_free(yut_matrix_sweep *sweep) {
    yut_work *work = sweep->search->work;
    yut_bit_layer_clear(&sweep->now);
    yut_wiring_free(&sweep->movers, work);
    yut_wiring_free(&sweep->others, work);
    yut_work_free(work, sweep->scratch);
}

/* Adds all that leads to one tile of movers to `column`, which has a row for each of the others.
 * The teams shared no square before the move, so sharing one after it is a capture. */
static void fill_column(const pass *step, uint32_t tile, yut_tile *column, yut_tile *scratch) {
    const yut_matrix_sweep *sweep = step->sweep;
    yut_bit_row movers_on[BARE_PLACES];
    yut_mark_squares(&sweep->search->tables->formations, step->movers, tile, movers_on);
    for (uint32_t source = 0; source < yut_tiles_for(step->from->others.count); source++) {
        if (!step->kernel->gather(scratch, yut_matrix_column(step->from, source),
                                  yut_wires_of(&sweep->movers, tile)))
            continue;
        step->kernel->transpose(scratch);
        step->scatter(column, scratch, yut_wires_of(&sweep->others, source), movers_on);
    }
}

/* Tasks write to tiles of their own. The scratch column is empty between them. */
static void move_into_tile(void *context, size_t task, int worker) {
    const pass *step = context;
    uint32_t tile = (uint32_t)task;
    yut_tile *scratch = &step->sweep->scratch[worker * (1 + full_span(step->sweep->search))];
    yut_tile *column = step->passes ? yut_matrix_column(step->to, tile) : &scratch[1];
    fill_column(step, tile, column, scratch);
    if (step->passes) return;
    for (uint32_t i = step->sweep->others.lowest / TILE; i < yut_tiles_for(step->others.count);
         i++) {
        step->kernel->transpose(&column[i]);
        step->kernel->add(&yut_matrix_column(step->to, i)[tile], &column[i]);
        memset(&column[i], 0, sizeof *column);
    }
}

static void follow(yut_matrix_sweep *sweep, const yut_link *link, yut_outcome outcome,
                   uint32_t turn, const yut_bit_layer *after) {
    const yut_work *work = sweep->search->work;
    yut_target target = link->to[outcome];
    if (target == NO_TARGET) return;
    pass step = {sweep, PICK_KERNEL(&yut_tiles, work->options.vectors),
                 .from = yut_matrix_at(&sweep->now, link->from, turn),
                 .passes = yut_target_passes(target)};
    step.to = yut_matrix_open(after, yut_target_node(target), turn ^ step.passes);
    if (!step.to) return;
    step.scatter =
        outcome == OUTCOME_CAPTURE ? step.kernel->scatter_hits : step.kernel->scatter_misses;
    step.movers = step.passes ? step.to->others : step.to->movers;
    step.others = step.passes ? step.to->movers : step.to->others;
    yut_wire_movers(&sweep->movers, step.from->movers, step.movers, link, outcome);
    yut_wire_others(&sweep->others, step.from->others, step.others, outcome);
    yut_parallel(work, yut_tiles_for(step.movers.count), move_into_tile, &step);
}

static void leave_node(yut_matrix_sweep *sweep, uint32_t node, uint32_t turn,
                       const yut_bit_layer *after) {
    const yut_timeline *timeline = sweep->search->timeline;
    yut_matrix *from = yut_matrix_at(&sweep->now, node, turn);
    for (uint32_t i = 0; from->tiles && i < yut_link_count(timeline, node); i++)
        for (yut_outcome outcome = OUTCOME_PLAIN; outcome < OUTCOMES; outcome++)
            follow(sweep, &yut_links_from(timeline, node)[i], outcome, turn, after);
    yut_matrix_clear(from, sweep->search->work);
}

/* Once no state is left, it skips to `last_ply`. */
static void play_ply(yut_matrix_sweep *sweep, size_t last_ply) {
    yut_bit_layer *now = &sweep->now, after = {sweep->search};
    bool is_empty = yut_bit_layer_is_empty(now);
    if (!yut_bit_layer_begin(&after, is_empty ? last_ply : now->ply + 1)) return;
    for (uint32_t i = 0; !is_empty && i < now->matrix_count; i++)
        leave_node(sweep, now->first_node + i / 2, i % 2, &after);
    yut_bit_layer_clear(now);
    *now = after;
}

bool yut_matrix_sweep_run(yut_matrix_sweep *sweep, size_t ply, const char *stage) {
    while (sweep->now.ply < ply && yut_search_continues(sweep->search, stage, sweep->now.ply))
        play_ply(sweep, ply);
    return sweep->search->work->status == YUT_OK;
}
