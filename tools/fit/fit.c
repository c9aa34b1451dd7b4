/* Fits the estimator's network to a table, and prints its weights: fit TABLE MILLIONS SEED */
#include "base/macros.h"
#include "mapped_table.h"
#include "model.h"
#include <yut/text.h>

enum { MOST_POOL = 4 << 20, WARMING_BATCHES = 500, REPORTS = 20, NUMBERS_A_LINE = 32 };
static const double FIRST_RATE = 1.5e-3;

/* The rate rises briefly, and then falls to 0. */
static void learn(model *fitted, sampler *samples, long batches) {
    double error = 0;
    for (long done = 0, since = 1; done < batches; done++, since++) {
        sample batch[BATCH];
        double left = 1 - (double)done / (double)batches;
        double rate = FIRST_RATE * MIN(1, (double)done / WARMING_BATCHES) * left * sqrt(left);
        draw_samples(samples, batch, BATCH);
        error += model_learn(fitted, batch, (float)rate);
        if ((done + 1) * REPORTS / batches == done * REPORTS / batches) continue;
        fprintf(stderr, "%3.0f%%: off by %.3f points\n", 100 * (1 - left),
                100 * error / (double)since);
        error = 0, since = 0;
    }
}

static void print_row(const int16_t *numbers, int count) {
    for (int i = 0; i < count; i++)
        printf("%s%d%s", i ? "" : "{", numbers[i],
               i + 1 == count             ? "},\n"
               : (i + 1) % NUMBERS_A_LINE ? ","
                                          : ",\n");
}

static void print_network(const yut_network *network) {
    puts("{");
    for (int i = 0; i <= FEATURES; i++) print_row(network->first[i], FIRST_UNITS);
    puts("}, {");
    for (int unit = 0; unit < SECOND_UNITS; unit++) print_row(network->second[unit], FIRST_UNITS);
    puts("},");
    print_row(network->second_bias, SECOND_UNITS);
    print_row(network->last, SECOND_UNITS + 1);
}

int main(int argc, char **argv) {
    static model fitted;
    static yut_network network;
    long batches = argc == 4 ? lround(strtod(argv[2], NULL) * 1e6 / BATCH) : 0;
    if (batches <= 0) return fputs("usage: fit TABLE MILLIONS_OF_SAMPLES SEED\n", stderr), 2;
    uint64_t seed = strtoull(argv[3], NULL, 10);
    yut_odds *table = map_table(argv[1]);
    yut_table_check_sums(&table->table, &table->work);
    require(table->work.status == YUT_OK, "trust the table");
    sampler samples;
    require(sampler_init(&samples, table, seed, (size_t)MIN(batches * BATCH / 16, MOST_POOL)),
            "find memory");
    model_init(&fitted, table->rules, seed);
    learn(&fitted, &samples, batches);
    require(model_round(&fitted, &network), "round the weights");
    printf("/* Made by tools/fit for %s rules, from %s million samples with seed %s. */\n",
           YUT_RULES_NAME(table->rules), argv[2], argv[3]);
    print_network(&network);
    free(samples.pool);
    yut_odds_free(table);
    require(fflush(stdout) == 0, "write the weights");
    return 0;
}
