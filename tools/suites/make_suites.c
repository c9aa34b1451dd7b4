/* Prints stored.c. The same on every machine, since each search is seeded and bounded by count.
 * Usage: make_suites [SET], to search only for that set and copy the others. */
#include "choose.h"
#include "judge/suite/stored.h"

#include <stdio.h>
#include <string.h>

static const char *const SET_CONSTANTS[] = {"SMALL", "LARGE", "DICE"};

static void print_squares(const yut_board *board, int team) {
    printf("{%d", board->count[team] ? board->squares[team][0] : 0);
    if (board->count[team] == 2) printf(", %d", board->squares[team][1]);
    putchar('}');
}

static void print_cases(const char *group, test_set set, case_span cases) {
    printf("\nstatic const puzzle_case %s_%s[] = {\n", group, SET_CONSTANTS[set]);
    for (const puzzle_case *one = cases.items; one < END_OF(&cases); one++) {
        printf("    {\"%s\"", one->log);
        if (!is_dice_case(one)) {
            printf(", %d, {{%d, %d}, {", one->pieces, one->board.count[0], one->board.count[1]);
            print_squares(&one->board, 0);
            printf(", ");
            print_squares(&one->board, 1);
            printf("}}");
        }
        puts("},");
    }
    puts("};");
}

static void print_spans(const char *group) {
    printf("\nconst case_span %s_CASES[SET_COUNT] = {\n", group);
    for (test_set set = 0; set < SET_COUNT; set++)
        printf("    {%s_%s, COUNT_OF(%s_%s)},\n", group, SET_CONSTANTS[set], group,
               SET_CONSTANTS[set]);
    puts("};");
}

static void print_new_suite(test_set set) {
    case_list chosen = set == SET_DICE ? choose_dice_cases() : choose_board_cases(set);
    case_list largest = choose_largest_cases(set);
    order_by_catch(set, &chosen);
    print_cases("CHOSEN", set, (case_span){chosen.items, chosen.count});
    print_cases("LARGEST", set, (case_span){largest.items, largest.count});
    fprintf(stderr, "%s: %zu cases\n", SET_NAMES[set], chosen.count);
    free(chosen.items);
    free(largest.items);
}

int main(int argc, char **argv) {
    puts("/* Made by scripts/make-suites. Do not edit. */\n"
         "#include \"judge/suite/stored.h\"\n\n"
         "/* clang-format off */");
    for (test_set set = 0; set < SET_COUNT; set++) {
        if (argc < 2 || strcmp(argv[1], SET_NAMES[set]) == 0) {
            print_new_suite(set);
            continue;
        }
        print_cases("CHOSEN", set, CHOSEN_CASES[set]);
        print_cases("LARGEST", set, LARGEST_CASES[set]);
    }
    print_spans("CHOSEN");
    print_spans("LARGEST");
    return fflush(stdout) != 0;
}
