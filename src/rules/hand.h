/* The state machine of a turn. A hand is the bank of throws made and not yet spent, and the throws
 * still owed. The keys `bank`, `bonus` and `nak` act here. */
#ifndef YUT_RULES_HAND_H
#define YUT_RULES_HAND_H

#include "rules/sticks.h"

/* Counts packed in a word. Only Yut and Mo can pile up, so they have the wide fields. */
typedef uint64_t yut_hand;
enum { TURN_OVER = 0, ONE_OWED = 1, NEW_TURN = ONE_OWED };

static inline int yut_hand_shift(yut_throw kind) {
    static const uint8_t SHIFTS[THROW_KINDS] = {4, 8, 12, 32, 48, 16};
    return SHIFTS[kind];
}

static inline yut_hand yut_hand_of(yut_throw kind) {
    return (yut_hand)1 << yut_hand_shift(kind);
}

static inline int yut_hand_held(yut_hand hand, yut_throw kind) {
    return (int)(hand >> yut_hand_shift(kind) & (yut_is_free_throw(kind) ? 0xffff : 0xf));
}

static inline int yut_hand_owed(yut_hand hand) {
    return (int)(hand & 0xf);
}

static inline yut_hand yut_hand_bank(yut_hand hand) {
    return hand & ~(yut_hand)0xf;
}

static inline int yut_hand_free_throws(yut_hand hand) {
    return yut_hand_held(hand, YUT_YUT) + yut_hand_held(hand, YUT_MO);
}

static inline int yut_hand_size(yut_hand hand) {
    int size = 0;
    for (int kind = 0; kind < THROW_KINDS; kind++) size += yut_hand_held(hand, (yut_throw)kind);
    return size;
}

/* The throws owed, and those held that used one up. Throwing keeps this, and only a capture can
 * raise it. */
static inline int yut_hand_credit(yut_hand hand) {
    return yut_hand_owed(hand) + yut_hand_size(hand) - yut_hand_free_throws(hand);
}

static inline bool yut_hand_throw_due(const yut_rules *rules, yut_hand hand) {
    return yut_hand_owed(hand) && (yut_has(rules, YUT_RULE_BANK) || !yut_hand_bank(hand));
}

static inline yut_hand yut_hand_after_throw(const yut_rules *rules, yut_hand hand,
                                            yut_throw thrown) {
    if (thrown == YUT_NAK) return yut_has(rules, YUT_RULE_NAK) ? TURN_OVER : hand - ONE_OWED;
    return hand + yut_hand_of(thrown) - (yut_is_free_throw(thrown) ? 0 : ONE_OWED);
}

/* Whether a Backdo may be spent now by a team with no piece on the board. Under empty=held it waits
 * until the bank holds nothing else. */
static inline bool yut_hand_frees_backdo(const yut_rules *rules, yut_hand hand) {
    yut_hand backdos = (yut_hand)yut_hand_held(hand, YUT_BACKDO) * yut_hand_of(YUT_BACKDO);
    return yut_hand_bank(hand) == backdos || !yut_chosen(rules, YUT_RULE_EMPTY)->comes_last;
}

static inline yut_hand yut_hand_after_move(const yut_rules *rules, yut_hand hand, yut_throw spent,
                                           bool captures) {
    bool earns = captures && (!yut_is_free_throw(spent) || yut_has(rules, YUT_RULE_BONUS_TWICE));
    return hand - yut_hand_of(spent) + (earns ? ONE_OWED : 0);
}

/* Whether a turn goes on after its first throw has been played at once. */
static inline bool yut_keeps_turn(const yut_rules *rules, yut_throw thrown, bool captures) {
    yut_hand holding = yut_hand_after_throw(rules, NEW_TURN, thrown);
    return yut_hand_after_move(rules, holding, thrown, captures) != TURN_OVER;
}

/* Whether some turn with at most so many captures leads to the hand. */
static inline bool yut_hand_is_possible(const yut_rules *rules, yut_hand hand, int captures) {
    int most_credit = 1 + (yut_has(rules, YUT_RULE_BONUS_TWICE) ? captures : 0);
    if (hand == TURN_OVER || yut_hand_credit(hand) > most_credit) return false;
    return yut_has(rules, YUT_RULE_BANK) || (yut_hand_size(hand) <= 1 && yut_hand_credit(hand));
}

#endif
