/* The contest's form of output: writing answers in it, and reading them from what a program
 * printed. The page marks pasted output with this too. */
#ifndef YUT_JUDGE_SUITE_MARKING_H
#define YUT_JUDGE_SUITE_MARKING_H

#include "judge/base/tokens.h"

/* One number a line for dice, and otherwise lines of "Case #1: YES". The caller frees the items. */
text write_answers(bool is_dice, const int *answers, size_t count);

typedef enum { OUTPUT_COMPLETE, OUTPUT_SHORT, OUTPUT_MISSHAPEN, OUTPUT_TOO_LONG } output_form;

typedef struct {
    output_form form;
    size_t count; /* of the answers before any fault */
    token fault;  /* the first token that is misshapen, or one too many */
} marking;

/* Reads up to `count` answers. White space does not count. */
marking read_answers(bool is_dice, const text *output, int *answers, size_t count);

#endif
