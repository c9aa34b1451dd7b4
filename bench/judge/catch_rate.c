/* Prints how many modelled mistakes the stored suites catch, beside as many runs of random input.
 * Mistakes that no input exposes are left out.
 * Usage: catch_rate [SET [STEP]], to try only one set, and only every STEPth of its models. */
#include "judge/model/model.h"
#include "judge/model/random_cases.h"
#include "judge/place/suspects.h"
#include "judge/suite/suite.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 3, MORE_RUNS = 100 };

typedef struct {
    int mistakes;
    int caught[2]; /* by random input, over all seeds: in as many runs, and in MORE_RUNS */
} score;

typedef struct {
    test_file file;
    int answers[MOST_CASES];
} solved_file;

/* The run that first exposes the model, from 1; or one past the last. */
static size_t first_catch(const model *wrong, const solved_file *runs, size_t count) {
    for (size_t run = 0; run < count; run++)
        for (int i = 0; i < runs[run].file.count; i++)
            if (!model_answers(wrong, &runs[run].file.cases[i], runs[run].answers[i]))
                return run + 1;
    return count + 1;
}

/* Seed 0 stands for the stored suite. */
static solved_file *make_runs(test_set set, uint64_t seed, size_t count) {
    solved_file *runs = allocate(count, sizeof *runs);
    uint64_t random = seed;
    for (size_t run = 0; run < count; run++) {
        test_file *file = &runs[run].file;
        if (!seed) *file = suite_file(set, DEFAULT_SEED, run);
        while (seed && file->count < SET_LIMITS[set].cases)
            file->cases[file->count++] = plain_random_case(set, &random);
        solve_file(file, runs[run].answers);
    }
    return runs;
}

static void print_score(test_set set, const char *group, size_t runs, score got) {
    double tries = got.mistakes * SEEDS / 100.0;
    printf("%-6s %-14s %8d %5zu %15.1f%% %18.1f%%\n", SET_NAMES[set], group, got.mistakes, runs,
           got.caught[0] / tries, got.caught[1] / tries);
}

static void measure(test_set set, size_t step) {
    size_t runs = stage_start(set, STAGE_RANDOM);
    solved_file *inputs[1 + SEEDS];
    for (uint64_t seed = 0; seed <= SEEDS; seed++)
        inputs[seed] = make_runs(set, seed, seed ? MORE_RUNS : runs);
    mistake_list mistakes = list_targeted(set);
    model right = right_model(set);
    score scores[2] = {{0}};
    for (size_t i = 0; i < mistakes.count; i += step) {
        model wrong = model_with(&right, &mistakes.items[i]);
        score *group = &scores[is_table_entry(&mistakes.items[i])];
        if (first_catch(&wrong, inputs[0], runs) > runs) continue;
        group->mistakes++;
        for (int seed = 1; seed <= SEEDS; seed++) {
            size_t run = first_catch(&wrong, inputs[seed], MORE_RUNS);
            group->caught[0] += run <= runs;
            group->caught[1] += run <= MORE_RUNS;
        }
    }
    print_score(set, "rules, search", runs, scores[0]);
    print_score(set, "table entries", runs, scores[1]);
    for (int seed = 0; seed <= SEEDS; seed++) free(inputs[seed]);
    free(mistakes.items);
}

int main(int argc, char **argv) {
    size_t step = argc > 2 ? strtoul(argv[2], NULL, 10) : 1;
    puts("set    mistakes in      caught  runs  random, as many   random, 100 runs");
    for (test_set set = 0; set < SET_COUNT; set++)
        if (argc < 2 || strcmp(argv[1], SET_NAMES[set]) == 0) measure(set, MAX(step, 1));
    return 0;
}
