#include "check/decide.h"

#include "check/bridge.h"
#include "check/guided.h"
#include "check/relaxation.h"
#include "check/scarcity.h"
#include "check/sweep.h"

enum {
    FIRST_WIDTH = 32,
    WIDENING = 4,
    EXACT_SHARE = 32,    /* states that the exact search may expand, for each unit of width */
    SWEEP_IN_WIDTHS = 8, /* a sweep costs as much as this many of the widest round */
    RELAXING_DELAY = 8,  /* states for each formation, produced before the relaxation begins */
    STATES_A_TILE = 256, /* expanded in the time that the sweep takes over one tile */
};

uint64_t yut_sweep_effort(const yut_search *search) {
    uint64_t span = yut_matrix_span(&search->tables->formations);
    return span * span * STATES_A_TILE * MAX(search->timeline->link_count, 1);
}

static void restart(yut_exact *exact) {
    yut_search *search = exact->forward.search;
    yut_exact_free(exact);
    yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    *exact = yut_exact_start(search);
}

/* A bound waits until the searches have cost as much as it does. */
static yut_answer apply_bounds(yut_search *search) {
    uint64_t formations = search->tables->formations.count;
    yut_answer answer = ANSWER_UNKNOWN;
    if (search->board && !search->has_shared_throws && search->effort >= formations)
        answer = yut_share_scarce_throws(search);
    if (!answer && search->effort >= formations * RELAXING_DELAY)
        answer = yut_relax(search, search->effort);
    yut_work_forgive_memory(search->work);
    return answer;
}

/* Running out of memory ends a stage, but leaner ones may yet answer. */
static yut_answer run_round(yut_exact *exact, uint64_t width) {
    yut_search *search = exact->forward.search;
    yut_answer answer = apply_bounds(search);
    if (!answer) answer = yut_exact_continue(exact, width * EXACT_SHARE);
    if (search->work->status == YUT_ERROR_MEMORY) restart(exact);
    if (!answer) answer = yut_guided_search(search, (size_t)width);
    if (search->work->status == YUT_ERROR_MEMORY) yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    return answer;
}

static yut_answer run_rounds(yut_exact *exact, uint64_t effort) {
    yut_search *search = exact->forward.search;
    yut_answer answer = ANSWER_UNKNOWN;
    uint64_t widest = yut_sweep_effort(search) / MAX(search->length, 1) / SWEEP_IN_WIDTHS;
    for (uint64_t width = FIRST_WIDTH;
         !answer && width <= widest && search->effort < effort && search->work->status == YUT_OK;
         width *= WIDENING)
        answer = run_round(exact, width);
    return answer;
}

/* The sweep starts from what the exact search has, unless their memory does not fit together. */
static yut_answer sweep(yut_exact *exact, uint64_t replay_limit) {
    yut_search *search = exact->forward.search;
    yut_work *work = search->work;
    yut_layer_builder_free(&search->builder);
    if (work->used + yut_sweep_bytes(search) >= work->limit) restart(exact);
    if (work->used + yut_sweep_bytes(search) >= work->limit) return ANSWER_UNKNOWN;
    yut_answer answer = yut_bridge(exact, replay_limit);
    if (work->status == YUT_ERROR_MEMORY) restart(exact);
    return answer;
}

yut_answer yut_try_to_decide(yut_search *search, uint64_t effort) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = run_rounds(&exact, effort);
    if (!answer && search->work->status == YUT_OK &&
        search->effort + yut_sweep_effort(search) <= effort)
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
