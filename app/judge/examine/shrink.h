/* Makes a failing input as small as the stage's allowance lets it, keeping its verdict. */
#ifndef YUT_JUDGE_SHRINK_H
#define YUT_JUDGE_SHRINK_H

#include "judge/examine/session.h"

/* Replaces `failure` with the smallest found. */
void shrink(session *s, trial *failure);

#endif
