/* Finds the few slips and known mistakes that best account for a program's answers. */
#ifndef YUT_JUDGE_FIT_FIT_H
#define YUT_JUDGE_FIT_FIT_H

#include "judge/fit/evidence.h"

typedef struct {
    mistake_list rivals;  /* the others that fit as well in its place */
    bool has_open_rivals; /* some case that has no answer yet might tell one of them from it */
    bool is_exhausted;    /* no further case was found that would test it */
} standing;

typedef struct {
    model best;
    size_t misses;                     /* facts that it does not explain */
    standing standings[MOST_MISTAKES]; /* for each of its mistakes */
} fit;

/* Fits up to `most` mistakes. The facts' wrong answers come first, the one that most needs
 * explaining at the head. */
fit fit_mistakes(test_set set, const observation_list *facts, int most);

/* Holds each mistake and its rivals against more facts, and keeps those that now fit best. */
void rerank(fit *found, const observation_list *facts);

void drop_from_fit(fit *found, int index);
void free_fit(fit *found);

#endif
