/* The program under test, as the judge sees it: something that answers input files, several at
 * once. Choosing, shrinking and diagnosis know nothing else of how a program is run. */
#ifndef YUT_JUDGE_EXAMINE_SUBJECT_H
#define YUT_JUDGE_EXAMINE_SUBJECT_H

#include "judge/suite/test_file.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE
} verdict;

enum { MOST_WORKERS = 128 };

typedef struct {
    uint64_t bytes;
    bool is_bound; /* it was too small to measure, and is at most that */
} memory_peak;

/* How one run ended. */
typedef struct {
    verdict verdict; /* AC stands for any clean exit, until the output has been compared */
    text output;
    text errors; /* the start and the end of standard error */
    int exit_status, signal;
    bool left_input;              /* it took no byte through the descriptor of its standard input */
    bool was_idle;                /* a TLE for waiting and not for computing */
    double seconds, idle_seconds; /* of CPU time, and of sleeping or waiting */
    double ended_at;              /* seconds on the clock since the subject's first run began */
    memory_peak memory;
} outcome;

typedef struct {
    double patience; /* multiplies the time limit */
    bool is_alone;   /* no other program may run meanwhile */
} run_terms;

typedef struct subject subject;
struct subject {
    int workers; /* how many runs it can have going */

    /* Starts a run for a free worker. False if it is broken, or if it has runs going and no room
     * for another just now. */
    bool (*start)(subject *self, int worker, const test_file *file, run_terms terms);

    /* Waits for any run to end, and returns its worker, or -1 once it is broken. The caller frees
     * the outcome. */
    int (*finish)(subject *self, outcome *result);

    /* Stops every run. */
    void (*abandon)(subject *self);

    bool is_broken; /* it will run nothing more, so the judging ends with no verdict */
    text source;    /* empty for a command */
};

static inline void free_outcome(outcome *result) {
    free(result->output.items);
    free(result->errors.items);
    result->output = result->errors = (text){0};
}

#endif
