/* A dice run holds one case, so each must expose as much as it can. Every witness of each rare
 * mistake is found, and a few inputs are chosen to meet them all. Most others then come free. */
#include "choose.h"
#include "cover.h"
#include "judge/base/random.h"
#include "judge/dice/all.h"

enum { RANDOM_TRIES = 1000, ENOUGH_WITNESSES = 12, FEW_WITNESSES = 1000 };

typedef struct {
    target_list targets;
    int16_t *right_answers;
    input_set *witnesses; /* by target; empty for a common mistake */
    bool *is_harmless;
} chooser;

static void try_input(const chooser *c, const model *wrong, uint32_t input, input_set *found) {
    puzzle_case one = dice_case_at(input);
    if (!model_answers(wrong, &one, c->right_answers[input])) APPEND(found, input);
}

static input_set random_witnesses(const chooser *c, const model *wrong) {
    uint64_t random = 0;
    input_set found = {0};
    for (int i = 0; i < RANDOM_TRIES && found.count < ENOUGH_WITNESSES; i++)
        try_input(c, wrong, (uint32_t)random_below(&random, YUT_DICE_ALL_COUNT), &found);
    return found;
}

static bool is_rare(chooser *c, const model *wrong) {
    input_set sample = random_witnesses(c, wrong);
    free(sample.items);
    return sample.count < ENOUGH_WITNESSES;
}

static input_set every_witness(const chooser *c, const model *wrong) {
    input_set found = {0};
    int16_t *answers = dice_all_answers(&wrong->dice);
    for (uint32_t input = 0; input < YUT_DICE_ALL_COUNT; input++)
        if (answers[input] != c->right_answers[input]) APPEND(&found, input);
    free(answers);
    return found;
}

/* For a search that cannot be swept, the rarest mistakes lend their witnesses. */
static input_set some_witnesses(chooser *c, const model *wrong) {
    input_set found = random_witnesses(c, wrong);
    for (const input_set *lent = c->witnesses; lent < c->witnesses + c->targets.count; lent++)
        for (size_t i = 0;
             lent->count <= FEW_WITNESSES && i < lent->count && found.count < ENOUGH_WITNESSES; i++)
            try_input(c, wrong, lent->items[i], &found);
    return found;
}

static void choose(chooser *c, uint32_t input, case_list *chosen) {
    APPEND(chosen, dice_case_at(input));
    count_exposed(&c->targets, &chosen->items[chosen->count - 1], true);
}

static void choose_for_one(chooser *c, const model *wrong, case_list *chosen) {
    input_set found = some_witnesses(c, wrong);
    size_t best = 0;
    int most = 0;
    for (size_t i = 0; i < found.count; i++) {
        puzzle_case one = dice_case_at(found.items[i]);
        int exposed = count_exposed(&c->targets, &one, false);
        if (exposed > most) best = i, most = exposed;
    }
    if (found.count) choose(c, found.items[best], chosen);
    free(found.items);
}

/* Adds the witnesses of each mistake that still wants a case, or of each rare one. */
static bool list_witnesses(chooser *c, bool only_if_rare) {
    bool has_added = false;
    for (size_t i = 0; i < c->targets.count; i++) {
        target *t = &c->targets.items[i];
        if (!t->wanted || !dice_can_sweep(&t->wrong.dice) ||
            (only_if_rare && !is_rare(c, &t->wrong)))
            continue;
        c->witnesses[i] = every_witness(c, &t->wrong);
        c->is_harmless[i] = !c->witnesses[i].count;
        has_added = true;
    }
    return has_added;
}

static void choose_cover(chooser *c, case_list *chosen) {
    input_set cover = cover_sets(c->witnesses, c->targets.count);
    chosen->count = 0;
    for (size_t i = 0; i < c->targets.count; i++) c->targets.items[i].wanted = !c->is_harmless[i];
    for (size_t i = 0; i < cover.count; i++) choose(c, cover.items[i], chosen);
    free(cover.items);
}

case_list choose_dice_cases(void) {
    model right = right_model(SET_DICE);
    chooser c = {list_targets(SET_DICE), dice_all_answers(&right.dice)};
    c.witnesses = allocate(c.targets.count, sizeof *c.witnesses);
    c.is_harmless = allocate(c.targets.count, sizeof *c.is_harmless);
    case_list chosen = {0};
    for (bool is_first = true; list_witnesses(&c, is_first); is_first = false)
        choose_cover(&c, &chosen);
    for (const target *t = c.targets.items; t < END_OF(&c.targets); t++)
        if (t->wanted) choose_for_one(&c, &t->wrong, &chosen);
    report_unexposed(&c.targets);
    for (size_t i = 0; i < c.targets.count; i++) free(c.witnesses[i].items);
    free(c.witnesses);
    free(c.right_answers);
    free(c.is_harmless);
    free_targets(&c.targets);
    sort_cases(&chosen);
    return chosen;
}
