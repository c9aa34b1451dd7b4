/* What the words of `yut judge` and `yut gen` name. Each function ends the program with a message
 * on bad usage. */
#ifndef YUT_CLI_JUDGE_OPERANDS_H
#define YUT_CLI_JUDGE_OPERANDS_H

#include "cli/io/arguments.h"
#include "judge/run/submission.h"

/* Starts a command on the set that `word` names, or gives Baekjoon's number of. It may be NULL. */
test_set open_set(const char *word);

/* Offers the line to type, if the words after the set are such as "python3 a.py". Call it before
 * parsing, which would stumble on that command's own options. */
void refuse_bare_command(int argc, char **argv, const option_spec *specs);

/* The programs that follow the set. The caller frees the items and their names. */
typedef LIST_OF(submission) submission_list;
submission_list list_submissions(const arguments *given);

#endif
