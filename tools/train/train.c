/* Trains the estimator's network by self-play: train ROUNDS SEED CHECKPOINT WEIGHTS
 *
 * In each round one thread learns from the latest samples while the others play new ones, so the
 * result does not depend on the number of threads. Both files are rewritten as it goes, and the
 * same command resumes from the checkpoint. */
#include "base/macros.h"
#include "base/parallel.h"
#include "base/random.h"
#include "odds/estimate/packing.h"
#include "optimiser.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SETS_A_ROUND = 48, ROUNDS_KEPT = 8, ROUNDS_A_REPORT = 100 };
enum { STEPS_A_ROUND = 32, GROUPS_A_STEP = 64, WARMING_STEPS = 200 };
static const double PEAK_RATE = 0.005, COOLING_SHARE = 0.6;
static const float AVERAGING = 0.015F;

/* All that a checkpoint holds. */
typedef struct {
    uint64_t seed;
    long round;
    model weights;
    model
        average; /* of the last steps' weights, which is less noisy: it plays, and is the result */
    optimiser descent;
    sample_set sets[ROUNDS_KEPT][SETS_A_ROUND];
} training;

typedef struct {
    training *state;
    long rounds;
    yut_weights players;
} schedule;

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "train: cannot %s\n", what);
    exit(3);
}

static uint64_t seed_of_task(const training *state, size_t task) {
    uint64_t seed = state->seed;
    seed = yut_random_next(&seed) + (uint64_t)state->round * (SETS_A_ROUND + 1) + task;
    return yut_random_next(&seed);
}

/* It rises briefly, stays level, and then falls to 0. Until it falls, a run can be resumed with
 * another number of rounds and end as if it had begun with that. */
static float learning_rate(const schedule *plan) {
    double warmth = (double)(plan->state->descent.steps + 1) / WARMING_STEPS;
    double left = 1 - (double)plan->state->round / (double)plan->rounds;
    double cooling = MIN(left / COOLING_SHARE, 1);
    return (float)(PEAK_RATE * MIN(warmth, 1) * cooling * sqrt(cooling));
}

/* From any of the kept rounds but the one that is being played. */
static sample_group draw_group(const training *state, uint64_t *seed) {
    long round =
        state->round - 1 - yut_random_below(seed, (int)MIN(1 + state->round / 16, ROUNDS_KEPT - 1));
    const sample_set *set = &state->sets[round % ROUNDS_KEPT][yut_random_below(seed, SETS_A_ROUND)];
    return (sample_group){set->settings,
                          set->samples + GROUP * yut_random_below(seed, SAMPLES_A_SET / GROUP)};
}

static void learn(const schedule *plan, uint64_t seed) {
    static model gradient;
    training *state = plan->state;
    float *restrict average = (float *)&state->average;
    const float *weights = (const float *)&state->weights;
    for (int step = 0; step < STEPS_A_ROUND; step++) {
        sample_group groups[GROUPS_A_STEP];
        for (int i = 0; i < GROUPS_A_STEP; i++) groups[i] = draw_group(state, &seed);
        model_gradient(&state->weights, groups, GROUPS_A_STEP, &gradient);
        descend(&state->descent, &state->weights, &gradient, learning_rate(plan));
        for (int i = 0; i < WEIGHT_COUNT; i++) average[i] += AVERAGING * (weights[i] - average[i]);
    }
}

/* The first task is the learning, which is the longest. */
static void run_task(void *context, size_t task, int worker) {
    const schedule *plan = context;
    training *state = plan->state;
    uint64_t seed = seed_of_task(state, task);
    (void)worker;
    if (task > 0)
        require(play_set(&plan->players, state->round, seed,
                         &state->sets[state->round % ROUNDS_KEPT][task - 1]),
                "find memory");
    else if (state->round > 0)
        learn(plan, seed);
}

/* The learning curve: how far guesses are from a search of one step, in percentage points. */
static void report(const training *state) {
    double residuals[YUT_MAX_TEAMS + 1] = {0}, counts[YUT_MAX_TEAMS + 1] = {0};
    for (long round = 0; round < MIN(state->round, ROUNDS_KEPT); round++) {
        for (int i = 0; i < SETS_A_ROUND * SAMPLES_A_SET; i++) {
            const sample *one = &state->sets[round][i / SAMPLES_A_SET].samples[i % SAMPLES_A_SET];
            if (one->position.hand != NEW_TURN) continue;
            residuals[one->position.teams] += one->residual;
            counts[one->position.teams]++;
        }
    }
    printf("round %ld: residual", state->round);
    for (int teams = 2; teams <= YUT_MAX_TEAMS; teams++)
        printf("%s %.3f with %d teams", teams > 2 ? "," : "",
               100 * residuals[teams] / MAX(counts[teams], 1), teams);
    puts("");
    fflush(stdout);
}

static bool write_checkpoint(FILE *file, const schedule *plan) {
    return fwrite(plan->state, sizeof *plan->state, 1, file) == 1;
}

/* As the contents of a C string, a line for every STACK_UNITS weights. */
static bool write_weights(FILE *file, const schedule *plan) {
    const int16_t *weights = (const int16_t *)&plan->players;
    fprintf(file,
            "/* Made by tools/train in %ld rounds with seed %llu. packing.h has the format. */\n",
            plan->state->round, (unsigned long long)plan->state->seed);
    for (int line = 0; line < WEIGHT_COUNT; line += STACK_UNITS) {
        char text[PACKED_LENGTH * STACK_UNITS + 1] = "";
        for (int i = 0; i < STACK_UNITS; i++)
            yut_pack_weight(weights[line + i], text + PACKED_LENGTH * i);
        fprintf(file, "\"%s\"\n", text);
    }
    return !ferror(file);
}

/* By way of another file, so that a run that is killed leaves the old one whole. */
static void save(const char *path, bool write(FILE *, const schedule *), const schedule *plan) {
    char partial[FILENAME_MAX];
    require(snprintf(partial, sizeof partial, "%s.partial", path) < FILENAME_MAX,
            "use so long a path");
    FILE *file = fopen(partial, "wb");
    require(file && write(file, plan) && fclose(file) == 0 && rename(partial, path) == 0,
            "write a file");
}

static void start_or_resume(training *state, uint64_t seed, const char *checkpoint) {
    FILE *file = fopen(checkpoint, "rb");
    if (file) {
        bool is_whole = fread(state, sizeof *state, 1, file) == 1 && fgetc(file) == EOF;
        require(is_whole && state->seed == seed, "resume: that is no checkpoint for this seed");
        fclose(file);
        return;
    }
    state->seed = seed;
    model_init(&state->weights, seed);
    state->average = state->weights;
}

int main(int argc, char **argv) {
    static training state;
    static schedule plan = {&state};
    yut_work work;
    plan.rounds = argc == 5 ? strtol(argv[1], NULL, 10) : 0;
    if (plan.rounds <= 0) return fputs("usage: train ROUNDS SEED CHECKPOINT WEIGHTS\n", stderr), 2;
    yut_work_init(&work, NULL, UINT64_MAX);
    start_or_resume(&state, strtoull(argv[2], NULL, 10), argv[3]);
    model_round(&state.average, &plan.players);
    while (state.round < plan.rounds) {
        yut_parallel(&work, 1 + SETS_A_ROUND, run_task, &plan);
        state.round++;
        model_round(&state.average, &plan.players);
        if (state.round % ROUNDS_A_REPORT && state.round < plan.rounds) continue;
        report(&state);
        save(argv[3], write_checkpoint, &plan);
        save(argv[4], write_weights, &plan);
    }
    return 0;
}
