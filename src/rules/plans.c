/* Lists the ways to spend a whole bank, by a depth-first search that visits each position once. */
#include "rules/memo.h"

typedef struct {
    yut_memo seen;
    yut_plan plan;
    yut_plan_fn visit;
    void *context;
    bool has_won;
} walk;

/* False once the walk must stop. */
static bool extend(walk *all, const yut_position *position) {
    yut_step steps[MAX_MOVES];
    bool goes_on = true;
    for (int i = 0, count = yut_legal_steps(position, steps); i < count && goes_on; i++) {
        yut_position next = yut_after_step(position, steps[i]);
        bool wins = yut_is_over(&next);
        if (wins ? all->has_won : !yut_memo_is_new(&all->seen, &next)) continue;
        yut_move move = yut_move_of(position, steps[i]);
        all->has_won |= wins;
        all->plan.moves[all->plan.move_count++] = move;
        goes_on = move.flags & YUT_MOVE_MOVES_AGAIN ? extend(all, &next)
                                                    : all->visit(all->context, &all->plan, &next);
        all->plan.move_count--;
    }
    return goes_on && all->seen.work->status == YUT_OK;
}

yut_status yut_position_plans(const yut_position *position, yut_plan_fn visit, void *context) {
    yut_work work;
    yut_work_init(&work, NULL, UINT64_MAX);
    walk all = {{&work}, .visit = visit, .context = context};
    extend(&all, position);
    yut_memo_free(&all.seen);
    return work.status;
}
