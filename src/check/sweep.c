#include "check/sweep.h"

#include "base/parallel.h"

/* One team's part of one throw. */
typedef struct {
    yut_sweep *sweep;
    const yut_tile_kernel *kernel;
    yut_throw thrown;
    uint32_t turn;
    bool throws_again;
} pass;

static uint32_t victim_rows(const yut_check_tables *tables) {
    return ((tables->formations.count + BLOCK - 1) / BLOCK - tables->first_waiting / BLOCK) * BLOCK;
}

uint64_t yut_sweep_bytes(const yut_check_tables *tables) {
    uint64_t capture_rows =
        2 * (uint64_t)yut_matrix_span(&tables->formations) * victim_rows(tables);
    return 3 * yut_matrix_bytes(&tables->formations) + capture_rows * sizeof(yut_bit_row);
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
    *sweep = (yut_sweep){.search = search, .victims = victim_rows(search->tables)};
    sweep->first_victim = search->tables->first_waiting / BLOCK * BLOCK;
    yut_bit_layer_init(&sweep->now, work, formations);
    yut_matrix_init(&sweep->spare, work, formations);
    sweep->captured = yut_work_alloc(work, 2 * span * sweep->victims, sizeof(yut_bit_row));
    sweep->has_captures = yut_work_alloc(work, 2 * span, sizeof(bool));
    sweep->scratch = yut_work_alloc(work, 2 * threads, sizeof(yut_tile));
    sweep->formations_on = yut_work_alloc(work, span, sizeof *sweep->formations_on);
    if (sweep->formations_on) mark_squares(sweep, formations);
    return sweep->formations_on != NULL;
}

void yut_sweep_free(yut_sweep *sweep) {
    yut_work *work = sweep->search->work;
    yut_bit_layer_free(&sweep->now, work);
    yut_matrix_free(&sweep->spare, work);
    yut_work_free(work, sweep->captured);
    yut_work_free(work, sweep->has_captures);
    yut_work_free(work, sweep->scratch);
    yut_work_free(work, sweep->formations_on);
}

static uint32_t formations_in_tile(const yut_formations *formations, uint32_t tile) {
    return MIN(formations->count - tile * TILE, TILE);
}

/* False if every source in the column is empty. */
static bool point_at_sources(const yut_matrix *from, uint32_t column, const bool *is_source,
                             const yut_tile **sources) {
    static const yut_tile EMPTY;
    bool any = false;
    for (uint32_t row = 0; row < from->span; row++) {
        size_t index = yut_tile_index(from, row, column);
        sources[row] = from->used[index] ? &from->tiles[index] : &EMPTY;
        any |= from->used[index] && is_source[row];
    }
    return any;
}

/* Everything that leads to one tile of movers. Tasks write to tiles of their own. */
static void move_into_tile(void *context, size_t task, int worker) {
    const pass *step = context;
    yut_sweep *sweep = step->sweep;
    const yut_formations *formations = &sweep->search->tables->formations;
    yut_matrix *after = &sweep->spare;
    uint32_t movers = (uint32_t)task, slot = step->turn * after->span + movers;
    const yut_tile_moves *moves = &sweep->search->tables->tiled[step->thrown].tiles[movers];
    yut_arrivals arrivals = {
        moves->list, moves->within[yut_finish_limit(sweep->search, step->turn, sweep->moment + 1)]};
    yut_captures captures = {formations,
                             0,
                             0,
                             sweep->formations_on[movers],
                             sweep->captured + slot * sweep->victims,
                             sweep->first_victim};
    yut_tile *gathered = &sweep->scratch[2 * worker];
    for (uint32_t others = 0; others < after->span; others++) {
        const yut_tile *sources[MOST_TILES];
        size_t index = step->throws_again ? yut_tile_index(after, movers, others)
                                          : yut_tile_index(after, others, movers);
        after->used[index] =
            point_at_sources(&sweep->now.turns[step->turn], others, moves->is_source, sources) &&
            step->kernel->gather(gathered, sources, &arrivals);
        if (!after->used[index]) continue;
        yut_tile *flipped = step->throws_again ? gathered + 1 : &after->tiles[index];
        captures.first_victim = others * TILE;
        captures.victims = formations_in_tile(formations, others);
        sweep->has_captures[slot] = true;
        step->kernel->transpose(flipped, gathered);
        step->kernel->capture(flipped, &captures);
        if (step->throws_again) step->kernel->transpose(&after->tiles[index], flipped);
    }
}

/* A capture keeps the turn, so its bits go back with the mover as the row. */
static void merge_captures_of(const pass *step, uint32_t turn, uint32_t movers) {
    yut_sweep *sweep = step->sweep;
    yut_matrix *after = &sweep->now.turns[turn];
    uint32_t slot = turn * after->span + movers;
    for (uint32_t row = 0; sweep->has_captures[slot] && row < sweep->victims; row += BLOCK) {
        uint32_t victim = sweep->first_victim + row;
        yut_tile *tile = yut_matrix_use(after, movers, victim / TILE);
        step->kernel->merge(tile, victim % TILE / BLOCK,
                            sweep->captured + slot * sweep->victims + row);
    }
    sweep->has_captures[slot] = false;
}

static void merge_captures(void *context, size_t task, int worker) {
    (void)worker;
    for (uint32_t turn = 0; turn < 2; turn++) merge_captures_of(context, turn, (uint32_t)task);
}

static void swap_matrices(yut_matrix *first, yut_matrix *second) {
    yut_matrix kept = *first;
    *first = *second;
    *second = kept;
}

static void play_throw(yut_sweep *sweep) {
    const yut_search *search = sweep->search;
    pass step = {sweep, PICK_KERNEL(&yut_tiles, search->work->options.vectors),
                 search->throws[sweep->moment], 0, false};
    step.throws_again = yut_keeps_turn(search->tables->formations.rules, step.thrown, false);
    for (; step.turn < 2; step.turn++) {
        yut_parallel(search->work, sweep->spare.span, move_into_tile, &step);
        swap_matrices(&sweep->now.turns[step.turn], &sweep->spare);
    }
    if (!step.throws_again) swap_matrices(&sweep->now.turns[0], &sweep->now.turns[1]);
    yut_parallel(search->work, sweep->spare.span, merge_captures, &step);
    sweep->moment++;
}

bool yut_sweep_run(yut_sweep *sweep, size_t moment, const char *stage) {
    while (sweep->moment < moment && !yut_bit_layer_is_empty(&sweep->now) &&
           yut_search_continues(sweep->search, stage, sweep->moment))
        play_throw(sweep);
    return sweep->search->work->status == YUT_OK;
}
