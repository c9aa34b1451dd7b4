/* Padding the rules' lists of moves into the kernels' table. */
#include "odds/solve/successors.h"

#include "base/macros.h"
#include "base/memory.h"

static uint32_t padded_count(const yut_formations *formations, uint32_t formation) {
    if (!formations->occupied[formation]) return SUCCESSORS_IF_EMPTY;
    uint32_t most = FEWEST_SUCCESSORS;
    for (int kind = 0; kind < yut_kind_count(formations->rules); kind++) {
        const uint32_t *first = formations->forward[kind].first;
        most = MAX(most, first[formation + 1] - first[formation]);
    }
    return most > 5 ? MOST_SUCCESSORS : most;
}

static void list_moves(yut_successors *successors, const yut_formations *formations,
                       uint32_t formation) {
    yut_after_each_throw *after = yut_successors_of(successors, formation);
    for (int move = 0; move < yut_successor_count(successors, formation); move++)
        for (int kind = 0; kind < yut_kind_count(formations->rules); kind++)
            after[move][kind] = yut_formation_after(formations, formation, kind, (uint32_t)move);
}

void yut_successors_init(yut_successors *successors, yut_work *work,
                         const yut_formations *formations) {
    uint32_t count = formations->count;
    uint32_t *first = yut_work_alloc(work, count + 1, sizeof *first);
    *successors = (yut_successors){first};
    if (!first) return;
    for (uint32_t formation = 1; formation < count; formation++)
        first[formation + 1] = first[formation] + padded_count(formations, formation);
    successors->after = yut_work_alloc(work, first[count], sizeof *successors->after);
    if (!successors->after) return;
    for (uint32_t formation = 1; formation < count; formation++)
        list_moves(successors, formations, formation);
}

void yut_successors_free(yut_successors *successors, yut_work *work) {
    yut_work_free(work, successors->first);
    yut_work_free(work, successors->after);
}
