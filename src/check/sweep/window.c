/* Starts a sweep in the middle of the log, from every state that the relaxation keeps there. That
 * includes all that a real game can reach, so if none of them gets through, no game does. */
#include "check/sweep/window.h"

#include "check/sweep/sweep.h"

typedef struct {
    size_t first, last; /* plies */
} window;

/* Pays for a ply, if there is effort left for it, and memory for it and the next. */
static bool pay_for(const yut_search *search, size_t ply, uint64_t *effort) {
    yut_matrix_sweep_cost cost = yut_measure_ply(search, ply);
    if (cost.effort > *effort || search->work->used + 2 * cost.ply_bytes > search->work->limit)
        return false;
    *effort -= cost.effort;
    return true;
}

/* Real games outlast a beam search, so a quarter of the effort is for the plies after it died. */
static window choose_window(const yut_exact *exact, uint64_t effort) {
    const yut_search *search = exact->forward.search;
    size_t hardest = MIN(search->hardest_ply, exact->backward.ply);
    window chosen = {hardest, hardest};
    uint64_t for_later = effort / 4;
    while (chosen.last < exact->backward.ply && pay_for(search, chosen.last, &for_later))
        chosen.last++;
    uint64_t for_earlier = effort - effort / 4 + for_later;
    while (chosen.first > exact->forward.ply && pay_for(search, chosen.first - 1, &for_earlier))
        chosen.first--;
    return chosen;
}

static bool gets_through(const yut_exact *exact, const yut_bit_layer *reached) {
    if (!exact->forward.search->board || reached->ply < exact->backward.ply)
        return !yut_bit_layer_is_empty(reached);
    return yut_bit_layer_meet(reached, yut_trail_last(&exact->backward)) != NO_STATE;
}

yut_answer yut_sweep_window(const yut_exact *exact, uint64_t effort) {
    yut_search *search = exact->forward.search;
    window chosen = choose_window(exact, effort);
    if (chosen.first == chosen.last) return ANSWER_UNKNOWN;
    yut_matrix_sweep sweep;
    bool is_ruled_out = yut_matrix_sweep_init(&sweep, search) &&
                        yut_bit_layer_fill(&sweep.now, chosen.first) &&
                        yut_matrix_sweep_run(&sweep, chosen.last, "stage.sweep") &&
                        !gets_through(exact, &sweep.now);
    yut_matrix_sweep_free(&sweep);
    return is_ruled_out ? ANSWER_NO : ANSWER_UNKNOWN;
}
