#include "rules/board.h"

#include <string.h>

enum { W = YUT_WAITING, F = YUT_FINISHED, STICKS = 4, FAR = 99 };

/* clang-format off */
static const uint8_t RING[] = {W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 0, F};
static const uint8_t FROM_5[] = {5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 0, F};
static const uint8_t FROM_10[] = {10, 25, 26, 22, 27, 28, 0, F};

static const yut_rules STANDARD = {
    .id = 1,
    .throws = {YUT_DO, YUT_GAE, YUT_GUL, YUT_YUT, YUT_MO},
    .throw_rules = {{1, 1, false}, {2, 2, false}, {3, 3, false}, {4, 4, true}, {5, 0, true}},
    .route_from = {
        RING, RING, RING, RING, RING, FROM_5, RING, RING, RING, RING,       /* 0 to 9 */
        FROM_10, RING, RING, RING, RING, RING, RING, RING, RING, RING,      /* 10 to 19 */
        FROM_5, FROM_5, FROM_10, FROM_5, FROM_5,                            /* 20 to 24 */
        FROM_10, FROM_10, FROM_10, FROM_10, RING},                          /* 25 to 28, waiting */
    .in_travel_order = {W, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 25, 13, 21, 26, 14, 22, 23,
                        24, 15, 16, 17, 27, 18, 28, 19, 0, F},
};

static const yut_point POINTS[YUT_SQUARES] = {
    {120, 120}, {120, 96}, {120, 72}, {120, 48}, {120, 24},
    {120, 0}, {96, 0}, {72, 0}, {48, 0}, {24, 0},
    {0, 0}, {0, 24}, {0, 48}, {0, 72}, {0, 96},
    {0, 120}, {24, 120}, {48, 120}, {72, 120}, {96, 120},
    {100, 20}, {80, 40}, {60, 60}, {40, 80}, {20, 100},
    {20, 20}, {40, 40}, {80, 80}, {100, 100},
};
/* clang-format on */

const yut_rules *yut_rules_standard(void) {
    return &STANDARD;
}

const yut_throw *yut_rules_throws(const yut_rules *rules, size_t *count) {
    *count = THROW_KINDS;
    return rules->throws;
}

double yut_throw_chance(const yut_rules *rules, yut_throw thrown, double flat) {
    if (!yut_throw_is_known(thrown)) return 0;
    int flat_sides = rules->throw_rules[thrown].flat_sides;
    double chance = 1;
    for (int i = 0; i < flat_sides; i++) chance *= flat * (STICKS - i) / (i + 1);
    for (int i = flat_sides; i < STICKS; i++) chance *= 1 - flat;
    return chance;
}

yut_point yut_square_point(int square) {
    return square >= 0 && square < YUT_SQUARES ? POINTS[square] : (yut_point){-1, -1};
}

/* The route of a move from `from`, starting at `from` itself. */
static const uint8_t *route_onward(const yut_rules *rules, int from) {
    const uint8_t *route = rules->route_from[from];
    while (*route != from) route++;
    return route;
}

size_t yut_route(const yut_rules *rules, int from, yut_throw thrown, int *places, size_t room) {
    if (from < 0 || from >= YUT_FINISHED || !yut_throw_is_known(thrown)) return 0;
    const uint8_t *route = route_onward(rules, from);
    size_t count = 0;
    for (; count < (size_t)rules->throw_rules[thrown].steps && route[count] != F; count++)
        if (count < room) places[count] = route[count + 1];
    return count;
}

int yut_destination(const yut_rules *rules, int from, yut_throw thrown) {
    return route_onward(rules, from)[yut_route(rules, from, thrown, NULL, 0)];
}

int yut_side_count(const yut_side *side, int pieces, int place) {
    int count = 0;
    for (int i = 0; i < pieces; i++) count += side->at[i] == place;
    return count;
}

int yut_side_move(yut_side *side, int pieces, int from, int to) {
    int moved = 0;
    for (int i = 0; i < YUT_MAX_PIECES && !(moved && from == YUT_WAITING); i++) {
        if (i >= pieces || side->at[i] != from) continue;
        side->at[i] = (uint8_t)to;
        moved++;
    }
    return moved;
}

static void link_neighbours(const yut_rules *rules, yut_distances *distances) {
    for (int from = 0; from < YUT_FINISHED; from++) {
        for (const uint8_t *route = route_onward(rules, from); *route != F; route++) {
            int next = route[1] == F ? W : route[1];
            distances->between[*route][next] = distances->between[next][*route] = 1;
        }
    }
}

void yut_measure_distances(const yut_rules *rules, yut_distances *distances) {
    uint8_t(*between)[PLACES] = distances->between;
    memset(distances, FAR, sizeof *distances);
    link_neighbours(rules, distances);
    for (int place = 0; place < PLACES; place++) between[place][place] = 0;
    for (int via = 0; via < YUT_SQUARES; via++)
        for (int a = 0; a <= W; a++)
            for (int b = 0; b <= W; b++)
                if (between[a][via] + between[via][b] < between[a][b])
                    between[a][b] = (uint8_t)(between[a][via] + between[via][b]);
    for (int place = 0; place <= W; place++)
        between[place][F] = between[F][place] = between[place][W];
}
