/* Counts which mistakes a case exposes, and orders and thins a suite by that. */
#include "choose.h"
#include "judge/place/suspects.h"

#include <stdio.h>
#include <string.h>

target_list list_targets(test_set set) {
    target_list targets = {0};
    mistake_list mistakes = list_targeted(set);
    model right = right_model(set);
    for (size_t i = 0; i < mistakes.count; i++)
        APPEND(&targets, (target){model_with(&right, &mistakes.items[i]), 1});
    free(mistakes.items);
    return targets;
}

void free_targets(target_list *targets) {
    for (size_t i = 0; i < targets->count; i++) free(targets->items[i].witnesses.items);
    free(targets->items);
}

int count_exposed(target_list *targets, const puzzle_case *one, bool take) {
    if (!targets->count) return 0;
    model right = right_model(targets->items[0].wrong.set);
    int answer = model_answer(&right, one), count = 0;
    for (target *t = targets->items; t < END_OF(targets); t++) {
        if (!t->wanted || model_answers(&t->wrong, one, answer)) continue;
        count++;
        if (!take) continue;
        t->wanted--;
        APPEND(&t->witnesses, *one);
    }
    return count;
}

void report_unexposed(const target_list *targets) {
    for (const target *t = targets->items; t < END_OF(targets); t++) {
        char id[MISTAKE_ID_ROOM];
        const mistake *one = &t->wrong.mistakes[0];
        if (!t->witnesses.count)
            fprintf(stderr, "%s: nothing exposes %s (value %d, steps %d, details %#x)\n",
                    SET_NAMES[t->wrong.set], mistake_id(id, t->wrong.set, one), one->value,
                    one->steps, (unsigned)one->details);
    }
}

void drop_needless(test_set set, case_list *cases, int (*wanted)(const mistake *one)) {
    target_list targets = list_targets(set);
    model right = right_model(set);
    bool *exposes = allocate(cases->count * targets.count, sizeof *exposes);
    int *spare = allocate(targets.count, sizeof *spare);
    for (size_t i = 0; i < cases->count; i++) {
        int answer = model_answer(&right, &cases->items[i]);
        for (size_t t = 0; t < targets.count; t++)
            spare[t] += exposes[i * targets.count + t] =
                model_answer(&targets.items[t].wrong, &cases->items[i]) != answer;
    }
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const bool *row = exposes + i * targets.count;
        bool is_needed = false;
        for (size_t t = 0; t < targets.count; t++)
            is_needed |= row[t] && spare[t] <= wanted(targets.items[t].wrong.mistakes);
        for (size_t t = 0; t < targets.count && !is_needed; t++) spare[t] -= row[t];
        if (is_needed) cases->items[kept++] = cases->items[i];
    }
    cases->count = kept;
    free(exposes);
    free(spare);
    free_targets(&targets);
}

void order_by_catch(test_set set, case_list *cases) {
    target_list targets = list_targets(set);
    /* A count only falls as cases are taken, so a stale one need be renewed only when it leads. */
    int *counts = allocate(cases->count, sizeof *counts);
    for (size_t i = 0; i < cases->count; i++) counts[i] = (int)targets.count;
    for (size_t placed = 0; placed < cases->count;) {
        size_t best = placed;
        for (size_t i = placed; i < cases->count; i++)
            if (counts[i] > counts[best]) best = i;
        puzzle_case leader = cases->items[best];
        int stale = counts[best];
        counts[best] = count_exposed(&targets, &leader, false);
        if (counts[best] < stale) continue;
        count_exposed(&targets, &leader, true);
        memmove(&cases->items[placed + 1], &cases->items[placed], (best - placed) * sizeof leader);
        memmove(&counts[placed + 1], &counts[placed], (best - placed) * sizeof *counts);
        cases->items[placed++] = leader;
    }
    free(counts);
    free_targets(&targets);
}
