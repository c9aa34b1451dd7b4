/* A position is a plain value inside the library, so solvers may copy it by assignment. */
#ifndef YUT_RULES_POSITION_H
#define YUT_RULES_POSITION_H

#include "rules/hand.h"
#include "rules/side.h"

struct yut_position {
    const yut_rules *rules;
    yut_hand hand; /* of the team whose turn it is */
    yut_side sides[YUT_MAX_TEAMS];
    uint8_t teams, pieces;
    yut_team turn;
};

enum { MAX_MOVES = THROW_KINDS * MAX_STEPS };
_Static_assert((int)MAX_MOVES <= YUT_MAX_MOVES, "callers have room for every move");

/* The most credit (see hand.h) with two teams, and with any number: a throw, and one a capture. */
enum {
    MOST_CREDIT = 1 + YUT_MAX_PIECES,
    MOST_CREDIT_OF_ANY_GAME = 1 + (YUT_MAX_TEAMS - 1) * YUT_MAX_PIECES
};

yut_position yut_position_start(const yut_rules *rules, int teams, int pieces);

/* Whether some turn leaves the mover with this hand on this board. */
bool yut_may_hold(const yut_position *position, yut_hand hand);

/* So many Yuts and Mos win whatever is done with them: no piece is more than six from home. */
static inline int yut_winning_bank(int pieces) {
    return 6 * pieces;
}

static inline yut_side yut_mover(const yut_position *position) {
    return position->sides[position->turn];
}

/* The team that plays so many turns after the one whose turn it is. */
static inline yut_team yut_team_after(const yut_position *position, int turns) {
    int team = (int)position->turn + turns;
    return (yut_team)(team < position->teams ? team : team - position->teams);
}

/* The side that plays next. */
static inline yut_side yut_opponent(const yut_position *position) {
    return position->sides[yut_team_after(position, 1)];
}

static inline bool yut_is_over(const yut_position *position) {
    for (int team = 0; team < position->teams; team++)
        if (yut_side_is_home(position->sides[team])) return true;
    return false;
}

static inline yut_position yut_with_hand(yut_position position, yut_hand hand) {
    position.hand = hand == TURN_OVER ? NEW_TURN : hand;
    if (hand == TURN_OVER) position.turn = yut_team_after(&position, 1);
    return position;
}

static inline yut_position yut_after_throw(const yut_position *position, yut_throw thrown) {
    return yut_with_hand(*position, yut_hand_after_throw(position->rules, position->hand, thrown));
}

/* The team that a move to a place would capture, or the mover's own if there is none. */
static inline yut_team yut_victim(const yut_position *position, int place) {
    for (int turns = 1; turns < position->teams; turns++) {
        yut_team team = yut_team_after(position, turns);
        if (yut_side_is_hit(&position->sides[team], place)) return team;
    }
    return position->turn;
}

/* A game that is over keeps no bank. Its turn passes as if the game went on. */
static inline yut_position yut_after_step(const yut_position *position, yut_step step) {
    yut_position next = *position;
    yut_side *mover = &next.sides[next.turn], *victim = &next.sides[yut_victim(position, step.to)];
    bool captures = victim != mover;
    *mover = yut_side_moved(*mover, step.from, step.to);
    if (captures) *victim = yut_side_captured(*victim, step.to);
    yut_hand hand = yut_hand_after_move(next.rules, next.hand, (yut_throw)step.kind, captures);
    return yut_with_hand(next, yut_side_is_home(*mover) && hand != TURN_OVER ? NEW_TURN : hand);
}

/* The legal moves: none unless a move is due. */
static inline int yut_legal_steps(const yut_position *position, yut_step steps[MAX_MOVES]) {
    if (yut_hand_throw_due(position->rules, position->hand)) return 0;
    int count = 0;
    for (yut_throw kind = YUT_DO; kind < YUT_NAK; kind++) {
        if (!yut_hand_held(position->hand, kind)) continue;
        int found = yut_side_steps(position->rules, yut_mover(position), kind, steps + count);
        if (!yut_is_empty_backdo(steps[count]) ||
            yut_hand_frees_backdo(position->rules, position->hand))
            count += found;
    }
    return count;
}

/* A step as the public sees it. */
yut_move yut_move_of(const yut_position *position, yut_step step);

/* After a move that yut_move_of has made for this position. */
static inline yut_position yut_after_move(const yut_position *position, const yut_move *move) {
    int from = yut_side_place(&position->sides[position->turn], move->from);
    int to = move->came_from == YUT_NO_MEMORY ? move->to : yut_place_at(move->to, move->came_from);
    return yut_after_step(position, (yut_step){(uint8_t)move->thrown, (uint8_t)from, (uint8_t)to});
}

static inline bool yut_is_same_move(const yut_move *first, const yut_move *second) {
    return first->thrown == second->thrown && first->from == second->from &&
           first->to == second->to;
}

/* Finds the legal move with the same thrown, from and to, and stores all of it. */
bool yut_find_move(const yut_position *position, const yut_move *wanted, yut_move *found);

#endif
