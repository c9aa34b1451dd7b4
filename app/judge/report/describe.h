/* A diagnosis in plain words, in English or Korean, for the program and the page alike. */
#ifndef YUT_JUDGE_REPORT_DESCRIBE_H
#define YUT_JUDGE_REPORT_DESCRIBE_H

#include "judge/fit/diagnosis.h"

enum { WORDS_ROOM = 1024 };

/* Each of these two returns `out`. The first starts in lower case, to follow a heading. */
const char *describe_finding(char out[WORDS_ROOM], yut_language language, test_set set,
                             const finding *one);
const char *describe_sign(char out[WORDS_ROOM], yut_language language, test_set set,
                          const diagnosis *made, sign which);

/* The name that scripts see, such as "too-low". */
const char *sign_name(sign which);

#endif
