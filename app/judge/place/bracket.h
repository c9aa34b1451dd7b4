/* Places a slip whose effect no model has. It asks only whether the program goes wrong when it
 * needs some moves, and is right when those cannot matter. */
#ifndef YUT_JUDGE_PLACE_BRACKET_H
#define YUT_JUDGE_PLACE_BRACKET_H

#include "judge/fit/inquiry.h"

/* Whether any moves look like the cause so far. */
bool blames_a_move(const inquiry *q);

/* Adds the cases that would test the likeliest moves. */
void probe_bracket(inquiry *q);

/* Adds a finding if some moves pass that test on all the evidence. */
void conclude_bracket(const inquiry *q, diagnosis *made);

#endif
