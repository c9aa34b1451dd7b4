/* Sweeps between the exact search's two ends. The sweep keeps no history, so a game is rebuilt from
 * its end. A short exact search steps back from a known position to one that the sweep holds at an
 * earlier ply, and checkpoints save sweeping from the start for each such hop. */
#include "check/sweep/between.h"

#include "base/macros.h"
#include "check/sweep/sweep.h"

/* Plies in a hop. A search back from one position stays small for this long. */
enum { HOP = 8, MOST_CHECKPOINTS = 16 };

typedef struct {
    yut_matrix_sweep sweep;
    const yut_trail *forward;
    yut_bit_layer checkpoints[MOST_CHECKPOINTS];
    size_t checkpoint_count;
} replay;

/* Sweeps to `ply` from a checkpoint, or from the exact search if `saved` is NULL. */
static bool sweep_from(replay *state, const yut_bit_layer *saved, size_t ply, const char *stage) {
    const yut_trail *forward = state->forward;
    yut_bit_layer *now = &state->sweep.now;
    return (saved ? yut_bit_layer_copy(now, saved)
                  : yut_bit_layer_load(now, forward->ply, yut_trail_last(forward))) &&
           yut_matrix_sweep_run(&state->sweep, ply, stage);
}

/* Fills in the game from the sweep's ply up to `end`, where the position is known. */
static void hop_back(replay *state, size_t end) {
    yut_search *search = state->sweep.search;
    yut_draft_add(&search->builder, search->game[end]);
    yut_trail trail = yut_trail_from_draft(search, end, false);
    while (trail.ply > state->sweep.now.ply && search->work->status == YUT_OK) {
        yut_trail_draft(&trail);
        yut_trail_accept(&trail);
    }
    if (search->work->status == YUT_OK)
        yut_trail_record(&trail, trail.ply,
                         yut_bit_layer_meet(&state->sweep.now, yut_trail_last(&trail)));
    yut_trail_free(&trail);
}

/* How many of `hops` to sweep before the next checkpoint, so that no ply is swept more often than
 * it must be. With c checkpoints and r sweeps of each ply, C(c + r + 1, r) hops can be undone. */
static size_t hops_before_checkpoint(size_t hops, size_t checkpoints) {
    size_t with_fewer_sweeps = 1;
    for (size_t sweeps = 1;; sweeps++) {
        size_t reach = with_fewer_sweeps * (checkpoints + sweeps + 1) / sweeps;
        if (reach >= hops) return with_fewer_sweeps;
        with_fewer_sweeps = reach;
    }
}

/* Fills in the game from `begin` to `end`. Checkpoints below `depth` are in use; the last of them
 * holds the positions at `begin`. */
static void rebuild(replay *state, size_t depth, size_t begin, size_t end) {
    const yut_bit_layer *saved = depth ? &state->checkpoints[depth - 1] : NULL;
    size_t unused = state->checkpoint_count - depth;
    while (end > begin) {
        size_t hops = (end - begin + HOP - 1) / HOP;
        size_t middle =
            begin + HOP * (unused && hops > 1 ? hops_before_checkpoint(hops, unused) : hops - 1);
        if (!sweep_from(state, saved, middle, "stage.replay")) return;
        if (end - middle <= HOP) {
            hop_back(state, end);
        } else {
            state->checkpoints[depth] = state->sweep.now;
            state->sweep.now = (yut_bit_layer){state->sweep.search};
            rebuild(state, depth + 1, middle, end);
            yut_bit_layer_clear(&state->checkpoints[depth]);
        }
        end = middle;
    }
}

/* As many as fit beside the sweep's two plies, leaving half of another for the hops. */
static size_t count_checkpoints(const yut_search *search) {
    uint64_t bytes = MAX(yut_measure_sweep(search).ply_bytes, 1),
             room = search->work->limit - search->work->used;
    uint64_t needed = 2 * bytes + MAX(bytes / 2, HOP_BYTES);
    return room < needed ? 0 : (size_t)MIN((room - needed) / bytes, MOST_CHECKPOINTS);
}

static void record_game(replay *state, const yut_trail *backward, yut_state common,
                        uint64_t replay_limit) {
    yut_search *search = state->sweep.search;
    size_t begin = state->forward->ply, end = backward->ply;
    uint64_t limit = search->work->limit;
    search->work->limit = replay_limit;
    yut_trail_record(backward, end, common);
    yut_bit_layer_clear(&state->sweep.now);
    state->checkpoint_count = count_checkpoints(search);
    rebuild(state, 0, begin, end);
    if (search->work->status == YUT_OK)
        yut_trail_record(state->forward, begin, search->game[begin]);
    search->work->limit = limit;
}

yut_answer yut_sweep_between(const yut_exact *exact, uint64_t replay_limit) {
    yut_search *search = exact->forward.search;
    replay state = {.forward = &exact->forward};
    bool possible = false;
    yut_layer_builder_free(&search->builder);
    if (yut_matrix_sweep_init(&state.sweep, search) &&
        sweep_from(&state, NULL, exact->backward.ply, "stage.sweep")) {
        yut_state common = yut_bit_layer_meet(&state.sweep.now, yut_trail_last(&exact->backward));
        possible = search->board ? common != NO_STATE : !yut_bit_layer_is_empty(&state.sweep.now);
        if (common != NO_STATE && search->game)
            record_game(&state, &exact->backward, common, replay_limit);
    }
    yut_matrix_sweep_free(&state.sweep);
    if (search->work->status != YUT_OK) return ANSWER_UNKNOWN;
    return possible ? ANSWER_YES : ANSWER_NO;
}
