/* Where on the board a mistake lies. */
#ifndef YUT_JUDGE_PLACE_WHERE_H
#define YUT_JUDGE_PLACE_WHERE_H

#include "judge/mistakes/slip.h"

enum { MOST_SQUARES = 3 };

typedef struct {
    slip_effect effect; /* NO_EFFECT if it has no place */
    int count;          /* 0 if any square will do */
    int squares[MOST_SQUARES];
    int steps; /* of the roll or throw; 0 if any will do */
} slip_place;

slip_place place_of(test_set set, const mistake *one);

bool do_overlap(const slip_place *first, const slip_place *second);

/* Widens a place to take in its rivals', as far as it has room. False if that is not far enough. */
bool widen_place(test_set set, slip_place *place, const mistake_list *rivals);

/* "missed", "illegal" or "points". */
const char *effect_name(slip_effect effect);

#endif
