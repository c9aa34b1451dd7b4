/* Looks for slow board checks among lopsided mixes of throws, at four pieces:
 * slow_boards RULES SHORTEST LONGEST FORGOTTEN COUNT SEED PATIENCE
 * It prints a command for each case that takes a tenth of PATIENCE seconds, and gives a case up
 * after PATIENCE. Times are one thread's processor time. */
#include "base/random.h"
#include "support/cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    clock_t began;
    double patience;
} stopwatch;

static double seconds_on(const stopwatch *watch) {
    return (double)(clock() - watch->began) / CLOCKS_PER_SEC;
}

static bool has_patience(void *context, const char *stage, double done) {
    const stopwatch *watch = context;
    (void)stage, (void)done;
    return seconds_on(watch) < watch->patience;
}

static void print_command(const yut_rules *rules, const yut_case *question) {
    printf("yut check --rules %s --throws '", YUT_RULES_NAME(rules));
    for (size_t i = 0; i < question->throw_count; i++)
        printf("%s%s", i ? " " : "", yut_throw_name(YUT_ENGLISH, question->throws[i]));
    for (int team = 0; team < 2; team++) {
        printf("' --%c '", "ab"[team]);
        for (int i = 0; i < question->board.count[team]; i++)
            printf("%s%d", i ? "," : "", question->board.squares[team][i]);
    }
    puts("'");
}

static int compare_seconds(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double time_case(yut_checker *checker, stopwatch *watch, const log_recipe *recipe,
                        uint64_t *seed) {
    static yut_throw throws[YUT_MAX_THROWS];
    yut_case question = make_log_case(seed, recipe, throws);
    bool possible = false;
    watch->began = clock();
    yut_status status = yut_check(checker, &question, &possible);
    double seconds = seconds_on(watch);
    bool is_true = recipe->kind == REAL_GAME || recipe->kind == LASTING_GAME;
    if (status == YUT_OK && is_true && !possible) abort();
    if (seconds < watch->patience / 10) return seconds;
    printf("%.2f s, %zu throws%s, %s: ", seconds, question.throw_count,
           is_true ? " of a true game" : "",
           status     ? yut_status_text(status)
           : possible ? "YES"
                      : "NO");
    print_command(recipe->rules, &question);
    return seconds;
}

int main(int argc, char **argv) {
    log_recipe recipe = {argc == 8 ? yut_rules_named(argv[1]) : NULL, .pieces = YUT_MAX_PIECES};
    if (!recipe.rules || atoi(argv[2]) < 0 || atoi(argv[3]) < atoi(argv[2]) ||
        atoi(argv[3]) > YUT_MAX_THROWS || atoi(argv[5]) < 1) {
        fputs("usage: slow_boards RULES SHORTEST LONGEST FORGOTTEN COUNT SEED PATIENCE\n", stderr);
        return 2;
    }
    int shortest = atoi(argv[2]), longest = atoi(argv[3]), count = atoi(argv[5]);
    uint64_t seed = strtoull(argv[6], NULL, 10);
    stopwatch watch = {.patience = atof(argv[7])};
    yut_options options = {.threads = 1, .progress = has_patience, .context = &watch};
    yut_checker *checker;
    double *seconds = calloc((size_t)count, sizeof *seconds), total = 0;
    if (!seconds || yut_checker_new(recipe.rules, &options, &checker) != YUT_OK) abort();
    recipe.forgotten = atoi(argv[4]);
    for (int i = 0; i < count; i++) {
        recipe.kind = (case_kind)(i % CASE_KINDS);
        recipe.length = (size_t)shortest + (size_t)yut_random_below(&seed, longest - shortest + 1);
        choose_lopsided_weights(&seed, &recipe);
        total += seconds[i] = time_case(checker, &watch, &recipe, &seed);
    }
    qsort(seconds, (size_t)count, sizeof *seconds, compare_seconds);
    printf("%d cases: median %.4f s, mean %.3f s, 99 in 100 within %.2f s, slowest %.2f s\n", count,
           seconds[count / 2], total / count, seconds[count * 99 / 100], seconds[count - 1]);
    yut_checker_free(checker);
    free(seconds);
    return 0;
}
