/* Judging one source, executable or command from start to end. */
#ifndef YUT_JUDGE_RUN_SUBMISSION_H
#define YUT_JUDGE_RUN_SUBMISSION_H

#include "judge/examine/examine.h"
#include "judge/run/cores.h"
#include "judge/run/obstacle.h"

typedef struct {
    double seconds;
    uint64_t bytes;
} run_limits;

/* What runs here, but what a contest's judge would refuse. */
enum { WARN_JAVA_CLASS, WARN_JAVA_PACKAGE, WARNINGS };

typedef struct {
    char *name;           /* the path of a source or an executable, or the command as one line */
    char *const *command; /* NULL for a file */
    run_limits limits;    /* 0 for the puzzle's, with the language's allowance */

    /* judge_submission fills in these, and the limits. */
    obstacle stopped_by;
    judgement result;
    bool warns[WARNINGS];
} submission;

/* Its temporary files go in a new folder inside `workspace`. The caller frees the judgement. */
void judge_submission(submission *one, const examination *plan, const char *workspace,
                      core_pool *cores);

static inline bool has_failed(const submission *one) {
    return !one->stopped_by.kind && one->result.failure.result.verdict != VERDICT_AC;
}

/* How long a run may sleep or wait, given its limit of CPU time. */
static inline double idle_limit(double seconds) {
    return 2 * seconds + 1;
}

#endif
