/* Writes seeded cases in the contest's format: generate KIND PIECES SHORTEST LONGEST COUNT SEED */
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
    fputs(
        "usage: generate real|near-miss|crowded|any-throws|lasting|mixed PIECES SHORTEST LONGEST COUNT SEED\n",
        stderr);
    return 2;
}

int main(int argc, char **argv) {
    static yut_throw throws[YUT_MAX_THROWS];
    if (argc != 7) return usage();
    int kind = 0, pieces = atoi(argv[2]), shortest = atoi(argv[3]), longest = atoi(argv[4]),
        count = atoi(argv[5]);
    uint64_t seed = strtoull(argv[6], NULL, 10);
    while (kind < CASE_KINDS && strcmp(argv[1], KIND_NAMES[kind]) != 0) kind++;
    if ((kind == CASE_KINDS && strcmp(argv[1], "mixed") != 0) || pieces < 1 ||
        pieces > YUT_MAX_PIECES || shortest < 0 || longest < shortest || longest > YUT_MAX_THROWS ||
        count < 0)
        return usage();
    printf("%d\n", count);
    for (int i = 0; i < count; i++) {
        int length = shortest + yut_random_below(&seed, longest - shortest + 1);
        case_kind chosen = (case_kind)(kind == CASE_KINDS ? i % CASE_KINDS : kind);
        yut_case made = make_case(&seed, chosen, pieces, (size_t)length, throws, NULL);
        print_case(&made);
    }
    return 0;
}
