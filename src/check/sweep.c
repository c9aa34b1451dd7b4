#include "check/sweep.h"

#include "base/parallel.h"

#include <string.h>

/* The matrix that an outcome leads to, or NULL. It is transposed if the turn passes. */
typedef struct {
    yut_column **matrix;
    bool passes;
} destination;

/* One team's way along one link: its winning moves, or else all the others. */
typedef struct {
    yut_sweep *sweep;
    const yut_tile_kernel *kernel;
    const yut_link *link;
    uint32_t turn;
    bool wins;
    yut_column **from;
    destination plain, capture;
} pass;

uint64_t yut_sweep_bytes(const yut_search *search) {
    const yut_timeline *timeline = search->timeline;
    uint32_t most = 1;
    for (size_t ply = 0; ply < timeline->plies; ply++) {
        uint32_t full = 0;
        for (uint32_t node = timeline->first_node[ply]; node < timeline->first_node[ply + 1];
             node++)
            full += !timeline->nodes[node].captures;
        most = MAX(most, full);
    }
    return (2 * most + 1) * yut_matrix_bytes(&search->tables->formations);
}

static void mark_squares(yut_sweep *sweep, const yut_formations *formations) {
    for (uint32_t formation = 0; formation < formations->count; formation++)
        for (uint32_t left = formations->occupied[formation]; left; left &= left - 1)
            sweep->formations_on[formation / TILE][__builtin_ctz(left)]
                .words[formation % TILE / BLOCK] |= (uint64_t)1 << formation % BLOCK;
}

bool yut_sweep_init(yut_sweep *sweep, yut_search *search) {
    const yut_formations *formations = &search->tables->formations;
    yut_work *work = search->work;
    uint32_t span = yut_matrix_span(formations),
             threads = MIN((uint32_t)work->options.threads, span);
    *sweep = (yut_sweep){search, {work, span}, {&sweep->pool}};
    sweep->first_victim = search->tables->first_waiting / BLOCK * BLOCK;
    sweep->victims = (formations->count + BLOCK - 1) / BLOCK * BLOCK - sweep->first_victim;
    sweep->captured = yut_work_alloc(work, threads * sweep->victims, sizeof(yut_bit_row));
    sweep->scratch = yut_work_alloc(work, 2 * threads, sizeof(yut_tile));
    sweep->formations_on = yut_work_alloc(work, span, sizeof *sweep->formations_on);
    if (sweep->formations_on) mark_squares(sweep, formations);
    return sweep->formations_on != NULL;
}

void yut_sweep_free(yut_sweep *sweep) {
    yut_work *work = sweep->search->work;
    yut_bit_layer_clear(&sweep->now);
    yut_pool_drain(&sweep->pool);
    yut_work_free(work, sweep->captured);
    yut_work_free(work, sweep->scratch);
    yut_work_free(work, sweep->formations_on);
}

static yut_arrivals arrivals_of(const pass *step, const yut_tile_moves *moves) {
    const yut_search *search = step->sweep->search;
    int pieces = search->tables->formations.pieces;
    uint32_t playing = moves->within[MIN(search->most_finished[step->turn], pieces - 1)];
    return step->wins ? (yut_arrivals){moves->list + playing, moves->within[pieces] - playing}
                      : (yut_arrivals){moves->list, playing};
}

/* Stores what one column leads to in one tile of movers, before captures. False if it is empty. */
static bool gather(const pass *step, const yut_column *column, uint32_t movers, yut_tile *to) {
    static const yut_tile EMPTY;
    if (!step->link->moves) {
        if (column->used[movers]) *to = column->tiles[movers];
        return column->used[movers];
    }
    const yut_tile_moves *moves =
        &step->sweep->search->tables->tiled[step->link->thrown].tiles[movers];
    const yut_tile *sources[MOST_TILES];
    bool any = false;
    for (uint32_t row = 0; row < step->sweep->pool.span; row++) {
        sources[row] = column->used[row] ? &column->tiles[row] : &EMPTY;
        any |= column->used[row] && moves->is_source[row];
    }
    yut_arrivals arrivals = arrivals_of(step, moves);
    return any && step->kernel->gather(to, sources, &arrivals);
}

/* Takes the captures out of the gathered tile at `scratch`, and adds the rest to its matrix. */
static void scatter(const pass *step, uint32_t movers, uint32_t others, yut_tile *scratch,
                    const yut_captures *captures) {
    bool passes = step->plain.passes;
    yut_column *column = step->plain.matrix[passes ? movers : others];
    uint32_t row = passes ? others : movers;
    yut_tile *tile = &column->tiles[row];
    yut_tile *result = column->used[row] ? scratch + passes : tile;
    yut_tile *flipped = passes ? result : scratch + 1;
    step->kernel->transpose(flipped, scratch);
    step->kernel->capture(flipped, captures);
    if (!passes) step->kernel->transpose(result, flipped);
    if (result != tile) step->kernel->add(tile->rows, result->rows, TILE);
    column->used[row] = true;
}

