/* The dice board as a table of squares, and the moves that follow from it. */
#include "rules/dice_board.h"

/* Outer squares are numbered by half their score; the lanes follow. */
enum { OUTER_40 = 20, WEST = 21, SOUTH = 24, EAST = 26, HOME = 29, GOAL = YUT_DICE_GOAL };

typedef struct {
    const char *name;
    uint8_t points;
    uint8_t next;     /* for a move that passes through */
    uint8_t turn_off; /* for a move that starts here, if it differs */
    yut_point point;
} dice_square;

#define SQUARE(lane, points) lane ":" #points, points
static const dice_square SQUARES[GOAL + 1] = {
    {"start", 0, 1, 0, {-1, -1}},
    {SQUARE("outer", 2), 2, 0, {120, 96}},
    {SQUARE("outer", 4), 3, 0, {120, 72}},
    {SQUARE("outer", 6), 4, 0, {120, 48}},
    {SQUARE("outer", 8), 5, 0, {120, 24}},
    {SQUARE("outer", 10), 6, WEST, {120, 0}},
    {SQUARE("outer", 12), 7, 0, {96, 0}},
    {SQUARE("outer", 14), 8, 0, {72, 0}},
    {SQUARE("outer", 16), 9, 0, {48, 0}},
    {SQUARE("outer", 18), 10, 0, {24, 0}},
    {SQUARE("outer", 20), 11, SOUTH, {0, 0}},
    {SQUARE("outer", 22), 12, 0, {0, 24}},
    {SQUARE("outer", 24), 13, 0, {0, 48}},
    {SQUARE("outer", 26), 14, 0, {0, 72}},
    {SQUARE("outer", 28), 15, 0, {0, 96}},
    {SQUARE("outer", 30), 16, EAST, {0, 120}},
    {SQUARE("outer", 32), 17, 0, {24, 120}},
    {SQUARE("outer", 34), 18, 0, {48, 120}},
    {SQUARE("outer", 36), 19, 0, {72, 120}},
    {SQUARE("outer", 38), OUTER_40, 0, {96, 120}},
    {SQUARE("outer", 40), GOAL, 0, {120, 120}},
    {SQUARE("west", 13), WEST + 1, 0, {105, 15}},
    {SQUARE("west", 16), WEST + 2, 0, {90, 30}},
    {SQUARE("west", 19), HOME, 0, {75, 45}},
    {SQUARE("south", 22), SOUTH + 1, 0, {20, 20}},
    {SQUARE("south", 24), HOME, 0, {40, 40}},
    {SQUARE("east", 28), EAST + 1, 0, {15, 105}},
    {SQUARE("east", 27), EAST + 2, 0, {30, 90}},
    {SQUARE("east", 26), HOME, 0, {45, 75}},
    {SQUARE("home", 25), HOME + 1, 0, {60, 60}},
    {SQUARE("home", 30), HOME + 2, 0, {80, 80}},
    {SQUARE("home", 35), OUTER_40, 0, {100, 100}},
    {"goal", 0, GOAL, 0, {-1, -1}},
};

static bool is_square(int square) {
    return square >= YUT_DICE_START && square <= GOAL;
}

const char *yut_dice_square_name(int square) {
    return is_square(square) ? SQUARES[square].name : NULL;
}

int yut_dice_square_points(int square) {
    return is_square(square) ? SQUARES[square].points : 0;
}

yut_point yut_dice_square_point(int square) {
    return SQUARES[is_square(square) ? square : GOAL].point;
}

static int destination(int from, int roll) {
    int at = SQUARES[from].turn_off ? SQUARES[from].turn_off : SQUARES[from].next;
    while (--roll) at = SQUARES[at].next;
    return at;
}

int yut_dice_destination(int square, int roll) {
    if (!is_square(square) || square == GOAL || roll < 1 || roll > YUT_DICE_FACES) return -1;
    return destination(square, roll);
}

/* What one piece on a square adds to a position. */
static yut_dice_position piece_on(int square) {
    if (square == YUT_DICE_START) return DICE_ON_START;
    return square == GOAL ? 0 : (yut_dice_position)1 << square;
}

yut_dice_fault yut_dice_fault_of(yut_dice_position position, int from, int roll) {
    if (from == GOAL) return YUT_DICE_AT_GOAL;
    return position & piece_on(destination(from, roll)) ? YUT_DICE_OCCUPIED : YUT_DICE_LEGAL;
}

yut_dice_position yut_dice_after(yut_dice_position position, int from, int roll) {
    return position - piece_on(from) + piece_on(destination(from, roll));
}

int yut_dice_steps(yut_dice_position position, int roll, yut_dice_step steps[YUT_DICE_MAX_PIECES]) {
    int count = 0;
    uint32_t movers = (uint32_t)position | (position >= DICE_ON_START ? 1U << YUT_DICE_START : 0);
    for (; movers; movers &= movers - 1) {
        int from = __builtin_ctz(movers), to = destination(from, roll);
        if (position & piece_on(to)) continue;
        steps[count++] =
            (yut_dice_step){position - piece_on(from) + piece_on(to), from, SQUARES[to].points};
    }
    if (!count) steps[count++] = (yut_dice_step){position, GOAL, 0};
    return count;
}
