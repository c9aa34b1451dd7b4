/* Sweeps backwards from the board, since each row then comes from a fixed number of others. A ply
 * has a tile for each turn, whose bit says whether that state leads to the board. */
#include "check/sweep/small.h"

#include <string.h>

/* A ply takes as long as a search needs to produce STATES_A_PLY states. The exact search is cheaper
 * until it has expanded about EXACT_LIMIT. */
enum { STATES_A_PLY = 256, EXACT_LIMIT = 512 };

typedef struct {
    const yut_tile_kernel *kernel;
    const yut_small_wiring *wiring;
    yut_tile *tiles[2]; /* by turn; a row for each formation of the mover */
    yut_tile *spare;
} small_sweep;

bool yut_small_sweep_applies(const yut_search *search) {
    const yut_timeline *timeline = search->timeline;
    if (!search->tables->small || !search->board || search->game) return false;
    if (timeline->link_count != search->length || timeline->node_count != search->length + 1)
        return false;
    for (const yut_link *link = timeline->links; link < timeline->links + search->length; link++)
        if (link->barred == YUT_WAITING || link->to[OUTCOME_PLAIN] == NO_TARGET ||
            link->to[OUTCOME_CAPTURE] == NO_TARGET)
            return false;
    return true;
}

/* Copies the rows that a capture can lead to: one for each formation of the victim, with a bit for
 * each of the mover's. A victim has a waiting piece, so they are few. */
static void copy_hits(const small_sweep *sweep, yut_target target, uint32_t turn,
                      yut_bit_row hits[WORD_BITS]) {
    uint32_t first = sweep->wiring->first_victim;
    const yut_bit_row *rows = sweep->tiles[turn ^ yut_target_passes(target)]->rows;
    if (yut_target_passes(target)) {
        memcpy(hits, rows + first, WORD_BITS * sizeof *hits);
        return;
    }
    for (int word = 0; word < TILE_WORDS; word++)
        for (int i = 0; i < WORD_BITS; i++)
            hits[i].words[word] = rows[word * WORD_BITS + i].words[first / WORD_BITS];
    sweep->kernel->transpose_bits(hits);
}

static void swap(yut_tile **first, yut_tile **second) {
    yut_tile *held = *first;
    *first = *second;
    *second = held;
}

/* False if no state leads on. */
static bool undo_link(small_sweep *sweep, const yut_link *link) {
    bool any = false, passes = yut_target_passes(link->to[OUTCOME_PLAIN]);
    yut_bit_row hits[2][WORD_BITS];
    for (uint32_t turn = 0; turn < 2; turn++)
        copy_hits(sweep, link->to[OUTCOME_CAPTURE], turn, hits[turn]);
    if (passes) swap(&sweep->tiles[0], &sweep->tiles[1]);
    for (uint32_t turn = 0; turn < 2; turn++) {
        yut_tile *tile = sweep->tiles[turn];
        if (!passes) sweep->kernel->transpose(tile);
        sweep->kernel->land(tile, hits[turn], sweep->wiring);
        sweep->kernel->transpose(tile);
        if (link->thrown == YUT_BACKDO) swap(&sweep->tiles[turn], &sweep->spare);
        any |= sweep->kernel->pull(sweep->tiles[turn], tile, sweep->wiring, link->thrown);
    }
    return any;
}

static uint64_t *word_of(const small_sweep *sweep, yut_state state) {
    yut_bit_row *row = &sweep->tiles[yut_state_turn(state)]->rows[yut_state_mover(state)];
    return &row->words[yut_state_other(state) / WORD_BITS];
}

static uint64_t bit_of(yut_state state) {
    return (uint64_t)1 << yut_state_other(state) % WORD_BITS;
}

static yut_answer cross_gap(yut_search *search, const yut_trail *forward,
                            const yut_trail *backward) {
    yut_small_game *game = search->tables->small;
    small_sweep sweep = {PICK_KERNEL(&yut_tiles, search->work->options.vectors),
                         &game->wiring,
                         {&game->tiles[0], &game->tiles[1]},
                         &game->tiles[2]};
    const yut_layer *ends = yut_trail_last(backward), *starts = yut_trail_last(forward);
    memset(game->tiles, 0, 2 * sizeof *game->tiles);
    for (size_t i = 0; i < ends->count; i++)
        *word_of(&sweep, ends->entries[i].state) |= bit_of(ends->entries[i].state);
    for (size_t ply = backward->ply; ply > forward->ply; ply--) {
        if (!yut_search_continues(search, "stage.sweep", search->length - ply))
            return ANSWER_UNKNOWN;
        search->effort += STATES_A_PLY;
        if (!undo_link(&sweep, &search->timeline->links[ply - 1])) return ANSWER_NO;
    }
    for (size_t i = 0; i < starts->count; i++)
        if (*word_of(&sweep, starts->entries[i].state) & bit_of(starts->entries[i].state))
            return ANSWER_YES;
    return ANSWER_NO;
}

/* The exact search undoes the last move, which may have won, and goes on while that is cheaper. */
yut_answer yut_small_sweep(yut_exact *exact) {
    yut_search *search = exact->forward.search;
    if (exact->backward.ply == search->length && exact->forward.ply < search->length) {
        yut_trail_draft(&exact->backward);
        yut_trail_accept(&exact->backward);
    }
    yut_answer answer = yut_exact_continue(exact, exact->expanded + EXACT_LIMIT);
    if (answer || search->work->status != YUT_OK) return answer;
    return cross_gap(search, &exact->forward, &exact->backward);
}