/* Adds the captures to their matrix, and leaves `captured` empty. */
static void merge_captures(const pass *step, uint32_t movers, yut_bit_row *captured) {
    const yut_sweep *sweep = step->sweep;
    yut_column **matrix = step->capture.matrix;
    for (uint32_t row = 0; matrix && row < sweep->victims; row += BLOCK) {
        uint32_t victim = sweep->first_victim + row;
        if (step->capture.passes)
            step->kernel->add(&yut_column_use(matrix[movers], victim / TILE)->rows[victim % TILE],
                              captured + row, BLOCK);
        else
            step->kernel->merge(yut_column_use(matrix[victim / TILE], movers),
                                victim % TILE / BLOCK, captured + row);
    }
    memset(captured, 0, sweep->victims * sizeof *captured);
}

/* Everything that leads to one tile of movers. Tasks write to tiles of their own. */
static void move_into_tile(void *context, size_t task, int worker) {
    const pass *step = context;
    const yut_sweep *sweep = step->sweep;
    const yut_formations *formations = &sweep->search->tables->formations;
    uint32_t movers = (uint32_t)task;
    yut_tile *scratch = &sweep->scratch[2 * worker];
    yut_captures captures = {formations, .movers_on = sweep->formations_on[movers],
                             .captured = sweep->captured + worker * sweep->victims,
                             .captured_base = sweep->first_victim};
    for (uint32_t others = 0; others < sweep->pool.span; others++) {
        if (!step->from[others] || !gather(step, step->from[others], movers, scratch)) continue;
        captures.first_victim = others * TILE;
        captures.victims = MIN(formations->count - others * TILE, TILE);
        scatter(step, movers, others, scratch, &captures);
    }
    if (captures.victims) merge_captures(step, movers, captures.captured);
}

/* Reserves the columns that a pass can write to, given its first column of the other team. */
static destination prepare(const pass *step, const yut_bit_layer *after, yut_outcome outcome,
                           uint32_t first_column) {
    yut_target target = step->link->to[outcome];
    if (target == NO_TARGET) return (destination){0};
    bool passes = yut_target_passes(target);
    yut_column **matrix = yut_matrix_at(after, yut_target_node(target), step->turn ^ passes);
    for (uint32_t column = passes ? 0 : first_column; column < after->pool->span; column++)
        yut_matrix_reserve(matrix, after->pool, column);
    return (destination){matrix, passes};
}

static void run_pass(pass step, const yut_bit_layer *after) {
    const yut_sweep *sweep = step.sweep;
    uint32_t span = sweep->pool.span, first_column = 0;
    while (first_column < span && !step.from[first_column]) first_column++;
    if (first_column == span) return;
    step.plain = prepare(&step, after, step.wins ? OUTCOME_WIN : OUTCOME_PLAIN, first_column);
    if (!step.wins)
        step.capture = prepare(&step, after, OUTCOME_CAPTURE, sweep->first_victim / TILE);
    if (step.plain.matrix && sweep->search->work->status == YUT_OK)
        yut_parallel(sweep->search->work, span, move_into_tile, &step);
}

static void leave_node(yut_sweep *sweep, uint32_t node, uint32_t turn, const yut_bit_layer *after) {
    const yut_search *search = sweep->search;
    pass step = {sweep, PICK_KERNEL(&yut_tiles, search->work->options.vectors), .turn = turn,
                 .from = yut_matrix_at(&sweep->now, node, turn)};
    int passes = search->most_finished[turn] == search->tables->formations.pieces ? 2 : 1;
    for (step.link = yut_links_from(search->timeline, node);
         step.link < yut_links_from(search->timeline, node + 1); step.link++) {
        for (int i = 0; i < passes; i++) {
            step.wins = i;
            run_pass(step, after);
        }
    }
    yut_matrix_clear(step.from, &sweep->pool);
}

/* Once no state is left, it skips to `last_ply`. */
static void play_ply(yut_sweep *sweep, size_t last_ply) {
    yut_bit_layer *now = &sweep->now, after = {&sweep->pool};
    bool is_empty = yut_bit_layer_is_empty(now);
    if (!yut_bit_layer_begin(&after, sweep->search->timeline, is_empty ? last_ply : now->ply + 1))
        return;
    for (uint32_t i = 0; !is_empty && i < 2 * now->node_count; i++)
        leave_node(sweep, now->first_node + i / 2, i % 2, &after);
    yut_bit_layer_clear(now);
    *now = after;
    sweep->largest_layer = MAX(sweep->largest_layer, yut_bit_layer_bytes(now));
}

bool yut_sweep_run(yut_sweep *sweep, size_t ply, const char *stage) {
    while (sweep->now.ply < ply && yut_search_continues(sweep->search, stage, sweep->now.ply))
        play_ply(sweep, ply);
    return sweep->search->work->status == YUT_OK;
}
