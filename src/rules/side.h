/* A side is where one team's pieces stand, and a step is what one throw does to it. */
#ifndef YUT_RULES_SIDE_H
#define YUT_RULES_SIDE_H

#include "rules/board.h"

/* In travel order, so that equal sides have equal bytes. A team of fewer pieces fills the last
 * slots with YUT_FINISHED. */
typedef struct {
    uint8_t at[YUT_MAX_PIECES];
} yut_side;

/* `from` and `to` are places, so they include any memory. */
typedef struct {
    uint8_t kind, from, to;
} yut_step;

/* For one throw. */
enum { MAX_STEPS = MAX_WAYS * YUT_MAX_PIECES };

/* In a game of two teams. */
static inline yut_team yut_other_team(yut_team team) {
    return team == YUT_TEAM_A ? YUT_TEAM_B : YUT_TEAM_A;
}

static inline bool yut_side_is_home(yut_side side) {
    return side.at[0] == YUT_FINISHED;
}

/* The pieces on a bare place, whatever they remember, among the first `pieces` slots. */
static inline int yut_side_count(const yut_side *side, int pieces, int square) {
    int count = 0;
    for (int i = 0; i < pieces; i++) count += yut_square_of[side->at[i]] == square;
    return count;
}

/* The place of the side's stack on a square, with its memory; the bare square if it has none. */
static inline int yut_side_place(const yut_side *side, int square) {
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        if (yut_square_of[side->at[i]] == square) return side->at[i];
    return square;
}

/* Whether a piece that lands there captures. */
static inline bool yut_side_is_hit(const yut_side *side, int place) {
    int square = yut_square_of[place];
    return square < YUT_SQUARES && yut_side_count(side, YUT_MAX_PIECES, square);
}

static inline void yut_put_in_order(uint32_t *low, uint32_t *high) {
    uint32_t least = *low < *high ? *low : *high;
    *high ^= *low ^ least;
    *low = least;
}

/* A sorting network, since solvers sort a side after every move. */
static inline yut_side yut_side_sorted(yut_side side) {
    uint32_t a = yut_travel_index[side.at[0]], b = yut_travel_index[side.at[1]];
    uint32_t c = yut_travel_index[side.at[2]], d = yut_travel_index[side.at[3]];
    yut_put_in_order(&a, &b), yut_put_in_order(&c, &d);
    yut_put_in_order(&a, &c), yut_put_in_order(&b, &d), yut_put_in_order(&b, &c);
    const uint8_t *place = yut_in_travel_order;
    return (yut_side){{place[a], place[b], place[c], place[d]}};
}

/* From the first `count` of `places`, in any order. */
static inline yut_side yut_side_of(const int *places, int count) {
    yut_side side;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        side.at[i] = (uint8_t)(i < count ? places[i] : YUT_FINISHED);
    return yut_side_sorted(side);
}

/* Moves the stack on `from`, or one piece if it is waiting. Pieces that it joins take its memory.
 */
static inline yut_side yut_side_moved(yut_side side, int from, int to) {
    for (int i = 0; i < YUT_MAX_PIECES; i++) {
        bool moves = side.at[i] == from && (from != YUT_WAITING || i == 0);
        bool is_joined = yut_square_of[side.at[i]] == yut_square_of[to];
        side.at[i] = moves || is_joined ? (uint8_t)to : side.at[i];
    }
    return yut_side_sorted(side);
}

/* After another team's piece has landed on a place of a square that the side holds. */
static inline yut_side yut_side_captured(yut_side side, int place) {
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        side.at[i] = yut_square_of[side.at[i]] == yut_square_of[place] ? YUT_WAITING : side.at[i];
    return yut_side_sorted(side);
}

/* Whether a step is a Backdo with no piece on the board, which the key `empty` governs. */
static inline bool yut_is_empty_backdo(yut_step step) {
    return step.kind == YUT_BACKDO && step.from == YUT_WAITING;
}

/* Stores the ways to spend one throw, and returns how many: at least one. The side must not be
 * home. Whether an empty Backdo may be spent yet is for yut_hand_frees_backdo to say. */
static inline int yut_side_steps(const yut_rules *rules, yut_side side, yut_throw kind,
                                 yut_step *steps) {
    int count = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++) {
        uint8_t to[MAX_WAYS];
        if (i && side.at[i] == side.at[i - 1]) continue;
        for (int way = 0, ways = yut_leads_to(rules, side.at[i], kind, to); way < ways; way++)
            steps[count++] = (yut_step){(uint8_t)kind, side.at[i], to[way]};
    }
    if (!count)
        steps[count++] =
            (yut_step){YUT_BACKDO, YUT_WAITING, yut_backdo_landing(rules, YUT_RULE_EMPTY)};
    return count;
}

#endif
