#include "check/sweep.h"

#include "base/parallel.h"

#include <string.h>

enum { MOST_TILES = (UINT16_MAX + 1) / TILE };

/* One team's part of one throw. */
typedef struct {
    yut_sweep *sweep;
    const yut_tile_kernel *kernel;
    yut_throw thrown;
    uint32_t turn;
    bool throws_again;
} pass;

static uint32_t victim_tiles(const yut_check_tables *tables) {
    return yut_matrix_side(&tables->teams) - tables->first_waiting / TILE;
}

uint64_t yut_sweep_bytes(const yut_check_tables *tables) {
    uint64_t capture_tiles = 2 * (uint64_t)yut_matrix_side(&tables->teams) * victim_tiles(tables);
    return 3 * yut_matrix_bytes(&tables->teams) + capture_tiles * sizeof(yut_tile);
}

bool yut_sweep_init(yut_sweep *sweep, yut_search *search) {
    const yut_teams *teams = &search->tables->teams;
    yut_work *work = search->work;
    uint32_t side = yut_matrix_side(teams);
    *sweep = (yut_sweep){.search = search, .victim_tiles = victim_tiles(search->tables)};
    sweep->first_victim_tile = side - sweep->victim_tiles;
    yut_bit_layer_init(&sweep->now, work, teams);
    yut_matrix_init(&sweep->spare, work, teams);
    sweep->captured = yut_work_alloc(work, 2 * side * sweep->victim_tiles, sizeof(yut_tile));
    sweep->has_captures = yut_work_alloc(work, 2 * side, sizeof(bool));
    sweep->scratch =
        yut_work_alloc(work, 2 * MIN((uint32_t)work->options.threads, side), sizeof(yut_tile));
    sweep->teams_on = yut_work_alloc(work, side, sizeof *sweep->teams_on);
    if (!sweep->teams_on) return false;
    for (uint32_t team = 0; team < teams->count; team++)
        for (uint32_t left = teams->occupied[team]; left; left &= left - 1)
            sweep->teams_on[team / TILE][__builtin_ctz(left)].words[team % TILE / 64] |=
                (uint64_t)1 << team % 64;
    return true;
}

void yut_sweep_free(yut_sweep *sweep) {
    yut_work *work = sweep->search->work;
    yut_bit_layer_free(&sweep->now, work);
    yut_matrix_free(&sweep->spare, work);
    yut_work_free(work, sweep->captured);
    yut_work_free(work, sweep->has_captures);
    yut_work_free(work, sweep->scratch);
    yut_work_free(work, sweep->teams_on);
}

static yut_tile *captures_by(const yut_sweep *sweep, uint32_t turn, uint32_t mover_tile) {
    return sweep->captured + (size_t)(turn * sweep->spare.side + mover_tile) * sweep->victim_tiles;
}

static uint32_t teams_in_tile(const yut_teams *teams, uint32_t tile) {
    return MIN(teams->count - tile * TILE, TILE);
}

/* Lists the moves into one tile of movers, and marks the tiles that they come from. */
static yut_arrivals list_arrivals(const pass *step, uint32_t tile, uint8_t *allowed,
                                  bool *is_source) {
    const yut_search *search = step->sweep->search;
    const yut_move_lists *lists = &search->tables->backward[step->thrown];
    yut_arrivals arrivals = {lists->first + tile * TILE, lists->moves, allowed,
                             teams_in_tile(&search->tables->teams, tile)};
    int finish_limit = yut_finish_limit(search, step->turn, step->sweep->moment + 1);
    for (uint32_t row = 0; row < arrivals.rows; row++) {
        allowed[row] = search->tables->facts[tile * TILE + row].finished <= finish_limit;
        for (uint32_t i = arrivals.first[row]; allowed[row] && i < arrivals.first[row + 1]; i++)
            is_source[lists->moves[i].team / TILE] = true;
    }
    return arrivals;
}

/* False if every source in the column is empty. */
static bool point_at_sources(const yut_matrix *from, uint32_t column, const bool *is_source,
                             const yut_tile **sources) {
    static const yut_tile EMPTY;
    bool any = false;
    for (uint32_t row = 0; row < from->side; row++) {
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
    const yut_teams *teams = &sweep->search->tables->teams;
    uint32_t movers = (uint32_t)task;
    uint8_t allowed[TILE];
    bool is_source[MOST_TILES] = {false},
         *has_captures = &sweep->has_captures[step->turn * sweep->spare.side + movers];
    yut_arrivals arrivals = list_arrivals(step, movers, allowed, is_source);
    yut_tile *gathered = &sweep->scratch[2 * worker],
             *captured = captures_by(sweep, step->turn, movers);
    for (uint32_t others = 0; others < sweep->spare.side; others++) {
        const yut_tile *sources[MOST_TILES];
        size_t index = step->throws_again ? yut_tile_index(&sweep->spare, movers, others)
                                          : yut_tile_index(&sweep->spare, others, movers);
        sweep->spare.used[index] =
            point_at_sources(&sweep->now.turns[step->turn], others, is_source, sources) &&
            step->kernel->gather(gathered, sources, &arrivals);
        if (!sweep->spare.used[index]) continue;
        if (!*has_captures) memset(captured, 0, sweep->victim_tiles * sizeof *captured);
        *has_captures = true;
        yut_tile *out = &sweep->spare.tiles[index],
                 *flipped = step->throws_again ? gathered + 1 : out;
        step->kernel->transpose(flipped, gathered);
        step->kernel->capture(flipped,
                              &(yut_captures){teams, others * TILE, teams_in_tile(teams, others),
                                              sweep->teams_on[movers], (yut_bit_row *)captured,
                                              sweep->first_victim_tile * TILE});
        if (step->throws_again) step->kernel->transpose(out, flipped);
    }
}

/* A capture keeps the turn, so its bits go back with the mover as the row. */
static void merge_captures(void *context, size_t task, int worker) {
    const pass *step = context;
    yut_sweep *sweep = step->sweep;
    uint32_t movers = (uint32_t)task;
    yut_tile *flipped = &sweep->scratch[2 * worker];
    for (uint32_t turn = 0; turn < 2; turn++) {
        bool *has_captures = &sweep->has_captures[turn * sweep->spare.side + movers];
        for (uint32_t i = 0; *has_captures && i < sweep->victim_tiles; i++) {
            step->kernel->transpose(flipped, captures_by(sweep, turn, movers) + i);
            yut_tile *to =
                yut_matrix_use(&sweep->now.turns[turn], movers, sweep->first_victim_tile + i);
            for (int row = 0; row < TILE; row++)
                for (int word = 0; word < TILE_WORDS; word++)
                    to->rows[row].words[word] |= flipped->rows[row].words[word];
        }
        *has_captures = false;
    }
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
    step.throws_again = yut_keeps_turn(search->tables->teams.rules, step.thrown, false);
    for (; step.turn < 2; step.turn++) {
        yut_parallel(search->work, sweep->spare.side, move_into_tile, &step);
        swap_matrices(&sweep->now.turns[step.turn], &sweep->spare);
    }
    if (!step.throws_again) swap_matrices(&sweep->now.turns[0], &sweep->now.turns[1]);
    yut_parallel(search->work, sweep->spare.side, merge_captures, &step);
    sweep->moment++;
}

bool yut_sweep_run(yut_sweep *sweep, size_t moment, const char *stage) {
    while (sweep->moment < moment && !yut_bit_layer_is_empty(&sweep->now) &&
           yut_search_continues(sweep->search, stage, sweep->moment))
        play_throw(sweep);
    return sweep->search->work->status == YUT_OK;
}
