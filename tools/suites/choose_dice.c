/* A dice run holds one case, so each must expose as much as it can. The rarest mistake still
 * unexposed picks the candidates, and the one that exposes most besides is kept. */
#include "choose.h"
#include "judge/models/dice_all.h"
#include "judge/models/random_cases.h"

enum { RANDOM_TRIES = 3000, ENOUGH_WITNESSES = 12, KEPT_WITNESSES = 300, SOLVES_A_CASE = 40000 };

/* A program seldom matches a model in every detail, so the mistakes are covered more than once. */
enum { COVERS = 2 };

/* What is known of one target. */
typedef struct {
    case_list witnesses;
    double share; /* of inputs that expose it */
} lead;

static lead search_all(const model *wrong, const int16_t *right_answers, uint64_t *random) {
    lead found = {0};
    int16_t *answers = dice_all_answers(&wrong->dice);
    int count = 0;
    for (size_t i = 0; i < YUT_DICE_ALL_COUNT; i++) {
        if (answers[i] == right_answers[i]) continue;
        int slot = yut_random_below(random, ++count);
        if (count <= KEPT_WITNESSES)
            APPEND(&found.witnesses, dice_case_at(i));
        else if (slot < KEPT_WITNESSES)
            found.witnesses.items[slot] = dice_case_at(i);
    }
    free(answers);
    found.share = (double)count / YUT_DICE_ALL_COUNT;
    return found;
}

static lead find_lead(const model *wrong, const int16_t *right_answers, uint64_t *random) {
    lead found = {0};
    int tries = 0;
    for (; tries < RANDOM_TRIES && found.witnesses.count < ENOUGH_WITNESSES; tries++) {
        size_t index = (size_t)yut_random_below(random, YUT_DICE_ALL_COUNT);
        puzzle_case one = dice_case_at(index);
        if (model_answer(wrong, &one) != right_answers[index]) APPEND(&found.witnesses, one);
    }
    found.share = (double)found.witnesses.count / tries;
    if (found.witnesses.count > 1 || dice_search_is_faulty(&wrong->dice)) return found;
    free(found.witnesses.items);
    return search_all(wrong, right_answers, random);
}

/* Tries the known witnesses, then climbs from the best through its neighbours. */
static puzzle_case best_witness(target_list *targets, const target *rarest, const lead *known,
                                uint64_t *random) {
    model right = right_model(SET_DICE);
    int open = 0, best_count = 0;
    for (size_t i = 0; i < targets->count; i++) open += targets->items[i].wanted > 0;
    puzzle_case best = known->witnesses.items[0];
    for (size_t solves = 0, i = 0; solves < SOLVES_A_CASE; i++, solves += 2) {
        bool is_known = i < known->witnesses.count && solves < SOLVES_A_CASE / 2;
        puzzle_case one = is_known ? known->witnesses.items[i] : best;
        for (int n = is_known ? 0 : 1 + yut_random_below(random, 3); n > 0; n--)
            disturb_log(&one, DICE_ROLLS, random);
        if (model_answer(&rarest->wrong, &one) == model_answer(&right, &one)) continue;
        int count = count_exposed(targets, &one, false);
        solves += (size_t)open;
        if (count >= best_count) best = one, best_count = count;
    }
    return best;
}

static bool find_rarest(const target_list *targets, const lead *leads, size_t *rarest) {
    bool found = false;
    for (size_t i = 0; i < targets->count; i++) {
        if (!targets->items[i].wanted || (found && leads[i].share >= leads[*rarest].share))
            continue;
        *rarest = i;
        found = true;
    }
    return found;
}

static void cover(target_list *targets, const lead *leads, case_list *chosen, uint64_t *random) {
    for (size_t i = 0; i < targets->count; i++)
        targets->items[i].wanted = leads[i].witnesses.count > 0;
    for (size_t i = 0; find_rarest(targets, leads, &i);) {
        APPEND(chosen, best_witness(targets, &targets->items[i], &leads[i], random));
        count_exposed(targets, &chosen->items[chosen->count - 1], true);
    }
}

case_list choose_dice_cases(void) {
    uint64_t random = 0;
    target_list targets = list_targets(SET_DICE);
    model right = right_model(SET_DICE);
    int16_t *right_answers = dice_all_answers(&right.dice);
    lead *leads = allocate(targets.count, sizeof *leads);
    for (size_t i = 0; i < targets.count; i++)
        leads[i] = find_lead(&targets.items[i].wrong, right_answers, &random);
    case_list chosen = {0};
    for (int i = 0; i < COVERS; i++) cover(&targets, leads, &chosen, &random);
    report_unexposed(&targets);
    for (size_t i = 0; i < targets.count; i++) free(leads[i].witnesses.items);
    free(leads);
    free(right_answers);
    free_targets(&targets);
    sort_cases(&chosen);
    return chosen;
}
