/* Suspects: the slips that could have turned a right answer into a wrong one. They are worked out
 * from that answer, so they need no list of known mistakes. Each list's caller frees the items. */
#ifndef YUT_JUDGE_PLACE_SUSPECTS_H
#define YUT_JUDGE_PLACE_SUSPECTS_H

#include "judge/fit/evidence.h"

/* The sets of moves on which a program that otherwise plays as `base` may have gone wrong. For an
 * answer that is too low they hold a move of the best play, and otherwise any move that can be
 * played. `base` must have room for one more mistake. */
mistake_list suspect_moves(const model *base, const observation *lead);

/* Whether any fault at all on these moves could give that answer. A program can still make every
 * play that avoids them, so it answers no lower than the best of those. And it can only answer too
 * high if it comes to one of them. */
bool could_cause(const model *base, const mistake *moves, const observation *fact);

/* Each thing that a program might do on these moves to give that answer. */
mistake_list slips_on(const model *base, const mistake *moves, const observation *lead);

/* Dice: the best play lost to a piece that stands on some other square. */
mistake_list suspect_blockers(const model *base, const observation *lead);

/* Each single move missed or unchecked, each way to finish wrongly, and each two close squares
 * taken for one. */
mistake_list list_single_slips(test_set set);

/* Those and the known mistakes. The stored suites expose each one that changes any answer. */
mistake_list list_targeted(test_set set);

#endif
