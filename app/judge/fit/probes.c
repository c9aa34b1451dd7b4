/* Chooses probes: new cases that would refute a fit, or tell it from its rivals. */
#include "judge/fit/inquiry.h"
#include "judge/model/witness.h"
#include "judge/suite/stored.h"

/* For each mistake in one round: the logs wanted, the rivals tested, and the cases tried. */
typedef struct {
    size_t logs, rivals;
    int tries;
} probing;
static const probing DICE_PROBING = {8, 8, 12000}, BOARD_PROBING = {16, 64, 3000};

/* Takes over the list of witnesses. */
static void add_probes(const inquiry *q, case_list witnesses, case_list *probes) {
    for (size_t i = 0; i < witnesses.count; i++)
        if (!find_observation(q->known, &witnesses.items[i])) APPEND(probes, witnesses.items[i]);
    free(witnesses.items);
}

/* A slow program is not given the whole suite, which has the rarest witnesses. */
static void add_stored(const inquiry *q, const model *first, const model *second, size_t wanted,
                       case_list *probes) {
    case_span stored = CHOSEN_CASES[q->set];
    for (const puzzle_case *one = stored.items; wanted && one < stored.items + stored.count;
         one++) {
        if (find_observation(q->known, one) ||
            model_answer(first, one) == model_answer(second, one))
            continue;
        APPEND(probes, *one);
        wanted--;
    }
}

static void probe_mistake(inquiry *q, const fit *found, int index, const observation_list *facts,
                          case_list *probes) {
    probing plan = q->set == SET_DICE ? DICE_PROBING : BOARD_PROBING;
    const model *best = &found->best;
    const mistake_list *rivals = &found->rivals[index];
    model without = model_without(best, index);
    case_list seeds = {0}, same_log = {0};
    for (size_t i = 0; i < facts->count; i++)
        if (explains(best, &facts->items[i]) && !explains(&without, &facts->items[i]))
            APPEND(&seeds, facts->items[i].question);
    add_stored(q, best, &without, plan.logs / 2, probes);
    add_witnesses(best, &without, &q->shrunk.question, &same_log);
    same_log.count = MIN(same_log.count, plan.logs);
    add_probes(q, same_log, probes);
    add_probes(q, witnesses_near(best, &without, &seeds, plan.logs, plan.tries, &q->random),
               probes);
    for (size_t i = 0, tested = MIN(rivals->count, plan.rivals); i < tested; i++) {
        model rival = model_with(&without, &rivals->items[i * rivals->count / tested]);
        add_stored(q, best, &rival, 1, probes);
        add_probes(q, witnesses_near(best, &rival, &seeds, 1, plan.tries / 16, &q->random), probes);
    }
    free(seeds.items);
}

case_list choose_probes(inquiry *q, const fit *found, const observation_list *facts) {
    case_list probes = {0};
    for (int i = 0; i < found->best.count; i++) probe_mistake(q, found, i, facts, &probes);
    sort_cases(&probes);
    return probes;
}
