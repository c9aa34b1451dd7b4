/* The state of one diagnosis, and the stages that share it. */
#ifndef YUT_JUDGE_FIT_INQUIRY_H
#define YUT_JUDGE_FIT_INQUIRY_H

#include "judge/fit/diagnose.h"
#include "judge/fit/fit.h"

typedef struct {
    test_set set;
    const evidence *known;
    observation shrunk;
    size_t unprompted; /* the observations made before any probe */
    uint64_t random;
    ask_fn ask; /* NULL if the program cannot be run */
    void *context;
    observation_list facts; /* every probe, and a sample of the rest: the wrong answers first */
    case_list probes;       /* to be asked next, the most needed first */
    key_set inseparable;    /* pairs of models that no case was found to tell apart */
} inquiry;

/* Whether the judge asked for this answer in order to test an idea. */
bool is_probe(const inquiry *q, const observation *fact);

/* Adds a case unless it is there already, or has an answer. True if it was added. */
bool add_probe(inquiry *q, const puzzle_case *one);

/* Adds cases on which the two models differ, from as far apart as can be found, until enough of
 * them have been asked. Returns how many it added. `seeds` gets the facts on which they differ, and
 * the caller frees its items. */
size_t probe_difference(inquiry *q, const model *with, const model *without, case_list *seeds);

/* Sees that some probe tells two models apart. False if no case was found that does. */
bool probe_rival(inquiry *q, const model *best, const model *rival, const case_list *seeds);

/* Adds the cases that could refute each of the fit's mistakes, or tell it from its rivals. */
void probe_fit(inquiry *q, fit *found);

/* Adds the findings that all the evidence bears out, and drops the rest from the fit. */
void conclude(const inquiry *q, fit *found, diagnosis *made);

/* Adds a finding if the program plays on after a win, in whatever way. */
void find_play_after_win(const inquiry *q, diagnosis *made);

/* Sets what the wrong answers have in common. */
void find_signs(const inquiry *q, diagnosis *made);

#endif
