/* Greedy: add the mistake that leaves the fewest facts unexplained, and repeat. Only mistakes that
 * explain one of the first few such facts are scored, which rules out most in one solve. */
#include "judge/fit/fit.h"

enum { MOST_LEADS = 4, MOST_STARTS = 3 };

/* For all but the first mistake, so that adding thousands to a slow search ends in seconds. */
static const uint64_t FITTING_EFFORT = 70000000;

typedef struct {
    const mistake_list *known;
    const observation_list *facts;
    bool is_barred[MISTAKE_KINDS]; /* as the first mistake */
    uint64_t effort_limit;
} fitting;

typedef struct {
    size_t misses;
    mistake_list equals; /* in the catalogue's order, so general mistakes come first */
} additions;

/* Stops counting once it is past `most`. */
static size_t count_misses(const model *solver, const observation_list *facts, size_t most) {
    size_t misses = 0;
    for (size_t i = 0; i < facts->count && misses <= most; i++)
        misses += !explains(solver, &facts->items[i]);
    return misses;
}

static void try_additions(const fitting *f, const model *base, const observation *lead,
                          additions *best) {
    bool takes_equals = !best->equals.count;
    for (size_t i = 0; i < f->known->count && effort_spent < f->effort_limit; i++) {
        const mistake *one = &f->known->items[i];
        if (!base->count && f->is_barred[one->kind]) continue;
        model candidate = model_with(base, one);
        if (!explains(&candidate, lead)) continue;
        size_t misses = count_misses(&candidate, f->facts, best->misses);
        if (misses < best->misses) {
            best->misses = misses;
            best->equals.count = 0;
            takes_equals = true;
        } else if (misses > best->misses || !best->equals.count || !takes_equals) {
            continue;
        }
        APPEND(&best->equals, *one);
    }
}

/* False unless some mistake leaves fewer misses. */
static bool extend(const fitting *f, fit *found) {
    additions best = {found->misses};
    for (size_t i = 0, leads = 0; i < f->facts->count && leads < MOST_LEADS && best.misses; i++) {
        if (explains(&found->best, &f->facts->items[i])) continue;
        try_additions(f, &found->best, &f->facts->items[i], &best);
        leads++;
    }
    if (!best.equals.count) return false;
    for (size_t i = 1; i < best.equals.count; i++)
        APPEND(&found->rivals[found->best.count], best.equals.items[i]);
    found->best = model_with(&found->best, &best.equals.items[0]);
    found->misses = best.misses;
    free(best.equals.items);
    return true;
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
        model fewer = model_without(&found->best, i);
        size_t misses = count_misses(&fewer, facts, found->misses);
        if (misses > found->misses) continue;
        drop_from_fit(found, i);
        found->misses = misses;
    }
}

static fit fit_greedily(fitting *f, test_set set) {
    fit found = {right_model(set)};
    found.misses = count_misses(&found.best, f->facts, SIZE_MAX);
    if (!extend(f, &found)) return found;
    f->is_barred[found.best.mistakes[0].kind] = true;
    if (f->effort_limit == UINT64_MAX) f->effort_limit = effort_spent + FITTING_EFFORT;
    while (found.best.count < MOST_MISTAKES && extend(f, &found)) continue;
    drop_needless(&found, f->facts);
    return found;
}

/* A wide mistake can fit best at first and still be wrong, so a flawed fit is begun again. */
fit fit_mistakes(test_set set, const mistake_list *known, const observation_list *facts) {
    fitting f = {known, facts, .effort_limit = UINT64_MAX};
    fit found = fit_greedily(&f, set);
    for (int start = 1; start < MOST_STARTS && found.best.count && found.misses; start++) {
        fit other = fit_greedily(&f, set);
        free_fit(other.misses ? &other : &found);
        if (!other.misses) found = other;
    }
    return found;
}

void free_fit(fit *found) {
    for (int i = 0; i < MOST_MISTAKES; i++) free(found->rivals[i].items);
}
