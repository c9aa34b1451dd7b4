/* Derives the dice board's arrows and lanes from the library. */
#include "judge/dice/layout.h"

#include <string.h>

static bool is_on_home_lane(int square) {
    return strncmp(yut_dice_square_name(square), "home", strlen("home")) == 0;
}

static void trace_lanes(dice_layout *board) {
    memset(board->lane, OUTER, sizeof board->lane);
    for (int square = 0, lane = WEST; square < GOAL && lane <= EAST; square++) {
        if (!is_dice_junction(board, square)) continue;
        int at = square;
        for (; !is_on_home_lane(at); at = board->first[at]) board->lane[at] = (uint8_t)lane;
        for (int i = 0; i < SHARED_SQUARES; i++, at = board->next[at])
            board->shared[i] = (uint8_t)at;
        board->junctions[lane++ - WEST] = (uint8_t)square;
    }
}

const dice_layout *right_layout(void) {
    static _Thread_local dice_layout board;
    if (board.first[GOAL]) return &board;
    board.first[GOAL] = board.next[GOAL] = GOAL;
    for (int from = 0; from < GOAL; from++) {
        board.first[from] = (uint8_t)yut_dice_destination(from, 1);
        board.next[board.first[from]] = (uint8_t)yut_dice_destination(from, 2);
    }
    /* A move never passes through Start, nor arrives beyond a junction by a roll of 1. */
    for (int square = 0; square < GOAL; square++)
        if (!board.next[square]) board.next[square] = board.first[square];
    trace_lanes(&board);
    return &board;
}

int dice_walk(const dice_layout *board, int from, int steps) {
    int at = board->first[from];
    while (--steps) at = board->next[at];
    return at;
}

uint64_t lanes_to(int square) {
    const dice_layout *board = right_layout();
    uint64_t inner = bit(WEST) | bit(SOUTH) | bit(EAST);
    if (square == board->shared[AT_40] || square == GOAL) return inner | bit(OUTER);
    if (memchr(board->shared, square, SHARED_SQUARES)) return inner;
    return bit(is_dice_junction(board, square) ? OUTER : board->lane[square]);
}

int first_with_label(int square) {
    int first = 0;
    while (yut_dice_square_points(first) != yut_dice_square_points(square)) first++;
    return square == GOAL ? GOAL : first;
}
