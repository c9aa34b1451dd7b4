/* Chooses probes: new cases that would refute a fit, or tell it from its rivals. */
#include "judge/fit/inquiry.h"
#include "judge/mistakes/lanes.h"
#include "judge/model/random_cases.h"
#include "judge/model/witness.h"
#include "judge/suite/stored.h"

/* For each mistake: the cases wanted, the rivals taken on in a round, and the tries at each search.
 * A dice case costs a run, where fifty boards share one. */
typedef struct {
    size_t cases, rivals;
    int random_tries, near_tries, rival_tries;
} probing;
static const probing DICE_PROBING = {8, 10, 500, 12000, 1000},
                     BOARD_PROBING = {24, 50, 200, 3000, 200};

static const probing *plan_for(const inquiry *q) {
    return q->set == SET_DICE ? &DICE_PROBING : &BOARD_PROBING;
}

bool is_probe(const inquiry *q, const observation *fact) {
    return find_observation(q->known, &fact->question) >= q->known->all.items + q->unprompted;
}

bool add_probe(inquiry *q, const puzzle_case *one) {
    if (!is_quick(one) || find_observation(q->known, one)) return false;
    for (size_t i = 0; i < q->probes.count; i++)
        if (compare_cases(&q->probes.items[i], one) == 0) return false;
    APPEND(&q->probes, *one);
    return true;
}

static bool differ(const model *first, const model *second, const puzzle_case *one) {
    return !model_answers(second, one, model_answer(first, one));
}

/* A slow program is not given the whole suite, which has the rarest witnesses. */
static size_t add_stored(inquiry *q, const model *first, const model *second, size_t wanted) {
    case_span stored = CHOSEN_CASES[q->set];
    size_t added = 0;
    for (const puzzle_case *one = stored.items; added < wanted && one < END_OF(&stored); one++)
        if (!find_observation(q->known, one) && differ(first, second, one))
            added += add_probe(q, one);
    return added;
}

/* Cases near a failure may fail for its reason, whatever that is. Random ones are a harder test. */
static size_t add_random(inquiry *q, const model *first, const model *second, size_t wanted) {
    case_list found = {0};
    size_t added = 0;
    for (int tries = plan_for(q)->random_tries; tries > 0 && added < wanted; tries--) {
        puzzle_case one = q->set == SET_DICE
                              ? random_rolls(&q->random)
                              : random_game(q->shrunk.question.pieces,
                                            1 + random_below(&q->random, 12), true, &q->random);
        found.count = 0;
        if (add_witnesses(first, second, &one, &found))
            added += add_probe(q, &found.items[random_below(&q->random, (int)found.count)]);
    }
    free(found.items);
    return added;
}

static size_t add_near(inquiry *q, const model *first, const model *second, const case_list *seeds,
                       size_t wanted, int tries) {
    case_list found = witnesses_near(first, second, seeds, wanted, tries, &q->random);
    size_t added = 0;
    for (size_t i = 0; i < found.count; i++) added += add_probe(q, &found.items[i]);
    free(found.items);
    return added;
}

/* The facts on which two models differ. `probed` gets how many of them were probes. */
static case_list telling_cases(const inquiry *q, const model *with, const model *without,
                               size_t *probed) {
    case_list telling = {0};
    *probed = 0;
    for (const observation *fact = q->facts.items; fact < END_OF(&q->facts); fact++) {
        if (!differ(with, without, &fact->question)) continue;
        APPEND(&telling, fact->question);
        *probed += is_probe(q, fact);
    }
    return telling;
}

size_t probe_difference(inquiry *q, const model *with, const model *without, case_list *seeds) {
    const probing *plan = plan_for(q);
    size_t probed, added = 0;
    *seeds = telling_cases(q, with, without, &probed);
    if (probed >= plan->cases) return 0;
    size_t wanted = plan->cases - probed;
    added += add_stored(q, with, without, wanted / 2);
    added += add_random(q, with, without, (wanted - added + 1) / 2);
    return added + add_near(q, with, without, seeds, wanted - added, plan->near_tries);
}

static uint64_t hash_model(uint64_t hash, const model *solver) {
    for (const mistake *one = solver->mistakes; one < solver->mistakes + solver->count; one++) {
        const int fields[] = {one->kind,  one->square,  one->value,   one->steps,
                              one->mover, one->stander, one->details, (int)one->also};
        for (size_t i = 0; i < COUNT_OF(fields); i++) hash = mix_hash(hash, fields[i]);
    }
    return mix_hash(hash, solver->count);
}

bool probe_rival(inquiry *q, const model *best, const model *rival, const case_list *seeds) {
    uint64_t pair = hash_model(hash_model(0, best), rival);
    size_t unused;
    if (key_set_find(&q->inseparable, pair, &unused)) return false;
    for (size_t i = 0; i < q->probes.count; i++)
        if (differ(best, rival, &q->probes.items[i])) return true;
    if (add_stored(q, best, rival, 1) ||
        add_near(q, best, rival, seeds, 1, plan_for(q)->rival_tries))
        return true;
    key_set_add(&q->inseparable, pair);
    return false;
}

/* A slip at a square often cuts both ways: a row of ids that is off by one lets two pieces share
 * one square, and also has a piece block its neighbour. These are the other ways. */
static void list_opposites(mistake_list *list, slip_effect effect, int square) {
    const dice_layout *board = right_layout();
    size_t first = list->count;
    if (effect != ALLOWS) APPEND(list, (mistake){SLIP_UNCHECKED, square, .details = ON_LANDING});
    for (int other = 1; effect == ALLOWS && other < GOAL; other++)
        if (board->first[other] == square || board->first[square] == other)
            APPEND(list, (mistake){FALSE_COLLISION, square, other, .details = BOTH_WAYS});
    for (size_t i = first, end = list->count; i < end; i++)
        list_for_lanes(list, list->items[i], lanes_to(square));
}

static void probe_opposites(inquiry *q, const model *best, const mistake *one,
                            const case_list *seeds) {
    slip_place place = place_of(q->set, one);
    mistake_list opposites = {0};
    for (int i = 0; i < place.count; i++)
        if (yut_dice_square_points(place.squares[i]))
            list_opposites(&opposites, place.effect, place.squares[i]);
    for (size_t i = 0; i < opposites.count; i++) {
        model both = model_with(best, &opposites.items[i]);
        size_t explained = 0;
        while (explained < q->facts.count && explains(&both, &q->facts.items[explained]))
            explained++;
        if (explained == q->facts.count) probe_rival(q, best, &both, seeds);
    }
    free(opposites.items);
}

static void probe_mistake(inquiry *q, fit *found, int index) {
    const model *best = &found->best;
    standing *own = &found->standings[index];
    model without = model_without(best, index);
    case_list seeds;
    own->is_exhausted = !probe_difference(q, best, &without, &seeds);
    own->has_open_rivals = false;
    size_t most_probes = q->probes.count + plan_for(q)->rivals;
    for (size_t i = 0; i < own->rivals.count && q->probes.count < most_probes; i++) {
        model rival = model_with(&without, &own->rivals.items[i]);
        own->has_open_rivals |= probe_rival(q, best, &rival, &seeds);
    }
    if (q->set == SET_DICE && !found->misses && best->count < MOST_MISTAKES)
        probe_opposites(q, best, &best->mistakes[index], &seeds);
    free(seeds.items);
}

void probe_fit(inquiry *q, fit *found) {
    for (int i = 0; i < found->best.count; i++) probe_mistake(q, found, i);
}
