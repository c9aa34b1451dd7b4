/* The whole judging of one program: find a failure, confirm it, shrink it and explain it. */
#ifndef YUT_JUDGE_EXAMINE_H
#define YUT_JUDGE_EXAMINE_H

#include "judge/examine/session.h"
#include "judge/fit/diagnose.h"
#include "judge/suite/suite.h"

typedef struct {
    test_set set;
    uint64_t seed;
    size_t random_runs;
    double budget; /* seconds on the clock, from the first run, after which random inputs stop */
    allowance survey, shrinking, probing;
    const test_file *only;    /* if set, the one input to try */
    yut_progress_fn progress; /* may be NULL, and cannot cancel */
    failure_fn on_failure;    /* may be NULL */
} examination;

examination default_examination(test_set set);

typedef struct {
    trial failure;      /* the smallest found; its verdict is the program's */
    size_t runs, cases; /* up to the first failure */
    size_t later_runs;  /* to confirm, shrink and explain it */
    double slowest;     /* of the runs up to the first failure */
    memory_peak largest;
    bool is_unstable; /* then `other` is a second result on the same input */
    outcome other;
    diagnosis mistakes;
} judgement;

judgement examine(const examination *plan, subject *program);

/* For a source that does not compile. Takes over the compiler's outcome. */
judgement examine_complaint(outcome compiler);

void free_judgement(judgement *result);

#endif
