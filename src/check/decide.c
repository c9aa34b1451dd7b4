#include "check/decide.h"

#include "check/bridge.h"
#include "check/guided.h"
#include "check/relaxation.h"
#include "check/sweep.h"

enum {
    FIRST_WIDTH = 64,
    WIDENING = 4,
    EXACT_SHARE = 32, /* states that the exact search may expand, for each unit of width */
    RELAXING_WIDTHS =
        8, /* relaxing costs as much as a search this many times narrower than the teams */
    STATES_A_TILE = 256, /* expanded in the time that the sweep takes over one tile */
};

uint64_t yut_sweep_width(const yut_formations *formations) {
    uint64_t span = yut_matrix_span(formations);
    return span * span * STATES_A_TILE;
}

/* Running out of memory ends the exact search, but leaner stages may yet answer. */
static yut_answer continue_exact(yut_exact *exact, uint64_t limit) {
    yut_search *search = exact->forward.search;
    yut_answer answer = yut_exact_continue(exact, limit);
    if (search->work->status != YUT_ERROR_MEMORY) return answer;
    yut_exact_free(exact);
    yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    *exact = yut_exact_start(search);
    return ANSWER_UNKNOWN;
}

/* With one tile, sweeping a throw is quicker than guessing or bounding it. */
static bool is_small(const yut_search *search) {
    return yut_matrix_span(&search->tables->formations) == 1;
}

static yut_answer run_round(yut_exact *exact, uint64_t width) {
    yut_search *search = exact->forward.search;
    yut_answer answer = ANSWER_UNKNOWN;
    if (!search->relaxation && !is_small(search) &&
        width * RELAXING_WIDTHS >= search->tables->formations.count)
        answer = yut_relax(search);
    yut_work_forgive_memory(search->work);
    if (!answer) answer = continue_exact(exact, width * EXACT_SHARE);
    if (!answer && !is_small(search)) answer = yut_guided_search(search, (size_t)width);
    if (search->work->status == YUT_ERROR_MEMORY) yut_layer_builder_free(&search->builder);
    yut_work_forgive_memory(search->work);
    return answer;
}

static yut_answer run_rounds(yut_exact *exact, uint64_t effort) {
    yut_search *search = exact->forward.search;
    yut_answer answer = ANSWER_UNKNOWN;
    uint64_t widest = yut_sweep_width(&search->tables->formations) / WIDENING;
    for (uint64_t width = FIRST_WIDTH;
         !answer && width <= widest && search->effort < effort && search->work->status == YUT_OK;
         width *= WIDENING)
        answer = run_round(exact, width);
    return answer;
}

yut_answer yut_try_to_decide(yut_search *search, uint64_t effort) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = run_rounds(&exact, effort);
    yut_exact_free(&exact);
    return answer;
}

static bool sweep_fits(const yut_search *search) {
    return search->work->used + yut_sweep_bytes(search->tables) < search->work->limit;
}

/* The sweep starts from what the exact search has, unless their memory does not fit together. */
static yut_answer last_resort(yut_exact *exact, uint64_t replay_limit) {
    yut_search *search = exact->forward.search;
    yut_layer_builder_free(&search->builder);
    if (!sweep_fits(search)) {
        yut_exact_free(exact);
        *exact = yut_exact_start(search);
    }
    return sweep_fits(search) ? yut_bridge(exact, replay_limit)
                              : yut_exact_continue(exact, UINT64_MAX);
}

yut_answer yut_decide(yut_search *search, uint64_t replay_limit) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = run_rounds(&exact, UINT64_MAX);
    if (!answer && search->work->status == YUT_OK) answer = last_resort(&exact, replay_limit);
    yut_exact_free(&exact);
    return answer;
}
