/* Schedules the stages. Rounds of bounds, exact search and beam search grow wider until one of them
 * answers, or until the sweep would cost less than the next round. */
#include "check/decide.h"

#include "base/macros.h"
#include "base/memory.h"
#include "check/bounds/relaxation.h"
#include "check/bounds/scarcity.h"
#include "check/search/beam.h"
#include "check/sweep/between.h"
#include "check/sweep/small.h"
#include "check/sweep/sweep.h"
#include "check/sweep/window.h"

enum {
    FIRST_WIDTH = 32,
    WIDENING = 4,
    EXACT_SHARE = 32,   /* states that the exact search may expand, for each unit of width */
    STATES_A_WIDTH = 8, /* produced by a round, for each ply and unit of width */
    /* The relaxation begins after so many states for each formation, and so many in any case. */
    RELAXING_DELAY = 8,
    LEAST_RELAXING_DELAY = 32 << 10,
};

/* About how many states a core produces in a second. */
static const uint64_t A_SECOND = 50 * 1000 * 1000;

static void restart(yut_exact *exact) {
    yut_search *search = exact->forward.search;
    yut_exact_free(exact);
    yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    *exact = yut_exact_start(search);
}

/* Bounds wait until the searches have cost something, and then get about as much as the next round.
 */
static yut_answer apply_bounds(yut_search *search, uint64_t most_effort) {
    uint64_t formations = search->tables->formations.count;
    yut_answer answer = ANSWER_UNKNOWN;
    if (search->board && !search->has_shared_throws && search->effort >= formations)
        answer = yut_share_scarce_throws(search);
    bool is_due = search->effort >= MAX(formations * RELAXING_DELAY, LEAST_RELAXING_DELAY);
    bool may_finish = yut_full_relaxation_effort(search) / 2 <= most_effort;
    if (!answer && is_due && may_finish)
        answer = yut_relax(search, MIN(search->effort * (WIDENING - 1), most_effort));
    yut_work_forgive_memory(search->work);
    return answer;
}

static uint64_t round_effort(const yut_search *search, uint64_t width) {
    return width * STATES_A_WIDTH * MAX(search->length, 1);
}

/* Running out of memory ends a stage, but leaner ones may yet answer. */
static yut_answer run_round(yut_exact *exact, uint64_t width) {
    yut_search *search = exact->forward.search;
    yut_answer answer = yut_exact_continue(exact, width * EXACT_SHARE);
    if (search->work->status == YUT_ERROR_MEMORY) restart(exact);
    if (!answer && search->is_relaxed)
        answer = yut_sweep_window(exact, round_effort(search, width) / 2);
    yut_work_forgive_memory(search->work);
    if (!answer) answer = yut_beam_search(search, (size_t)width);
    if (search->work->status == YUT_ERROR_MEMORY) yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    return answer;
}

/* The relaxation may have shrunk the matrices, which counts only if they are sure to fit. */
static uint64_t sweep_effort(const yut_search *search) {
    if (!search->is_relaxed) return yut_full_sweep_effort(search);
    yut_matrix_sweep_cost cost = yut_measure_sweep(search);
    bool fits = search->work->used + 3 * cost.ply_bytes < search->work->limit;
    return fits ? cost.effort : yut_full_sweep_effort(search);
}

/* Nearly every case is settled long before its worst, so this waits for a few seconds' failure. */
static void warn_if_slow(yut_search *search, uint64_t next_effort, uint64_t worst_effort) {
    if (!search->stage && search->effort + next_effort > 4 * A_SECOND &&
        worst_effort > 60 * A_SECOND)
        search->stage = "stage.slow";
}

/* Stops before a round that would cost more than the sweep. */
static yut_answer run_rounds(yut_exact *exact, uint64_t effort) {
    yut_search *search = exact->forward.search;
    yut_answer answer = ANSWER_UNKNOWN;
    if (yut_small_sweep_applies(search)) return yut_small_sweep(exact);
    for (uint64_t width = FIRST_WIDTH;
         !answer && search->effort < effort && search->work->status == YUT_OK; width *= WIDENING) {
        answer = apply_bounds(search, effort);
        if (answer) break;
        uint64_t next = round_effort(search, width), last_resort = sweep_effort(search);
        if (effort == UINT64_MAX) warn_if_slow(search, next, next + last_resort);
        if (next > last_resort) break;
        answer = run_round(exact, width);
    }
    return answer;
}

/* The sweep starts from what the exact search has, unless their memory does not fit together. */
static yut_answer sweep(yut_exact *exact, uint64_t replay_limit) {
    yut_search *search = exact->forward.search;
    yut_work *work = search->work;
    yut_layer_builder_free(&search->builder);
    yut_answer answer = yut_relax(search, UINT64_MAX);
    if (search->is_relaxed) {
        uint64_t bytes = yut_measure_sweep(search).ply_bytes;
        if (work->used + 2 * bytes >= work->limit) restart(exact);
        if (work->used + bytes < work->limit) answer = yut_sweep_between(exact, replay_limit);
    }
    if (work->status == YUT_ERROR_MEMORY) restart(exact);
    return answer;
}

yut_answer yut_try_to_decide(yut_search *search, uint64_t effort) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = run_rounds(&exact, effort);
    if (!answer && search->work->status == YUT_OK &&
        search->effort + sweep_effort(search) <= effort)
        answer = sweep(&exact, search->work->limit);
    yut_exact_free(&exact);
    return answer == ANSWER_NO && search->timeline->is_partial ? ANSWER_UNKNOWN : answer;
}

yut_answer yut_decide(yut_search *search, uint64_t replay_limit) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = run_rounds(&exact, UINT64_MAX);
    if (!answer && search->work->status == YUT_OK) answer = sweep(&exact, replay_limit);
    if (!answer) answer = yut_exact_continue(&exact, UINT64_MAX);
    yut_exact_free(&exact);
    return answer;
}
