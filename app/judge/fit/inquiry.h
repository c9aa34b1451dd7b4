/* The stages of a diagnosis. */
#ifndef YUT_FIT_INQUIRY_H
#define YUT_FIT_INQUIRY_H

#include "judge/fit/diagnose.h"
#include "judge/fit/fit.h"

typedef struct {
    test_set set;
    const evidence *known;
    observation shrunk;
    size_t unprompted; /* the observations made before any probe */
    uint64_t random;
    bool is_exhausted; /* no further case was found that would test the fit */
} inquiry;

/* New cases that tell each of the fit's mistakes from no mistake, and from its rivals. The caller
 * frees the items. */
case_list choose_probes(inquiry *q, const fit *found, const observation_list *facts);

/* Keeps what the evidence bears out, and may drop the rest from the fit. */
diagnosis conclude(const inquiry *q, fit *found);

#endif
