/* The Yut board as arrows and routes, which mistakes bend. */
#ifndef YUT_JUDGE_BOARD_LAYOUT_H
#define YUT_JUDGE_BOARD_LAYOUT_H

#include "judge/mistakes/mistake.h"

/* Two routes cross at the centre. TWIN is the centre on the route that leaves it by the shortcut,
 * so that each place has one arrow out. LOST is for a captured piece that never returns. */
enum { CENTRE = 22, TWIN = YUT_FINISHED + 1, LOST, BOARD_PLACES };

typedef struct {
    uint8_t first[BOARD_PLACES]; /* for a move that starts here */
    uint8_t next[BOARD_PLACES];  /* for a move that passes through */
} arrows;

const arrows *right_arrows(void);

static inline int real_place(int place) {
    return place == TWIN ? CENTRE : place;
}

static inline bool is_board_junction(const arrows *routes, int place) {
    return routes->first[place] != routes->next[place];
}

int board_walk(const arrows *routes, int from, int steps);

/* The route of a move from here, by a piece that came by `route`. */
static inline int route_from(int place, int route) {
    if (real_place(place) == CENTRE && route == FROM_5) return FROM_CENTRE;
    if (route == RING && place == 5) return FROM_5;
    return route == RING && place == 10 ? FROM_10 : route;
}

/* The arrows of a piece that holds to one route from the start, whether or not it stops at a
 * junction. */
arrows arrows_along(int route);

/* A bit for each route that a piece on this square may have come by. */
uint64_t routes_to(int square);

#endif
