/* Finds the few mistakes that best account for a program's answers. */
#ifndef YUT_FIT_FIT_H
#define YUT_FIT_FIT_H

#include "judge/fit/evidence.h"

typedef struct {
    model best;
    size_t misses; /* facts that it does not explain */
    /* For each of its mistakes, the others that fit as well in its place. */
    mistake_list rivals[MOST_MISTAKES];
} fit;

/* The facts' wrong answers come first, the one that most needs explaining at the head. */
fit fit_mistakes(test_set set, const mistake_list *known, const observation_list *facts);
void drop_from_fit(fit *found, int index);
void free_fit(fit *found);

#endif
