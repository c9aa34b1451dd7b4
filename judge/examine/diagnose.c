/* Among two thousand models, some will fit a few answers by chance. So a fit is put to the test:
 * the program is run on new cases that tell each mistake from no mistake and from its rivals. */
#include "judge/examine/diagnose.h"

#include "judge/examine/fit.h"
#include "judge/examine/habits.h"
#include "judge/models/witness.h"
#include "judge/run/signals.h"

enum { MOST_ROUNDS = 4, WRONG_FACTS = 60, RIGHT_FACTS = 120, MOST_ALTERNATIVES = 5 };

typedef struct {
    size_t probes, rivals; /* logs for each mistake, and rivals tested, in one round */
    int tries;
} probing;
static const probing DICE_PROBING = {8, 8, 12000}, BOARD_PROBING = {16, 64, 3000};

typedef struct {
    session *owner;
    observation shrunk;
    size_t unprompted; /* the observations made before any probe */
    probing plan;
    uint64_t random;
} inquiry;

static int compare_facts(const void *first, const void *second) {
    return compare_cases(&((const observation *)first)->question,
                         &((const observation *)second)->question);
}

/* Every probe of one sort, and an even sample of the earlier observations. */
static void add_facts(const inquiry *q, bool wrong, size_t most, observation_list *facts) {
    const observation_list *all = &q->owner->evidence;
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

/* Takes over the list of witnesses. */
static void add_probes(const inquiry *q, case_list witnesses, case_list *probes) {
    for (size_t i = 0; i < witnesses.count; i++)
        if (!find_observation(q->owner, &witnesses.items[i])) APPEND(probes, witnesses.items[i]);
    free(witnesses.items);
}

static void probe_mistake(inquiry *q, const fit *found, int index, const observation_list *facts,
                          case_list *probes) {
    model without = model_without(&found->best, index);
    case_list seeds = {0};
    for (size_t i = 0; i < facts->count; i++)
        if (explains(&found->best, &facts->items[i]) && !explains(&without, &facts->items[i]))
            APPEND(&seeds, facts->items[i].question);
    case_list same_log = {0};
    add_witnesses(&found->best, &without, &q->shrunk.question, &same_log);
    same_log.count = MIN(same_log.count, q->plan.probes);
    add_probes(q, same_log, probes);
    add_probes(
        q,
        witnesses_near(&found->best, &without, &seeds, q->plan.probes, q->plan.tries, &q->random),
        probes);
    const mistake_list *rivals = &found->rivals[index];
    size_t tested = MIN(rivals->count, q->plan.rivals);
    for (size_t i = 0; i < tested; i++) {
        heed_signals();
        model rival = model_with(&without, &rivals->items[i * rivals->count / tested]);
        add_probes(q,
                   witnesses_near(&found->best, &rival, &seeds, 1, q->plan.tries / 16, &q->random),
                   probes);
    }
    free(seeds.items);
}

/* True if the fit foretold every answer. */
static bool survives_probes(inquiry *q, const fit *found, const observation_list *facts) {
    session *s = q->owner;
    case_list probes = {0};
    bool survives = true;
    for (int i = 0; i < found->best.count; i++) probe_mistake(q, found, i, facts, &probes);
    size_t before = s->evidence.count;
    file_list files = pack_cases(&probes, SET_LIMITS[s->set].cases);
    run_series(s, series_of(&files), NULL);
    for (size_t i = before; i < s->evidence.count; i++)
        survives &= explains(&found->best, &s->evidence.items[i]);
    free(files.items);
    free(probes.items);
    return survives;
}

/* How often the program did as predicted. */
typedef struct {
    size_t cases, agreeing;
} tally;

static void count_in(tally *counts, bool agrees) {
    counts->cases++;
    counts->agreeing += agrees;
}

static bool is_at_least(tally counts, size_t percent) {
    return 100 * counts.agreeing >= percent * counts.cases;
}

/* How a model fares on all the evidence. */
typedef struct {
    int *predicted; /* by observation */
    size_t misses;
    tally wrong;       /* the wrong answers from before any probe */
    tally controls[2]; /* where it predicts the right answer, by whether that is NO */
} record;

static record check_record(const inquiry *q, const model *solver) {
    const observation_list *all = &q->owner->evidence;
    record made = {allocate(all->count, sizeof *made.predicted)};
    for (size_t i = 0; i < all->count; i++) {
        const observation *seen = &all->items[i];
        if (!is_quick(&seen->question)) continue;
        made.predicted[i] = model_answer(solver, &seen->question);
        bool agrees = made.predicted[i] == seen->given;
        made.misses += !agrees;
        if (i < q->unprompted && is_wrong(seen)) count_in(&made.wrong, agrees);
        if (made.predicted[i] == seen->right) count_in(&made.controls[!seen->right], agrees);
    }
    return made;
}

/* A perfect record needs little more. Otherwise the program has other mistakes too, and then:
 * - it must nearly always do as this one predicts, on many cases, for YES and for NO alike;
 * - it must mostly be right elsewhere, or answering NO to everything would match something;
 * - a mistake on one square must not be a small corner of some wider one. */
static bool is_borne_out(const finding *one, const tally telling[2], const record *overall) {
    if (!overall->misses) return one->agreeing >= 3;
    for (int i = 0; i < 2; i++)
        if (!is_at_least(telling[i], 85) || !is_at_least(overall->controls[i], 75)) return false;
    return one->agreeing >= 8 && (one->what.square == NO_SQUARE || is_at_least(overall->wrong, 75));
}

/* Two mistakes that mostly cancel out can imitate a third. So the program must also go wrong on the
 * cases that this one would spoil by itself. */
static bool stands_alone(const inquiry *q, const mistake *suspect) {
    model right = right_model(q->owner->set), alone = model_with(&right, suspect);
    tally spoilt = {0};
    for (size_t i = 0; i < q->owner->evidence.count; i++) {
        const observation *seen = &q->owner->evidence.items[i];
        if (is_quick(&seen->question) && model_answer(&alone, &seen->question) != seen->right)
            count_in(&spoilt, is_wrong(seen));
    }
    return spoilt.agreeing >= 2 && is_at_least(spoilt, 60);
}

/* False if the evidence does not support the model's mistake at `index`. */
static bool weigh(const inquiry *q, const model *solver, int index, const record *overall,
                  finding *made) {
    model without = model_without(solver, index);
    tally telling[2] = {{0}}; /* by whether the prediction is NO */
    for (size_t i = 0; i < q->owner->evidence.count; i++) {
        const observation *seen = &q->owner->evidence.items[i];
        int predicted = overall->predicted[i];
        if (is_quick(&seen->question) && model_answer(&without, &seen->question) != predicted)
            count_in(&telling[!predicted], predicted == seen->given);
    }
    *made = (finding){solver->mistakes[index], .telling = telling[0].cases + telling[1].cases,
                      .agreeing = telling[0].agreeing + telling[1].agreeing};
    turning_point point = find_turning_point(solver, &q->shrunk.question);
    if (causes_turn(solver->set, &made->what, &q->shrunk.question, &point)) made->where = point;
    return is_borne_out(made, telling, overall);
}

/* Rivals that differ only in their wrong value are one mistake to the learner. */
static void add_with_rivals(diagnosis *made, finding first, const mistake_list *rivals) {
    size_t start = made->findings.count;
    APPEND(&made->findings, first);
    for (size_t i = 0; i < rivals->count; i++) {
        const mistake *rival = &rivals->items[i];
        bool is_new = true;
        for (size_t j = start; j < made->findings.count; j++)
            is_new &= made->findings.items[j].what.kind != rival->kind ||
                      made->findings.items[j].what.square != rival->square;
        if (is_new) APPEND(&made->findings, (finding){*rival, .is_alternative = true});
    }
    if (made->findings.count - start > 1 + MOST_ALTERNATIVES) made->findings.count = start;
}

/* Some mistakes together refuse every board, and would match a program that only prints NO. */
static bool answers_vary(const observation_list *all) {
    for (size_t i = 1; i < all->count; i++)
        if (all->items[i].given != all->items[0].given) return true;
    return false;
}

/* The mistakes that matter to the shrunk case come first. Without one, nothing is named. */
static diagnosis conclude(const inquiry *q, const fit *found) {
    diagnosis made = {0};
    if (!explains(&found->best, &q->shrunk) || !answers_vary(&q->owner->evidence)) return made;
    record overall = check_record(q, &found->best);
    for (int pass = 0; pass == 0 || (pass == 1 && made.findings.count); pass++) {
        for (int i = 0; i < found->best.count; i++) {
            model without = model_without(&found->best, i);
            if (explains(&without, &q->shrunk) != (pass == 1)) continue;
            finding one;
            if (weigh(q, &found->best, i, &overall, &one))
                add_with_rivals(&made, one, &found->rivals[i]);
        }
    }
    made.unexplained = overall.misses;
    free(overall.predicted);
    return made;
}

static size_t count_rivals(const fit *found) {
    size_t count = 0;
    for (int i = 0; i < found->best.count; i++) count += found->rivals[i].count;
    return count;
}

/* Fits and probes by turns, until the probes neither refute the fit nor rule out a rival. */
static fit settle_fit(inquiry *q, const mistake_list *known) {
    size_t last_rivals = SIZE_MAX;
    bool survived = false;
    for (int round = 0;; round++) {
        observation_list facts = gather_facts(q);
        fit found = fit_mistakes(q->owner->set, known, &facts);
        size_t rivals = count_rivals(&found);
        bool is_settled = !found.best.count || round == MOST_ROUNDS || stage_is_spent(q->owner) ||
                          (survived && rivals == last_rivals);
        if (!is_settled) survived = survives_probes(q, &found, &facts);
        free(facts.items);
        if (is_settled || (survived && !rivals)) return found;
        last_rivals = rivals;
        free_fit(&found);
    }
}

static diagnosis match_models(inquiry *q) {
    mistake_list known = list_mistakes(q->owner->set);
    fit found = settle_fit(q, &known);
    for (int i = found.best.count - 1; i >= 0; i--)
        if (!stands_alone(q, &found.best.mistakes[i])) drop_from_fit(&found, i);
    diagnosis made = conclude(q, &found);
    free_fit(&found);
    free(known.items);
    return made;
}

diagnosis diagnose(session *s, const trial *failure, uint64_t seed) {
    diagnosis made = {0};
    mistake_kind habit;
    if (find_habit(s, failure, &habit)) {
        APPEND(&made.findings, (finding){{habit, NO_SQUARE}});
    } else if (failure->has_answers && failure->file.count == 1 && is_quick(failure->file.cases)) {
        observation shrunk = {failure->file.cases[0], failure->right[0], failure->given[0]};
        probing plan = s->set == SET_DICE ? DICE_PROBING : BOARD_PROBING;
        made = match_models(&(inquiry){s, shrunk, s->evidence.count, plan, seed});
    }
    return made;
}
