/* Among thousands of models, some will fit a few answers by chance. So fitting and probing take
 * turns: the program is run on new cases chosen to prove the fit wrong, until none is left. */
#include "judge/fit/diagnose.h"

#include "judge/model/random_cases.h"
#include "judge/model/witness.h"
#include "judge/place/bracket.h"

enum { MOST_ROUNDS = 8, WRONG_FACTS = 60, RIGHT_FACTS = 120, MOST_EXCEPTIONS = 8 };
enum { RARITY_TRIES = 500, MOST_RARE_CHANGES = 5 };

/* Past this, a flawed fit is not begun anew. */
static const uint64_t SETTLING_EFFORT = 60000000;

static int compare_facts(const void *first, const void *second) {
    const observation *a = first, *b = second;
    int order = is_wrong(b) - is_wrong(a);
    return order ? order : compare_cases(&a->question, &b->question);
}

/* The earliest observations, which are the most varied, and an even sample of the rest. */
static void sample_facts(inquiry *q, bool wrong, size_t most) {
    const observation *all = q->known->all.items;
    size_t available = 0, passed = 0;
    for (size_t i = 0; i < q->unprompted; i++)
        available += is_wrong(&all[i]) == wrong && is_quick(&all[i].question);
    size_t stride = 2 * available / most + 1;
    for (size_t i = 0; i < q->unprompted; i++) {
        if (is_wrong(&all[i]) != wrong || !is_quick(&all[i].question)) continue;
        if (passed < most / 2 || passed % stride == 0) APPEND(&q->facts, all[i]);
        passed++;
    }
}

/* Adds the observations from `first` on. The shrunk case stays at the head. */
static void take_facts(inquiry *q, size_t first) {
    for (size_t i = first; i < q->known->all.count; i++) APPEND(&q->facts, q->known->all.items[i]);
    q->facts.count =
        sort_distinct(q->facts.items, q->facts.count, sizeof *q->facts.items, compare_facts);
    for (size_t i = q->facts.count - 1; i > 0; i--) {
        if (compare_facts(&q->facts.items[i], &q->shrunk) != 0) continue;
        q->facts.items[i] = q->facts.items[i - 1];
        q->facts.items[i - 1] = q->shrunk;
    }
}

static inquiry open_inquiry(test_set set, const evidence *known, observation failure,
                            size_t unprompted) {
    inquiry q = {set, known, failure, unprompted};
    APPEND(&q.facts, failure);
    sample_facts(&q, true, WRONG_FACTS);
    sample_facts(&q, false, RIGHT_FACTS);
    take_facts(&q, unprompted);
    return q;
}

model likeliest_model(test_set set, const evidence *known, observation failure) {
    inquiry q = open_inquiry(set, known, failure, known->all.count);
    fit found = fit_mistakes(set, &q.facts, 1);
    free_fit(&found);
    free(q.facts.items);
    return found.best;
}

/* A fault that no model has may spoil every long log, and then favours whichever mistake refuses
 * most boards. So a flawed fit gives way to one mistake that explains all the shorter logs. */
static fit fit_facts(const inquiry *q) {
    const observation_list *facts = &q->facts;
    fit found = fit_mistakes(q->set, facts, MOST_MISTAKES);
    if (!found.best.count || !found.misses || q->set == SET_DICE) return found;
    int longest = 0;
    observation_list shorter = {0};
    for (size_t i = 0; i < facts->count; i++)
        longest = MAX(longest, log_length(&facts->items[i].question));
    if (log_length(&q->shrunk.question) > longest / 2) return found;
    for (size_t i = 0; i < facts->count; i++)
        if (log_length(&facts->items[i].question) <= longest / 2) APPEND(&shorter, facts->items[i]);
    fit other = fit_mistakes(q->set, &shorter, 1);
    free(shorter.items);
    bool is_better = !other.misses && other.best.mistakes[0].square == NO_SQUARE;
    other.misses = found.misses;
    free_fit(is_better ? &found : &other);
    return is_better ? other : found;
}

/* Adds observations that the sample left out and the model does not explain. True if it found any.
 */
static bool take_exceptions(inquiry *q, const model *solver) {
    size_t before = q->facts.count;
    for (size_t i = 0; i < q->unprompted && q->facts.count < before + MOST_EXCEPTIONS; i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_quick(&seen->question) && !explains(solver, seen)) APPEND(&q->facts, *seen);
    }
    take_facts(q, q->known->all.count);
    return q->facts.count > before;
}

