/* Names the mistakes behind a program's wrong answers, where the answers bear them out. */
#ifndef YUT_FIT_DIAGNOSE_H
#define YUT_FIT_DIAGNOSE_H

#include "judge/fit/evidence.h"
#include "judge/model/turning_point.h"

enum { QUOTE_ROOM = 120 };

typedef struct {
    mistake what;
    bool is_alternative; /* no input tried tells it from the one before */

    /* Of the cases tried whose answer this mistake changes, how many the program answered so. Both
     * are 0 for a mistake in how the program runs. */
    size_t telling, agreeing;
    turning_point where;

    char quote[QUOTE_ROOM]; /* the program's own text that shows it, if any */
    int line;               /* of the source, or 0 */
} finding;

typedef struct {
    puzzle_case shown; /* the wrong answer that is explained first */
    LIST_OF(finding) findings;
    size_t unexplained; /* answers that the mistakes together do not account for */

    /* If they change few answers: on how many random cases, and of how many. */
    size_t rare_changes, rare_tries;

    uint64_t ruled_out; /* a bit for each family in which no known mistake alone is the cause */
    bool errs_high, errs_low; /* YES is higher than NO */
    case_list next_cases;     /* from name_mistakes: those whose answers would tell more */
} diagnosis;

/* For a front end that cannot run the program. An answer is a dice score, or 1 for YES and 0 for
 * NO. If it names nothing, get answers to the `next_cases` and call it again with them added. */
diagnosis name_mistakes(test_set set, const puzzle_case *cases, const int *answers, size_t count);

void free_diagnosis(diagnosis *made);

/* A mistake in plain words, cut to `room`. Returns `out`. */
const char *describe_finding(char *out, size_t room, yut_language language, test_set set,
                             const finding *one);

/* The model that best fits the answers so far, not yet put to any test. `failure` must be quick. */
model likeliest_model(test_set set, const evidence *known, observation failure);

/* Adds the program's answers to the evidence, for as many of the cases as it can afford. Returns
 * whether it can afford more. */
typedef bool (*ask_fn)(void *context, const case_list *cases);

/* name_mistakes for a caller that can ask. `failure` must be quick. */
diagnosis diagnose(test_set set, const evidence *known, observation failure, uint64_t seed,
                   ask_fn ask, void *context);

#endif
