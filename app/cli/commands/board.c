/* yut board: draws a numbered board. Its routes come from the rules, so they cannot disagree with
 * them. */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/render/draw.h"
#include "cli/render/rules.h"

#include <string.h>

enum { LONGEST_ROUTE = 32, START_WIDTH = 9, NAMES_A_LINE = 5, NAME_WIDTH = 10 };

static const char *place_name(char *room, size_t size, int place) {
    if (place < YUT_SQUARES) return number_text(room, size, (uint64_t)place);
    return message(place == YUT_WAITING ? "board.waiting" : "board.finished");
}

static void print_padded(const char *text, int width) {
    int missing = width - display_width(text);
    printf("%s%*s", text, missing > 0 ? missing : 0, "");
}

static void print_places(int start, const int *places, size_t count) {
    char room[16];
    printf("  ");
    print_padded(place_name(room, sizeof room, start), START_WIDTH);
    for (size_t i = 0; i < count; i++) printf(" %s", place_name(room, sizeof room, places[i]));
    putchar('\n');
}

static void print_ways(const yut_rules *rules, int start) {
    int places[LONGEST_ROUTE];
    for (size_t way = 0;; way++) {
        size_t length = yut_way(rules, start, way, places, LONGEST_ROUTE);
        if (!length) return;
        print_places(start, places, length);
    }
}

static void show_routes(const yut_rules *rules) {
    yut_segment lines[2 * YUT_SQUARES];
    size_t count = yut_board_lines(rules, lines, COUNT_OF(lines));
    printf("\n%s\n", TEXT(yut_rules_has(rules, YUT_RULE_FREE_SHORTCUTS) ? "board.free-routes"
                                                                        : "board.routes"));
    print_ways(rules, YUT_WAITING);
    for (size_t i = 0; i < count; i++)
        if (lines[i].shortcut) print_ways(rules, lines[i].from);
}

static void show_ways_back(const yut_rules *rules) {
    printf("\n%s\n", TEXT("board.back"));
    for (int start = 0; start <= YUT_WAITING; start++) {
        int places[2];
        size_t count = yut_destinations(rules, start, YUT_BACKDO, places, COUNT_OF(places));
        int usual = start == YUT_WAITING ? YUT_WAITING : start - 1;
        if (count > 1 || (count && places[0] != usual)) print_places(start, places, count);
    }
}

static void show_memories(const yut_rules *rules) {
    yut_memory memories[YUT_MAX_MEMORIES];
    size_t count = yut_rules_memories(rules, memories, COUNT_OF(memories));
    if (count) printf("\n%s\n", TEXT("board.memories"));
    for (const yut_memory *memory = memories; memory < memories + count; memory++) {
        printf("  ");
        print_padded(TEXT("{0}@{1}", NUMBER(memory->square), NUMBER(memory->came_from)),
                     START_WIDTH);
        printf(" %d\n", memory->came_from);
    }
}

/* Square 0 is the last of the outer ring, so it is listed after 19. */
static int square_in_walking_order(int count) {
    enum { OUTER_SQUARES = 20 };
    if (count == OUTER_SQUARES) return 0;
    return count < OUTER_SQUARES ? count : count - 1;
}

static void show_yut_board(const yut_rules *rules) {
    say_rules(rules);
    draw_board(NULL);
    show_routes(rules);
    if (yut_rules_has(rules, YUT_RULE_BACKDO)) show_ways_back(rules);
    show_memories(rules);
    printf("\n%s\n", TEXT("board.names"));
    for (int i = 1; i <= YUT_SQUARES; i++) {
        int square = square_in_walking_order(i);
        bool ends_line = i % NAMES_A_LINE == 0 || i == YUT_SQUARES;
        printf("%4d ", square);
        print_padded(yut_square_name(language, square), ends_line ? 0 : NAME_WIDTH);
        if (ends_line) putchar('\n');
    }
}

/* A junction is a square where a move that starts there leaves the way of one that passes by. */
static bool is_dice_junction(int square) {
    for (int behind = 0; behind < YUT_DICE_GOAL; behind++)
        if (yut_dice_destination(behind, 1) == square &&
            yut_dice_destination(behind, 2) != yut_dice_destination(square, 1))
            return true;
    return false;
}

/* The whole way to the goal for a piece that never stops on a junction. */
static size_t trace_dice_route(int start, int *route) {
    size_t length = 0;
    int from = start, steps = 1;
    for (;;) {
        int square = yut_dice_destination(from, steps++);
        route[length++] = square;
        if (square == YUT_DICE_GOAL) return length;
        /* A roll is at most five, so count afresh from the last square, unless that turns off. */
        if (length > 1 && yut_dice_destination(route[length - 2], 1) == square) {
            from = route[length - 2];
            steps = 2;
        }
    }
}

/* A lane is named only where the route enters it. */
static void print_dice_route(int start) {
    int route[LONGEST_ROUTE];
    size_t length = trace_dice_route(start, route);
    const char *last = "";
    printf("  %-*s", START_WIDTH, yut_dice_square_name(start));
    for (size_t i = 0; i < length; i++) {
        const char *name = yut_dice_square_name(route[i]);
        size_t lane_size = strcspn(name, ":") + 1;
        printf(" %s", strncmp(name, last, lane_size) == 0 ? name + lane_size : name);
        last = name;
    }
    putchar('\n');
}

static void show_dice_board(void) {
    draw_dice(0, NULL, 0);
    printf("\n%s\n", TEXT("board.dice-routes"));
    for (int square = YUT_DICE_START; square < YUT_DICE_GOAL; square++)
        if (square == YUT_DICE_START || is_dice_junction(square)) print_dice_route(square);
}

int board_command(int argc, char **argv) {
    static const char *const BOARDS[] = {"check", "dice", NULL};
    const char *rules = NULL;
    arguments given = parse_arguments(argc, argv, (option_spec[]){{"rules", .value = &rules}, {0}});
    limit_operands(&given, 1);
    bool dice = given.operand_count && choice_option("board", given.operands[0], BOARDS) == 1;
    refuse_together(dice && rules, "dice", "--rules");
    if (dice)
        show_dice_board();
    else
        show_yut_board(rules_option(rules, yut_rules_standard()));
    return EXIT_ANSWERED;
}
