/* A position is a plain value inside the library, so solvers may copy it by assignment. */
#ifndef YUT_RULES_POSITION_H
#define YUT_RULES_POSITION_H

#include "rules/hand.h"
#include "rules/side.h"

struct yut_position {
    const yut_rules *rules;
    yut_hand hand; /* of the team whose turn it is */
    yut_side sides[2];
    int pieces;
    yut_team turn;
};

enum { MAX_MOVES = THROW_KINDS * MAX_STEPS, MOST_CREDIT = 1 + YUT_MAX_PIECES };
_Static_assert((int)MAX_MOVES <= YUT_MAX_MOVES, "callers have room for every move");

yut_position yut_position_start(const yut_rules *rules, int pieces);

/* Whether some turn leaves the mover with this hand on this board. */
bool yut_may_hold(const yut_position *position, yut_hand hand);

/* So many Yuts and Mos win whatever is done with them: no piece is more than six from home. */
static inline int yut_winning_bank(int pieces) {
    return 6 * pieces;
}

static inline yut_side yut_mover(const yut_position *position) {
    return position->sides[position->turn];
}

static inline yut_side yut_opponent(const yut_position *position) {
    return position->sides[yut_other_team(position->turn)];
}

static inline bool yut_is_over(const yut_position *position) {
    return yut_side_is_home(position->sides[0]) || yut_side_is_home(position->sides[1]);
}

static inline yut_position yut_with_hand(yut_position position, yut_hand hand) {
    position.hand = hand == TURN_OVER ? NEW_TURN : hand;
    if (hand == TURN_OVER) position.turn = yut_other_team(position.turn);
    return position;
}

static inline yut_position yut_after_throw(const yut_position *position, yut_throw thrown) {
    return yut_with_hand(*position, yut_hand_after_throw(position->hand, thrown));
}

/* A game that is over keeps no bank. Its turn passes as if the game went on. */
static inline yut_position yut_after_step(const yut_position *position, yut_step step) {
    yut_position next = *position;
    yut_side *mover = &next.sides[next.turn], *other = &next.sides[yut_other_team(next.turn)];
    bool captures = yut_side_is_hit(other, step.to);
    *mover = yut_side_moved(*mover, step.from, step.to);
    if (captures) *other = yut_side_moved(*other, step.to, YUT_WAITING);
    yut_hand hand = yut_hand_after_move(next.rules, next.hand, (yut_throw)step.kind, captures);
    return yut_with_hand(next, yut_side_is_home(*mover) && hand != TURN_OVER ? NEW_TURN : hand);
}

/* The ways to spend any throw of the bank, whether or not a move is due. */
static inline int yut_bank_steps(const yut_position *position, yut_step steps[MAX_MOVES]) {
    int count = 0;
    for (yut_throw kind = YUT_DO; kind < YUT_NAK; kind++)
        if (yut_hand_held(position->hand, kind))
            count += yut_side_steps(position->rules, yut_mover(position), kind, steps + count);
    return count;
}

/* The legal moves: none unless a move is due. */
static inline int yut_legal_steps(const yut_position *position, yut_step steps[MAX_MOVES]) {
    return yut_hand_throw_due(position->rules, position->hand) ? 0
                                                               : yut_bank_steps(position, steps);
}

/* A step as the public sees it. */
yut_move yut_move_of(const yut_position *position, yut_step step);

static inline yut_step yut_step_of(const yut_move *move) {
    return (yut_step){(uint8_t)move->thrown, (uint8_t)move->from, (uint8_t)move->to};
}

static inline bool yut_is_same_move(const yut_move *first, const yut_move *second) {
    return first->thrown == second->thrown && first->from == second->from &&
           first->to == second->to;
}

/* Finds the legal move with the same thrown, from and to, and stores all of it. */
bool yut_find_move(const yut_position *position, const yut_move *wanted, yut_move *found);

#endif
