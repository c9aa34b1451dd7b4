/* Names the mistakes behind a failure, where the program's answers bear them out. */
#ifndef YUT_JUDGE_DIAGNOSE_H
#define YUT_JUDGE_DIAGNOSE_H

#include "judge/examine/session.h"
#include "judge/models/turning_point.h"

typedef struct {
    mistake what;
    bool is_alternative; /* no input tried tells it from the one before */

    /* Of the cases tried whose answer this mistake changes, how many the program answered so. Both
     * are 0 for a mistake in how the program runs. */
    size_t telling, agreeing;
    turning_point where;
} finding;

typedef struct {
    LIST_OF(finding) findings; /* the caller frees the items */
    size_t unexplained;        /* answers that the mistakes together do not account for */
} diagnosis;

/* Tries more inputs, within the stage's allowance. */
diagnosis diagnose(session *s, const trial *failure, uint64_t seed);

#endif
