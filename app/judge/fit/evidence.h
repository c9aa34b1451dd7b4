/* What a program has answered. */
#ifndef YUT_FIT_EVIDENCE_H
#define YUT_FIT_EVIDENCE_H

#include "judge/base/key_set.h"
#include "judge/model/model.h"

typedef struct {
    puzzle_case question;
    int right, given;
} observation;
typedef LIST_OF(observation) observation_list;

static inline bool is_wrong(const observation *seen) {
    return seen->given != seen->right;
}

static inline bool explains(const model *solver, const observation *fact) {
    return model_answers(solver, &fact->question, fact->given);
}

/* The first answer to each case. It starts as {0}. */
typedef struct {
    observation_list all;
    key_set answered;
} evidence;

void add_observation(evidence *known, observation seen);

/* NULL unless the program has answered this case. */
const observation *find_observation(const evidence *known, const puzzle_case *question);

void free_evidence(evidence *known);

#endif
