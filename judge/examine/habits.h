/* Mistakes in how a program reads and searches. No model has them, so each has an experiment. */
#ifndef YUT_JUDGE_HABITS_H
#define YUT_JUDGE_HABITS_H

#include "judge/examine/session.h"
#include "judge/models/mistake.h"

/* False unless one of them is shown to cause this failure. */
bool find_habit(session *s, const trial *failure, mistake_kind *found);

#endif