/* A fit that new facts have hurt is begun anew, unless one of its rivals can take over. */
static void renew_fit(const inquiry *q, fit *found, uint64_t effort_limit) {
    size_t earlier_misses = found->misses;
    rerank(found, &q->facts);
    if (found->misses <= earlier_misses || (earlier_misses && effort_spent > effort_limit)) return;
    free_fit(found);
    *found = fit_facts(q);
}

/* False if that brought no new answer. */
static bool ask_probes(inquiry *q) {
    size_t before = q->known->all.count;
    if (q->probes.count && q->ask) q->ask(q->context, &q->probes);
    take_facts(q, before);
    return q->known->all.count > before;
}

/* For when a fit that looked flawless came to nothing, so that no bracket was tested beside it. */
static void settle_bracket(inquiry *q) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        probe_bracket(q);
        if (!ask_probes(q)) return;
        q->probes.count = 0;
    }
}

/* Leaves in q->probes those that it could not get answers to. */
static fit settle_fit(inquiry *q) {
    uint64_t effort_limit = effort_spent + SETTLING_EFFORT;
    fit found = fit_facts(q);
    bool fits_all = false;
    for (int round = 0;; round++) {
        fits_all = !found.misses && (fits_all || !take_exceptions(q, &found.best));
        if (!found.misses && !fits_all) renew_fit(q, &found, effort_limit);
        q->probes.count = 0;
        if (found.misses) probe_bracket(q);
        probe_fit(q, &found);
        if (round == MOST_ROUNDS || !ask_probes(q)) return found;
        model earlier = found.best;
        renew_fit(q, &found, effort_limit);
        fits_all &= is_same_model(&earlier, &found.best);
    }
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

/* Moves that account for every answer go before a fit that accounts for some. But if that fit lies
 * on other squares, those moves only lead there. */
static bool is_better_than(const diagnosis *whole, const diagnosis *partial) {
    const finding *coarse = placed_finding(whole), *exact = placed_finding(partial);
    if (!coarse || !exact || !coarse->where.count) return whole->findings.count;
    return do_overlap(&coarse->where, &exact->where);
}

static diagnosis inquire(inquiry *q, uint64_t seed) {
    q->random = seed;
    fit found = settle_fit(q);
    bool looked_flawless = !found.misses;
    diagnosis fitted = {q->shrunk.question}, made = fitted;
    conclude(q, &found, &fitted);
    bool is_whole = fitted.findings.count && !fitted.unexplained;
    if (is_whole) measure_rarity(&found.best, seed, &fitted);
    if (!is_whole && looked_flawless) settle_bracket(q);
    if (!is_whole) find_play_after_win(q, &made);
    if (!is_whole && !made.findings.count) conclude_bracket(q, &made);
    bool keeps_whole = is_better_than(&made, &fitted);
    free_diagnosis(keeps_whole ? &fitted : &made);
    if (!keeps_whole) made = fitted;
    if (!made.findings.count) find_signs(q, &made);
    made.next_cases = q->probes;
    free_fit(&found);
    free(q->facts.items);
    key_set_free(&q->inseparable);
    return made;
}

diagnosis diagnose(test_set set, const evidence *known, observation failure, uint64_t seed,
                   ask_fn ask, void *context) {
    inquiry q = open_inquiry(set, known, failure, known->all.count);
    q.ask = ask;
    q.context = context;
    return inquire(&q, seed);
}

diagnosis diagnose_answers(test_set set, const puzzle_case *cases, const int *answers, size_t count,
                           size_t unprompted) {
    model right = right_model(set);
    evidence known = {0};
    observation simplest = {0};
    size_t from_suite = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_quick(&cases[i])) continue;
        observation seen = {cases[i], model_answer(&right, &cases[i]), answers[i]};
        add_observation(&known, seen);
        if (i < unprompted) from_suite = known.all.count;
        if (is_wrong(&seen) && compare_facts(&seen, &simplest) < 0) simplest = seen;
    }
    diagnosis made = {0};
    if (is_wrong(&simplest)) {
        inquiry q = open_inquiry(set, &known, simplest, from_suite);
        made = inquire(&q, count);
    }
    free_evidence(&known);
    return made;
}

const finding *placed_finding(const diagnosis *made) {
    for (size_t i = 0; i < made->findings.count; i++)
        if (made->findings.items[i].where.effect) return &made->findings.items[i];
    return NULL;
}

void free_diagnosis(diagnosis *made) {
    free(made->findings.items);
    free(made->next_cases.items);
}
