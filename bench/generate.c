/* Writes seeded cases in the contest's format. Run it for its usage. */
#include "base/random.h"
#include "support/cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const KIND_NAMES[CASE_KINDS] = {"real", "near-miss", "crowded", "any-throws",
                                                   "lasting"};

static void print_case(const yut_case *made) {
    printf("%d %zu %d %d\n", made->pieces, made->throw_count, made->board.count[0],
           made->board.count[1]);
    for (size_t i = 0; i < made->throw_count; i++)
        printf("%s%s", i ? " " : "", yut_throw_name(YUT_ENGLISH, made->throws[i]));
    for (int team = 0; team < 2; team++) {
        putchar('\n');
        for (int i = 0; i < made->board.count[team]; i++)
            printf("%s%d", i ? " " : "", made->board.squares[team][i]);
    }
    putchar('\n');
}

static int usage(void) {
    fputs("usage: generate KIND PIECES SHORTEST LONGEST COUNT SEED [RULES FORGOTTEN [WEIGHT...]]\n"
          "KIND is real, near-miss, crowded, any-throws, lasting or mixed.\n"
          "The weights are those of Do, Gae, Gul, Yut, Mo, Backdo and Nak.\n",
          stderr);
    return 2;
}

/* False for bad arguments. */
static bool read_recipe(int count, char **words, log_recipe *recipe) {
    if (!count) return true;
    if (count < 2 || count > 3 + YUT_NAK) return false;
    recipe->rules = yut_rules_named(words[0]);
    recipe->forgotten = atoi(words[1]);
    for (int i = 2; i < count; i++) recipe->weights[i - 2] = abs(atoi(words[i]));
    return recipe->rules != NULL;
}

int main(int argc, char **argv) {
    static yut_throw throws[YUT_MAX_THROWS];
    log_recipe recipe = {0};
    if (argc < 7 || !read_recipe(argc - 7, argv + 7, &recipe)) return usage();
    int kind = 0, shortest = atoi(argv[3]), longest = atoi(argv[4]), count = atoi(argv[5]);
    uint64_t seed = strtoull(argv[6], NULL, 10);
    recipe.pieces = atoi(argv[2]);
    while (kind < CASE_KINDS && strcmp(argv[1], KIND_NAMES[kind]) != 0) kind++;
    if ((kind == CASE_KINDS && strcmp(argv[1], "mixed") != 0) || recipe.pieces < 1 ||
        recipe.pieces > YUT_MAX_PIECES || shortest < 0 || longest < shortest ||
        longest > YUT_MAX_THROWS || count < 0)
        return usage();
    printf("%d\n", count);
    for (int i = 0; i < count; i++) {
        recipe.length = (size_t)shortest + (size_t)yut_random_below(&seed, longest - shortest + 1);
        recipe.kind = (case_kind)(kind == CASE_KINDS ? i % CASE_KINDS : kind);
        yut_case made = recipe.rules ? make_log_case(&seed, &recipe, throws)
                                     : make_case(&seed, recipe.kind, recipe.pieces, recipe.length,
                                                 throws, NULL);
        print_case(&made);
    }
    return 0;
}
