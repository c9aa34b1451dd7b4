/* Allocates a verdict, and hands out its parts. */
#include "check/explain/verdict.h"

#include <stdlib.h>

/* The game's arrays follow the verdict in its block. */
yut_verdict *yut_verdict_new(const yut_rules *rules, size_t throws) {
    yut_verdict *made = calloc(1, sizeof *made + throws * (sizeof(yut_move) + sizeof(yut_throw)));
    if (!made) return NULL;
    made->rules = rules;
    made->game.moves = (yut_move *)(made + 1);
    made->game.throws = (yut_throw *)(made->game.moves + throws);
    return made;
}

void yut_verdict_free(yut_verdict *verdict) {
    free(verdict);
}

const yut_rules *yut_verdict_rules(const yut_verdict *verdict) {
    return verdict->rules;
}

yut_reason yut_verdict_reason(const yut_verdict *verdict) {
    return verdict->reason;
}

const yut_move *yut_verdict_moves(const yut_verdict *verdict, size_t *count) {
    *count = verdict->game.move_count;
    return verdict->game.moves;
}

const yut_throw *yut_verdict_throws(const yut_verdict *verdict, size_t *count) {
    *count = verdict->game.throw_count;
    return verdict->game.throws;
}

const yut_rules *const *yut_verdict_other_rules(const yut_verdict *verdict, size_t *count) {
    *count = verdict->other_rule_count;
    return verdict->other_rules;
}

const yut_board *yut_verdict_nearest(const yut_verdict *verdict, size_t *count) {
    *count = verdict->nearest.count;
    return verdict->nearest.boards;
}

bool yut_verdict_nearest_exact(const yut_verdict *verdict) {
    return verdict->nearest.exact;
}
