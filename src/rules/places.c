/* The board as a graph of places, which is the same under every rule set. */
#include "rules/places.h"

enum { W = YUT_WAITING, F = YUT_FINISHED };

/* clang-format off */
#define HOME 0, F, F, F, F, F
static const uint8_t RING[] = {W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, HOME};
static const uint8_t FROM_5[] = {5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, HOME};
static const uint8_t FROM_10[] = {10, 25, 26, 22, 27, 28, HOME};

#define ON_RING(square) [square] = {{RING + (square)}, 1, {(square) - 1}}
const yut_place yut_places[ALL_PLACES] = {
    [W] = {{RING}},
    ON_RING(1), ON_RING(2), ON_RING(3), ON_RING(4),
    [5] = {{FROM_5, RING + 5}, 1, {4}},
    ON_RING(6), ON_RING(7), ON_RING(8), ON_RING(9),
    [10] = {{FROM_10, RING + 10}, 1, {9}},
    ON_RING(11), ON_RING(12), ON_RING(13), ON_RING(14),
    [15] = {{RING + 15}, 2, {14, 24}},
    ON_RING(16), ON_RING(17), ON_RING(18), ON_RING(19),
    [0] = {{RING + 20}, 2, {19, 28}},
    [20] = {{FROM_5 + 1}, 1, {5}},
    [21] = {{FROM_5 + 2}, 1, {20}},
    [22] = {{FROM_10 + 3, FROM_5 + 3}, 2, {21, 26}},
    [23] = {{FROM_5 + 4}, 1, {22}},
    [24] = {{FROM_5 + 5}, 1, {23}},
    [25] = {{FROM_10 + 1}, 1, {10}},
    [26] = {{FROM_10 + 2}, 1, {25}},
    [27] = {{FROM_10 + 4}, 1, {22}},
    [28] = {{FROM_10 + 5}, 1, {27}},
    [ON_15_FROM_14] = {{RING + 15}, 1, {14}},
    [ON_15_FROM_24] = {{RING + 15}, 1, {24}},
    [ON_22_FROM_21] = {{FROM_10 + 3, FROM_5 + 3}, 1, {21}},
    [ON_22_FROM_26] = {{FROM_10 + 3, FROM_5 + 3}, 1, {26}},
    [ON_0_FROM_19] = {{RING + 20}, 1, {19}},
    [ON_0_FROM_28] = {{RING + 20}, 1, {28}},
    [ON_0_FROM_1] = {{RING + 20}, 1, {1}},
};

const uint8_t yut_square_of[ALL_PLACES] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, W, F, 15, 15, 22, 22, 0, 0, 0};

const uint8_t yut_in_travel_order[ALL_PLACES] = {
    W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 25, 13, 21, 26, 14,
    ON_22_FROM_21, ON_22_FROM_26, 22, 23, 24, ON_15_FROM_14, ON_15_FROM_24, 15,
    16, 17, 27, 18, 28, 19, ON_0_FROM_1, ON_0_FROM_19, ON_0_FROM_28, 0, F};
const uint8_t yut_travel_index[ALL_PLACES] = {
    36, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 18, 26, 27, 28, 30, 32, 13,
    16, 21, 22, 23, 14, 17, 29, 31, 0, 37, 24, 25, 19, 20, 34, 35, 33};

static const yut_point POINTS[YUT_SQUARES] = {
    {120, 120}, {120, 96}, {120, 72}, {120, 48}, {120, 24},
    {120, 0}, {96, 0}, {72, 0}, {48, 0}, {24, 0},
    {0, 0}, {0, 24}, {0, 48}, {0, 72}, {0, 96},
    {0, 120}, {24, 120}, {48, 120}, {72, 120}, {96, 120},
    {100, 20}, {80, 40}, {60, 60}, {40, 80}, {20, 100},
    {20, 20}, {40, 40}, {80, 80}, {100, 100},
};
/* clang-format on */

int yut_place_at(int square, int came_from) {
    for (int place = BARE_PLACES; place < ALL_PLACES; place++)
        if (yut_square_of[place] == square && yut_memory_of(place) == came_from) return place;
    return square;
}

yut_point yut_square_point(int square) {
    return square >= 0 && square < YUT_SQUARES ? POINTS[square] : (yut_point){-1, -1};
}

size_t yut_board_lines(const yut_rules *rules, yut_segment *lines, size_t room) {
    size_t count = 0;
    (void)rules; /* every rule set so far has the same board */
    for (int to = 0; to < YUT_SQUARES; to++) {
        for (int i = 0; i < yut_places[to].behind_count; i++, count++) {
            int from = yut_places[to].behind[i];
            const uint8_t *const *ways = yut_places[from].ahead;
            bool shortcut = ways[1] && ways[0][1] == to;
            if (count < room) lines[count] = (yut_segment){from, to, shortcut};
        }
    }
    return count;
}
