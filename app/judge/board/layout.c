/* Derives the board's arrows and routes from the library. */
#include "judge/board/layout.h"

static const int ROUTE_STARTS[1 + LANES] = {
    [RING] = YUT_WAITING, [FROM_5] = 5, [FROM_10] = 10, [FROM_CENTRE] = CENTRE};

typedef struct {
    int places[YUT_SQUARES + 1];
    size_t count;
} way;

static way way_from(int place) {
    way found;
    found.count = yut_way(yut_rules_standard(), place, 0, found.places, COUNT_OF(found.places));
    return found;
}

const arrows *right_arrows(void) {
    static _Thread_local arrows right;
    if (right.first[YUT_FINISHED]) return &right;
    right.first[YUT_FINISHED] = right.next[YUT_FINISHED] = YUT_FINISHED;
    for (int route = RING; route <= FROM_10; route++) {
        way ahead = way_from(ROUTE_STARTS[route]);
        for (size_t i = 0; i < ahead.count && route == FROM_10; i++)
            if (ahead.places[i] == CENTRE) ahead.places[i] = TWIN;
        for (size_t i = 1; i < ahead.count; i++)
            right.first[ahead.places[i - 1]] = right.next[ahead.places[i - 1]] =
                (uint8_t)ahead.places[i];
    }
    for (int route = RING; route <= LANES; route++)
        right.first[ROUTE_STARTS[route]] = (uint8_t)way_from(ROUTE_STARTS[route]).places[0];
    right.next[YUT_WAITING] = right.first[YUT_WAITING];
    return &right;
}

arrows arrows_along(int route) {
    arrows held = *right_arrows();
    if (route == FROM_5 || route == FROM_CENTRE) held.next[5] = held.first[5];
    if (route == FROM_CENTRE) held.next[CENTRE] = held.first[CENTRE];
    if (route == FROM_10) held.first[5] = held.next[5];
    if (route == FROM_10) held.next[10] = held.first[10];
    return held;
}

int board_walk(const arrows *routes, int from, int steps) {
    int at = steps ? routes->first[from] : from;
    while (--steps > 0) at = routes->next[at];
    return at;
}

uint64_t routes_to(int square) {
    uint64_t routes = 0;
    for (int route = RING; route <= LANES; route++) {
        way ahead = way_from(ROUTE_STARTS[route]);
        for (size_t i = 0; i < ahead.count; i++)
            if (ahead.places[i] == square) routes |= bit(route);
    }
    return routes;
}
