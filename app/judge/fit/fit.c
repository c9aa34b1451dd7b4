/* Greedy: add the mistake that leaves the fewest facts unexplained, and repeat. The candidates are
 * the known mistakes, and the slips that could explain a lead: one of the first few such facts. */
#include "judge/fit/fit.h"

#include "judge/place/suspects.h"

enum { MOST_LEADS = 4, MOST_STARTS = 3, SCREENED_FACTS = 12 };

/* For all but the first lead, so that adding thousands to a slow search ends in a second or so. */
static const uint64_t FITTING_EFFORT = 50000000;

typedef struct {
    mistake_list known[2]; /* the few mistakes of rule, and the many wrong entries of tables */
    const observation_list *facts;
    int most;
    bool is_barred[MISTAKE_KINDS]; /* as the first mistake */
    uint64_t effort_limit;
} fitting;

/* The best additions to a model so far. Of those that fit alike, known mistakes come first. */
typedef struct {
    const model *base;
    size_t misses;
    mistake_list equals;
    bool takes_equals; /* false while they would only repeat those of an earlier lead */
} contest;

/* Stops counting once it is past `most`. */
static size_t count_misses(const model *solver, const observation_list *facts, size_t most) {
    size_t misses = 0;
    for (size_t i = 0; i < facts->count && misses <= most; i++)
        misses += !explains(solver, &facts->items[i]);
    return misses;
}

static void enter(contest *best, const mistake *one, const model *candidate,
                  const observation_list *facts) {
    size_t misses = count_misses(candidate, facts, best->misses);
    if (misses < best->misses) {
        best->misses = misses;
        best->equals.count = 0;
        best->takes_equals = true;
    }
    if (misses == best->misses && best->takes_equals) APPEND(&best->equals, *one);
}

static void try_list(const fitting *f, const mistake_list *list, const observation *lead,
                     contest *best) {
    for (size_t i = 0; i < list->count && effort_spent < f->effort_limit; i++) {
        const mistake *one = &list->items[i];
        if (!best->base->count && f->is_barred[one->kind]) continue;
        model candidate = model_with(best->base, one);
        if (explains(&candidate, lead)) enter(best, one, &candidate, f->facts);
    }
}

/* A fact that no fault on these moves could cause is a miss for every slip on them. */
static bool may_compete(const fitting *f, const mistake *moves, const contest *best) {
    size_t misses = 0;
    for (size_t i = 0; i < MIN(f->facts->count, SCREENED_FACTS) && best->misses < SCREENED_FACTS;
         i++)
        if (!could_cause(best->base, moves, &f->facts->items[i]) && ++misses > best->misses)
            return false;
    return true;
}

static void try_entries_and_slips(const fitting *f, const observation *lead, contest *best) {
    try_list(f, &f->known[1], lead, best);
    mistake_list suspects = suspect_moves(best->base, lead);
    for (size_t i = 0; i < suspects.count && effort_spent < f->effort_limit; i++) {
        const mistake *moves = &suspects.items[i];
        if (!could_cause(best->base, moves, lead) || !may_compete(f, moves, best)) continue;
        mistake_list slips = slips_on(best->base, moves, lead);
        try_list(f, &slips, lead, best);
        free(slips.items);
    }
    free(suspects.items);
    mistake_list blockers = suspect_blockers(best->base, lead);
    try_list(f, &blockers, lead, best);
    free(blockers.items);
}

/* Takes over the list. */
static void take_winners(fit *found, int index, contest *best) {
    model *solver = &found->best;
    if (index == solver->count) solver->count++;
    solver->mistakes[index] = best->equals.items[0];
    *solver = model_of(solver->set, solver->mistakes, solver->count);
    mistake_list *rivals = &found->standings[index].rivals;
    rivals->count = 0;
    for (size_t i = 1; i < best->equals.count; i++) APPEND(rivals, best->equals.items[i]);
    found->misses = best->misses;
    free(best->equals.items);
}

/* False unless some mistake leaves fewer misses. Entries and slips take long to try, so they get no
 * further lead once a third of the misses are gone. */
static bool extend(fitting *f, fit *found) {
    const observation *leads[MOST_LEADS];
    int count = 0;
    for (size_t i = 0; i < f->facts->count && count < MOST_LEADS; i++)
        if (!explains(&found->best, &f->facts->items[i])) leads[count++] = &f->facts->items[i];
    contest best = {&found->best, found->misses};
    for (int i = 0; i < count && best.misses; i++) {
        best.takes_equals = false;
        try_list(f, &f->known[0], leads[i], &best);
    }
    for (int i = 0; i < count && (i == 0 || 3 * best.misses > 2 * found->misses); i++) {
        best.takes_equals = i == 0 && best.equals.count;
        try_entries_and_slips(f, leads[i], &best);
        if (f->effort_limit == UINT64_MAX) f->effort_limit = effort_spent + FITTING_EFFORT;
    }
    if (!best.equals.count) return false;
    take_winners(found, found->best.count, &best);
    return true;
}

void rerank(fit *found, const observation_list *facts) {
    found->misses = count_misses(&found->best, facts, SIZE_MAX);
    for (int i = 0; i < found->best.count; i++) {
        model without = model_without(&found->best, i);
        const mistake_list *rivals = &found->standings[i].rivals;
        contest best = {&without, found->misses, .takes_equals = true};
        APPEND(&best.equals, found->best.mistakes[i]);
        for (const mistake *rival = rivals->items; rival < END_OF(rivals); rival++) {
            model candidate = model_with(&without, rival);
            enter(&best, rival, &candidate, facts);
        }
        take_winners(found, i, &best);
    }
}

void drop_from_fit(fit *found, int index) {
    found->best = model_without(&found->best, index);
    free(found->standings[index].rivals.items);
    for (int i = index; i < found->best.count; i++) found->standings[i] = found->standings[i + 1];
    found->standings[found->best.count] = (standing){0};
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
    while (found.best.count < f->most && extend(f, &found)) continue;
    drop_needless(&found, f->facts);
    if (found.best.count > 1) rerank(&found, f->facts);
    return found;
}

/* A wide mistake can fit best at first and still be wrong, so a flawed fit is begun again. */
fit fit_mistakes(test_set set, const observation_list *facts, int most) {
    fitting f = {.facts = facts, most, .effort_limit = UINT64_MAX};
    mistake_list all = list_mistakes(set);
    for (size_t i = 0; i < all.count; i++)
        APPEND(&f.known[is_table_entry(&all.items[i])], all.items[i]);
    free(all.items);
    fit found = fit_greedily(&f, set);
    for (int start = 1; start < MIN(MOST_STARTS, most) && found.best.count && found.misses;
         start++) {
        fit other = fit_greedily(&f, set);
        free_fit(other.misses ? &other : &found);
        if (!other.misses) found = other;
    }
    free(f.known[0].items);
    free(f.known[1].items);
    return found;
}

void free_fit(fit *found) {
    for (int i = 0; i < MOST_MISTAKES; i++) free(found->standings[i].rivals.items);
}
