/* The program under test, as the judge sees it: something that answers files, several at once. */
#ifndef YUT_JUDGE_SUBJECT_H
#define YUT_JUDGE_SUBJECT_H

#include "judge/examine/test_file.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE
} verdict;

enum { MOST_WORKERS = 128, OUTPUT_LIMIT = 1 << 20 };

/* How one run ended. */
typedef struct {
    verdict verdict; /* AC stands for any clean exit, until the output has been compared */
    text output;
    text errors; /* the start and the end of standard error */
    int exit_status, signal;
    bool left_input; /* it took no byte through the descriptor of its standard input */
    bool was_idle;   /* a TLE for waiting and not for computing */
    double seconds;  /* of CPU time */
} outcome;

typedef struct subject subject;
struct subject {
    int workers; /* how many runs it can have going */

    /* Starts a run for a free worker, with the time limit multiplied by `patience`. */
    void (*start)(subject *self, int worker, const test_file *file, double patience);

    /* Waits for any run to end, and returns its worker. The caller frees the texts. */
    int (*finish)(subject *self, outcome *result);

    /* Stops every run. */
    void (*abandon)(subject *self);

    text source; /* empty for a command */
};

static inline void free_outcome(outcome *result) {
    free(result->output.items);
    free(result->errors.items);
    result->output = result->errors = (text){0};
}

#endif
