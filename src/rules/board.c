#include "rules/board.h"

#include "base/macros.h"

enum { W = YUT_WAITING, F = YUT_FINISHED };

/* clang-format off */
#define HOME 0, F, F, F, F, F
static const uint8_t RING[] = {W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, HOME};
static const uint8_t FROM_5[] = {5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, HOME};
static const uint8_t FROM_10[] = {10, 25, 26, 22, 27, 28, HOME};

#define ON_RING(square) [square] = {{RING + (square)}, 1, {(square) - 1}}
const yut_place yut_places[PLACES] = {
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
};

const uint8_t yut_in_travel_order[PLACES] = {
    W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 25, 13, 21, 26, 14, 22,
    23, 24, 15, 16, 17, 27, 18, 28, 19, 0, F};
const uint8_t yut_travel_index[PLACES] = {
    29, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 18, 22, 23, 24, 26, 28, 13,
    16, 19, 20, 21, 14, 17, 25, 27, 0, 30};

static const yut_point POINTS[YUT_SQUARES] = {
    {120, 120}, {120, 96}, {120, 72}, {120, 48}, {120, 24},
    {120, 0}, {96, 0}, {72, 0}, {48, 0}, {24, 0},
    {0, 0}, {0, 24}, {0, 48}, {0, 72}, {0, 96},
    {0, 120}, {24, 120}, {48, 120}, {72, 120}, {96, 120},
    {100, 20}, {80, 40}, {60, 60}, {40, 80}, {20, 100},
    {20, 20}, {40, 40}, {80, 80}, {100, 100},
};
/* clang-format on */

yut_point yut_square_point(int square) {
    return square >= 0 && square < YUT_SQUARES ? POINTS[square] : (yut_point){-1, -1};
}

static size_t store_places(const uint8_t *found, size_t count, int *places, size_t room) {
    for (size_t i = 0; i < count && i < room; i++) places[i] = found[i];
    return count;
}

size_t yut_destinations(const yut_rules *rules, int from, yut_throw thrown, int *places,
                        size_t room) {
    uint8_t to[MAX_WAYS];
    if ((unsigned)from >= PLACES || !yut_sticks_show(rules, thrown)) return 0;
    size_t count = (size_t)yut_leads_to(rules, from, thrown, to);
    return store_places(to, MIN(count, sizeof to), places, room);
}

static size_t store_steps(const uint8_t *ahead, size_t most, int *places, size_t room) {
    size_t steps = 0;
    while (steps < most && ahead[steps] != F) steps++;
    return store_places(ahead + 1, steps, places, room);
}

size_t yut_move_route(const yut_rules *rules, const yut_move *move, int *places, size_t room) {
    int to[MAX_WAYS];
    for (size_t way = yut_destinations(rules, move->from, move->thrown, to, MAX_WAYS); way--;) {
        if (to[way] != move->to) continue;
        const yut_place *from = &yut_places[move->from];
        return move->thrown == YUT_BACKDO
                   ? store_places(&from->behind[way], 1, places, room)
                   : store_steps(from->ahead[way], (size_t)yut_steps(move->thrown), places, room);
    }
    return 0;
}

size_t yut_route(const yut_rules *rules, int from, yut_throw thrown, int *places, size_t room) {
    yut_move move = {.thrown = thrown, .from = from};
    yut_destinations(rules, from, thrown, &move.to, 1);
    return yut_move_route(rules, &move, places, room);
}

size_t yut_way(const yut_rules *rules, int from, size_t way, int *places, size_t room) {
    if (way >= yut_destinations(rules, from, YUT_DO, NULL, 0)) return 0;
    return store_steps(yut_places[from].ahead[way], LONGEST_WAY, places, room);
}

size_t yut_board_lines(const yut_rules *rules, yut_segment *lines, size_t room) {
    size_t count = 0;
    (void)rules; /* every rule set so far has the same board */
    for (int to = 0; to < YUT_SQUARES; to++) {
        for (int i = 0; i < yut_places[to].behind_count; i++, count++) {
            const yut_place *from = &yut_places[yut_places[to].behind[i]];
            bool shortcut = from->ahead[1] && from->ahead[0][1] == to;
            if (count < room) lines[count] = (yut_segment){from->ahead[0][0], to, shortcut};
        }
    }
    return count;
}
