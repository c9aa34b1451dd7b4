/* yut board. The routes printed here are traced from the rules, so they cannot disagree with them.
 */
#include "arguments.h"
#include "commands.h"
#include "draw.h"

#include <string.h>

enum { LONGEST_MOVE = 8, LONGEST_ROUTE = 32, NAMES_A_LINE = 5, NAME_WIDTH = 10 };

static const char *place_name(char *room, size_t size, int place) {
    if (place < YUT_SQUARES) return number_text(room, size, (uint64_t)place);
    return message(place == YUT_WAITING ? "board.waiting" : "board.finished");
}

static void print_padded(const char *text, int width) {
    int missing = width - display_width(text);
    printf("%s%*s", text, missing > 0 ? missing : 0, "");
}

/* Where a move from `from` stands after `steps` steps. */
static int yut_step(int from, int steps) {
    int places[LONGEST_MOVE];
    size_t length = yut_route(yut_rules_standard(), from, YUT_MO, places, LONGEST_MOVE);
    return (size_t)steps <= length ? places[steps - 1] : YUT_FINISHED;
}

/* These two take either board's step function: yut_step or yut_dice_destination. */
typedef int step_fn(int from, int steps);

/* A junction is a square where a move that starts there leaves the way of one that passes by. */
static bool is_junction(step_fn *step, int square, int end) {
    for (int behind = 0; behind < end; behind++)
        if (step(behind, 1) == square && step(behind, 2) != step(square, 1)) return true;
    return false;
}

/* The whole way from `start` to `end` for a piece that never stops on a junction. */
static size_t trace_route(step_fn *step, int start, int end, int *route) {
    size_t length = 0;
    for (int behind = start, steps = 1; !length || route[length - 1] != end; length++) {
        route[length] = step(behind, steps++);
        if (length && step(route[length - 1], 1) == route[length])
            behind = route[length - 1], steps = 2;
    }
    return length;
}

static void print_route(int start) {
    char room[16];
    int route[LONGEST_ROUTE];
    printf("  ");
    print_padded(place_name(room, sizeof room, start), 9);
    for (size_t i = 0, length = trace_route(yut_step, start, YUT_FINISHED, route); i < length; i++)
        printf(" %s", place_name(room, sizeof room, route[i]));
    putchar('\n');
}

static void show_yut_board(void) {
    draw_board(NULL);
    printf("\n%s\n", TEXT("board.routes"));
    print_route(YUT_WAITING);
    for (int square = 0; square < YUT_SQUARES; square++)
        if (is_junction(yut_step, square, YUT_FINISHED)) print_route(square);
    printf("\n%s\n", TEXT("board.names"));
    for (int i = 1; i <= YUT_SQUARES; i++) {
        int square = i < 20 ? i : i == 20 ? 0 : i - 1;
        bool ends_line = i % NAMES_A_LINE == 0 || i == YUT_SQUARES;
        printf("%4d ", square);
        print_padded(yut_square_name(language, square), ends_line ? 0 : NAME_WIDTH);
        if (ends_line) putchar('\n');
    }
}

/* A lane is named only where the route enters it. */
static void print_dice_route(int start) {
    int route[LONGEST_ROUTE];
    size_t length = trace_route(yut_dice_destination, start, YUT_DICE_GOAL, route);
    const char *last = "";
    printf("  %-9s", yut_dice_square_name(start));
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
        if (square == YUT_DICE_START || is_junction(yut_dice_destination, square, YUT_DICE_GOAL))
            print_dice_route(square);
}

int board_command(int argc, char **argv) {
    static const char *const BOARDS[] = {"check", "dice", NULL};
    arguments given = parse_arguments(argc, argv, (option_spec[]){{0}});
    limit_operands(&given, 1);
    if (given.operand_count && choice_option("board", given.operands[0], BOARDS) == 1)
        show_dice_board();
    else
        show_yut_board();
    return EXIT_ANSWERED;
}
