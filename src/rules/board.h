/* The Yut board as data, and what one throw does to one team. */
#ifndef YUT_RULES_BOARD_H
#define YUT_RULES_BOARD_H

#include <yut/rules.h>

/* A team has at most one move for each piece. */
enum { PLACES = YUT_FINISHED + 1, THROW_KINDS = 5, MAX_MOVES = YUT_MAX_PIECES };

typedef struct {
    int steps;
    int flat_sides;
    bool throws_again;
} yut_throw_rule;

struct yut_rules {
    uint32_t id; /* names these rules in a stored table */
    yut_throw throws[THROW_KINDS];
    yut_throw_rule throw_rules[THROW_KINDS];
    const uint8_t *route_from[YUT_FINISHED]; /* each lists its own start, and ends in finished */
    uint8_t in_travel_order[PLACES];         /* every move leads to a later place */
};

/* A team's places. Slots past its number of pieces are unused. */
typedef struct {
    uint8_t at[YUT_MAX_PIECES];
} yut_side;

static inline bool yut_throw_is_known(yut_throw thrown) {
    return (unsigned)thrown < THROW_KINDS;
}

static inline yut_team yut_other_team(yut_team team) {
    return team == YUT_TEAM_A ? YUT_TEAM_B : YUT_TEAM_A;
}

static inline bool yut_keeps_turn(const yut_rules *rules, yut_throw thrown, bool captures) {
    return captures || rules->throw_rules[thrown].throws_again;
}

int yut_destination(const yut_rules *rules, int from, yut_throw thrown);
int yut_side_count(const yut_side *side, int pieces, int place);

/* Moves the stack on `from`, or one piece if it is waiting. Returns how many moved. */
int yut_side_move(yut_side *side, int pieces, int from, int to);

/* The fewest steps between two places along the board's lines, in either direction. Waiting and
 * finished are both "off the board", which no path crosses. */
typedef struct {
    uint8_t between[PLACES][PLACES];
} yut_distances;
void yut_measure_distances(const yut_rules *rules, yut_distances *distances);

#endif
