/* Among thousands of models, some will fit a few answers by chance. So a fit is put to the test:
 * the program is run on new cases that tell each mistake from no mistake and from its rivals. */
#include "judge/fit/inquiry.h"
#include "judge/model/random_cases.h"
#include "judge/model/witness.h"

enum { MOST_ROUNDS = 4, WRONG_FACTS = 60, RIGHT_FACTS = 120 };

/* Past this, a flawed fit is probed no more. */
static const uint64_t SETTLING_EFFORT = 150000000;

enum { RARITY_TRIES = 500, MOST_RARE_CHANGES = 5 };

static int compare_facts(const void *first, const void *second) {
    return compare_cases(&((const observation *)first)->question,
                         &((const observation *)second)->question);
}

/* Every probe of one sort, and an even sample of the earlier observations. */
static void add_facts(const inquiry *q, bool wrong, size_t most, observation_list *facts) {
    const observation_list *all = &q->known->all;
    size_t available = 0, first = facts->count;
    for (size_t i = 0; i < q->unprompted; i++)
        available += is_wrong(&all->items[i]) == wrong && is_quick(&all->items[i].question);
    for (size_t i = 0, passed = 0; i < all->count; i++) {
        const observation *seen = &all->items[i];
        if (is_wrong(seen) != wrong || !is_quick(&seen->question)) continue;
        if (i >= q->unprompted || passed++ % (available / most + 1) == 0) APPEND(facts, *seen);
    }
    if (facts->count > first)
        qsort(facts->items + first, facts->count - first, sizeof *facts->items, compare_facts);
}

static observation_list gather_facts(const inquiry *q) {
    observation_list facts = {0};
    APPEND(&facts, q->shrunk);
    add_facts(q, true, WRONG_FACTS, &facts);
    add_facts(q, false, RIGHT_FACTS, &facts);
    return facts;
}

/* A fault that no model has may spoil every long log, and then favours whichever mistake refuses
 * most boards. So a flawed fit gives way to one mistake that explains all the shorter logs. */
static fit fit_facts(const inquiry *q, const mistake_list *known, const observation_list *facts) {
    fit found = fit_mistakes(q->set, known, facts);
    if (!found.best.count || !found.misses || q->set == SET_DICE) return found;
    int longest = 0;
    observation_list shorter = {0};
    for (size_t i = 0; i < facts->count; i++)
        longest = MAX(longest, log_length(&facts->items[i].question));
    if (log_length(&q->shrunk.question) > longest / 2) return found;
    for (size_t i = 0; i < facts->count; i++)
        if (log_length(&facts->items[i].question) <= longest / 2) APPEND(&shorter, facts->items[i]);
    fit other = fit_mistakes(q->set, known, &shorter);
    free(shorter.items);
    bool is_better = !other.misses && other.best.count == 1;
    other.misses = found.misses;
    free_fit(is_better ? &found : &other);
    return is_better ? other : found;
}

model likeliest_model(test_set set, const evidence *known, observation failure) {
    inquiry q = {set, known, failure, known->all.count};
    mistake_list modelled = list_mistakes(set);
    observation_list facts = gather_facts(&q);
    fit found = fit_facts(&q, &modelled, &facts);
    free_fit(&found);
    free(facts.items);
    free(modelled.items);
    return found.best;
}

static size_t count_rivals(const fit *found) {
    size_t count = 0;
    for (int i = 0; i < found->best.count; i++) count += found->rivals[i].count;
    return count;
}

static bool foretold(const model *solver, const observation_list *all, size_t first) {
    while (first < all->count && explains(solver, &all->items[first])) first++;
    return first == all->count;
}

