/* Greedy: add the mistake that leaves the fewest facts unexplained, and repeat. Only mistakes that
 * explain one of the first few such facts are scored, which rules out most in one solve. */
#include "judge/examine/fit.h"

#include "judge/run/signals.h"

enum { MOST_LEADS = 4 };

typedef struct {
    size_t misses;
    mistake_list equals; /* in the catalogue's order, so general mistakes come first */
} additions;

bool explains(const model *solver, const observation *fact) {
    return model_answer(solver, &fact->question) == fact->given;
}

/* Stops counting once it is past `most`. */
static size_t count_misses(const model *solver, const observation_list *facts, size_t most) {
    size_t misses = 0;
    for (size_t i = 0; i < facts->count && misses <= most; i++)
        misses += !explains(solver, &facts->items[i]);
    return misses;
}

static void try_additions(const model *base, const mistake_list *known, const observation *lead,
                          const observation_list *facts, additions *best) {
    bool takes_equals = !best->equals.count;
    for (size_t i = 0; i < known->count; i++) {
        heed_signals();
        model candidate = model_with(base, &known->items[i]);
        if (!explains(&candidate, lead)) continue;
        size_t misses = count_misses(&candidate, facts, best->misses);
        if (misses < best->misses) {
            best->misses = misses;
            best->equals.count = 0;
            takes_equals = true;
        } else if (misses > best->misses || !best->equals.count || !takes_equals) {
            continue;
        }
        APPEND(&best->equals, known->items[i]);
    }
}

/* Empty unless some mistake leaves fewer misses than `base` does. */
static additions best_additions(const model *base, const mistake_list *known,
                                const observation_list *facts) {
    additions best = {count_misses(base, facts, SIZE_MAX)};
    for (size_t i = 0, leads = 0; i < facts->count && leads < MOST_LEADS && best.misses; i++) {
        if (explains(base, &facts->items[i])) continue;
        try_additions(base, known, &facts->items[i], facts, &best);
        leads++;
    }
    return best;
}

void drop_from_fit(fit *found, int index) {
    found->best = model_without(&found->best, index);
    free(found->rivals[index].items);
    for (int i = index; i < found->best.count; i++) found->rivals[i] = found->rivals[i + 1];
    found->rivals[found->best.count] = (mistake_list){0};
}

/* A later mistake can make an earlier one needless. */
static void drop_needless(fit *found, const observation_list *facts) {
    for (int i = found->best.count - 2; i >= 0; i--) {
        size_t misses = count_misses(&found->best, facts, SIZE_MAX);
        model fewer = model_without(&found->best, i);
        if (count_misses(&fewer, facts, misses) <= misses) drop_from_fit(found, i);
    }
}

fit fit_mistakes(test_set set, const mistake_list *known, const observation_list *facts) {
    fit found = {right_model(set)};
    while (found.best.count < MOST_MISTAKES) {
        additions next = best_additions(&found.best, known, facts);
        if (!next.equals.count) break;
        for (size_t i = 1; i < next.equals.count; i++)
            APPEND(&found.rivals[found.best.count], next.equals.items[i]);
        found.best = model_with(&found.best, &next.equals.items[0]);
        free(next.equals.items);
    }
    drop_needless(&found, facts);
    return found;
}

void free_fit(fit *found) {
    for (int i = 0; i < MOST_MISTAKES; i++) free(found->rivals[i].items);
}
