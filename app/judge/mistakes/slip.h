/* Slips: mistakes that have no name. A slip picks out some moves, by its square, its steps, its
 * lane and its details, and its kind says what the program does on them. On all others it is right.
 */
#ifndef YUT_JUDGE_MISTAKES_SLIP_H
#define YUT_JUDGE_MISTAKES_SLIP_H

#include "judge/mistakes/mistake.h"

/* No slip is taken to gain more points than this. One that loses this many scores nothing. */
enum { MOST_GAIN = 60 };

/* What a slip can see of one move, in either puzzle. */
typedef struct {
    int from, to, steps;
    int lane_before, lane_after;
    int to_finish; /* the fewest steps that would have finished, or 0 if this move does not */
    int details;   /* those of BY_A, BY_B, WHEN_CAPTURING and WITH_STACK that hold */
} seen_move;
typedef LIST_OF(seen_move) move_list;

static inline bool is_slip(const mistake *one) {
    return one->kind >= SLIP_MISSED;
}

static inline bool has_square(const mistake *slip, int square) {
    return slip->square == NO_SQUARE || slip->square == square || slip->also & bit(square);
}

/* Whether the move is one of those that the slip picks out. */
bool slip_covers(const mistake *slip, const seen_move *move);

/* Every way to pick out a set of moves that holds one of these, as slips of the kind SLIP_MISSED.
 * The plainest come first. The caller frees the items. */
mistake_list move_sets_around(test_set set, const move_list *moves);

/* The same moves, with another thing done on them. */
static inline mistake slip_as(mistake moves, mistake_kind kind, int value) {
    moves.kind = kind;
    moves.value = value;
    return moves;
}

#endif
