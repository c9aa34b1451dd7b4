/* A diagnosis in plain words, in English or Korean, for the program and the page alike. */
#ifndef YUT_JUDGE_REPORT_DESCRIBE_H
#define YUT_JUDGE_REPORT_DESCRIBE_H

#include "judge/fit/diagnosis.h"

#include <yut/text.h>

enum { WORDS_ROOM = 1024 };

/* Each of these two returns `out`. The first starts in lower case, to follow a heading. */
const char *describe_finding(char out[WORDS_ROOM], yut_language language, test_set set,
                             const finding *one);
const char *describe_sign(char out[WORDS_ROOM], yut_language language, test_set set,
                          const diagnosis *made, sign which);

extern const yut_message_entry report_messages[];

/* Keys of those. The first takes the finding's description, and the second the move's number. */
const char *heading_of(const finding *one);
const char *heading_of_turn(const turning_point *turn);

/* The name that scripts see, such as "too-low". */
const char *sign_name(sign which);

#endif