/* Fits and probes by turns, until the probes neither refute the fit nor rule out a rival. */
static fit settle_fit(inquiry *q, const mistake_list *known, ask_fn ask, void *context) {
    size_t last_rivals = SIZE_MAX;
    uint64_t effort_limit = effort_spent + SETTLING_EFFORT;
    bool survived = false, can_ask = true;
    for (int round = 0;; round++) {
        observation_list facts = gather_facts(q);
        fit found = fit_facts(q, known, &facts);
        size_t rivals = count_rivals(&found), before = q->known->all.count;
        can_ask &= !round || !found.misses || effort_spent < effort_limit;
        bool is_settled = !found.best.count || round == MOST_ROUNDS || !can_ask ||
                          (survived && rivals == last_rivals);
        if (!is_settled) {
            case_list probes = choose_probes(q, &found, &facts);
            q->is_exhausted = !probes.count;
            can_ask = ask(context, &probes);
            survived = foretold(&found.best, &q->known->all, before);
            free(probes.items);
        }
        free(facts.items);
        if (is_settled || before == q->known->all.count || (survived && !rivals)) return found;
        last_rivals = rivals;
        free_fit(&found);
    }
}

/* Every mistake has been tried alone, so only those of a flawless fit are left in doubt. */
static uint64_t families_ruled_out(const mistake_list *known, const fit *found) {
    uint64_t families = 0;
    for (size_t i = 0; i < known->count; i++) families |= bit(family_of(known->items[i].kind));
    for (int i = 0; i < found->best.count && !found->misses; i++) {
        families &= ~bit(family_of(found->best.mistakes[i].kind));
        for (size_t j = 0; j < found->rivals[i].count; j++)
            families &= ~bit(family_of(found->rivals[i].items[j].kind));
    }
    return families;
}

static void measure_rarity(const model *wrong, uint64_t random, diagnosis *made) {
    model right = right_model(wrong->set);
    size_t changes = 0;
    for (int i = 0; i < RARITY_TRIES; i++) {
        puzzle_case one = plain_random_case(wrong->set, &random);
        changes += model_answer(wrong, &one) != model_answer(&right, &one);
        if (changes > MOST_RARE_CHANGES) return;
    }
    made->rare_changes = changes;
    made->rare_tries = RARITY_TRIES;
}

diagnosis diagnose(test_set set, const evidence *known, observation failure, uint64_t seed,
                   ask_fn ask, void *context) {
    inquiry q = {set, known, failure, known->all.count, seed};
    mistake_list modelled = list_mistakes(set);
    fit found = settle_fit(&q, &modelled, ask, context);
    uint64_t ruled_out = families_ruled_out(&modelled, &found);
    diagnosis made = conclude(&q, &found);
    if (!made.findings.count) made.ruled_out = ruled_out;
    if (made.findings.count && made.findings.items->telling && !made.unexplained)
        measure_rarity(&found.best, seed, &made);
    for (size_t i = 0; i < known->all.count; i++) {
        made.errs_high |= known->all.items[i].given > known->all.items[i].right;
        made.errs_low |= known->all.items[i].given < known->all.items[i].right;
    }
    free_fit(&found);
    free(modelled.items);
    return made;
}

static bool keep_for_later(void *next_cases, const case_list *cases) {
    for (size_t i = 0; i < cases->count; i++) APPEND((case_list *)next_cases, cases->items[i]);
    return false;
}

diagnosis name_mistakes(test_set set, const puzzle_case *cases, const int *answers, size_t count) {
    model right = right_model(set);
    evidence known = {0};
    for (size_t i = 0; i < count; i++)
        if (is_quick(&cases[i]))
            add_observation(&known,
                            (observation){cases[i], model_answer(&right, &cases[i]), answers[i]});
    const observation *simplest = NULL;
    for (size_t i = 0; i < known.all.count; i++)
        if (is_wrong(&known.all.items[i]) &&
            (!simplest || compare_facts(&known.all.items[i], simplest) < 0))
            simplest = &known.all.items[i];
    case_list next_cases = {0};
    diagnosis made = {0};
    if (simplest) made = diagnose(set, &known, *simplest, 0, keep_for_later, &next_cases);
    made.next_cases = next_cases;
    free_evidence(&known);
    return made;
}

void free_diagnosis(diagnosis *made) {
    free(made->findings.items);
    free(made->next_cases.items);
}
