/* The sweep keeps no history, so a game is rebuilt from its end. A short exact search steps back
 * from a known position to one that the sweep holds at an earlier moment, and checkpoints save
 * sweeping from the start for each such hop. */
#include "check/bridge.h"

#include "check/sweep.h"

/* Throws in a hop. A search back from one position stays small for this long. */
enum { HOP = 8, MOST_CHECKPOINTS = 16 };

typedef struct {
    yut_sweep sweep;
    const yut_trail *forward;
    yut_bit_layer checkpoints[MOST_CHECKPOINTS];
    size_t checkpoint_count;
} replay;

/* Sweeps to `moment` from the checkpoint at `from`, or from the exact search if `saved` is NULL. */
static bool sweep_from(replay *state, const yut_bit_layer *saved, size_t from, size_t moment,
                       const char *stage) {
    if (saved)
        yut_bit_layer_copy(&state->sweep.now, saved);
    else
        yut_bit_layer_load(&state->sweep.now, yut_trail_last(state->forward));
    state->sweep.moment = from;
    return yut_sweep_run(&state->sweep, moment, stage);
}

/* Fills in the game from the sweep's moment up to `end`, where the position is known. */
static void hop_back(replay *state, size_t end) {
    yut_search *search = state->sweep.search;
    yut_draft_add(&search->builder, search->game[end]);
    yut_trail trail = yut_trail_from_draft(search, end, false);
    while (trail.moment > state->sweep.moment && search->work->status == YUT_OK) {
        yut_trail_draft(&trail);
        yut_trail_accept(&trail);
    }
    if (search->work->status == YUT_OK)
        yut_trail_record(&trail, trail.moment,
                         yut_bit_layer_meet(&state->sweep.now, yut_trail_last(&trail)));
    yut_trail_free(&trail);
}

/* How many of `hops` to sweep before the next checkpoint, so that no throw is swept more often than
 * it must be. With c checkpoints and r sweeps of each throw, C(c + r + 1, r) hops can be undone. */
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
        if (!sweep_from(state, saved, begin, middle, "stage.replay")) return;
        if (end - middle <= HOP) {
            hop_back(state, end);
        } else {
            yut_bit_layer_copy(&state->checkpoints[depth], &state->sweep.now);
            rebuild(state, depth + 1, middle, end);
        }
        end = middle;
    }
}

/* Takes what checkpoints fit, leaving as much again as one of them for the hops. */
static void allocate_checkpoints(replay *state, size_t hops) {
    yut_search *search = state->sweep.search;
    yut_work *work = search->work;
    uint64_t bytes = 2 * yut_matrix_bytes(&search->tables->formations);
    while (state->checkpoint_count + 2 < MIN(hops, MOST_CHECKPOINTS) &&
           work->used + bytes + bytes / 2 <= work->limit) {
        yut_bit_layer *next = &state->checkpoints[state->checkpoint_count];
        if (!yut_bit_layer_init(next, work, &search->tables->formations)) {
            yut_bit_layer_free(next, work);
            yut_work_forgive_memory(work);
            return;
        }
        state->checkpoint_count++;
    }
}

static void record_game(replay *state, const yut_trail *backward, yut_state common,
                        uint64_t replay_limit) {
    yut_search *search = state->sweep.search;
    size_t begin = state->forward->moment, end = backward->moment;
    uint64_t limit = search->work->limit;
    search->work->limit = replay_limit;
    yut_trail_record(backward, end, common);
    allocate_checkpoints(state, (end - begin + HOP - 1) / HOP);
    rebuild(state, 0, begin, end);
    if (search->work->status == YUT_OK)
        yut_trail_record(state->forward, begin, search->game[begin]);
    while (state->checkpoint_count)
        yut_bit_layer_free(&state->checkpoints[--state->checkpoint_count], search->work);
    search->work->limit = limit;
}

yut_answer yut_bridge(const yut_exact *exact, uint64_t replay_limit) {
    yut_search *search = exact->forward.search;
    replay state = {.forward = &exact->forward};
    bool possible = false;
    yut_layer_builder_free(&search->builder);
    if (yut_sweep_init(&state.sweep, search) &&
        sweep_from(&state, NULL, exact->forward.moment, exact->backward.moment, "stage.sweep")) {
        yut_state common = yut_bit_layer_meet(&state.sweep.now, yut_trail_last(&exact->backward));
        possible = search->board ? common != NO_STATE : !yut_bit_layer_is_empty(&state.sweep.now);
        if (common != NO_STATE && search->game)
            record_game(&state, &exact->backward, common, replay_limit);
    }
    yut_sweep_free(&state.sweep);
    if (search->work->status != YUT_OK) return ANSWER_UNKNOWN;
    return possible ? ANSWER_YES : ANSWER_NO;
}
