/* Runs files on all of a subject's workers, and remembers what it answered. Results are taken in
 * the files' order, so nothing depends on the number of workers. */
#ifndef YUT_JUDGE_SESSION_H
#define YUT_JUDGE_SESSION_H

#include "judge/examine/subject.h"
#include "judge/fit/evidence.h"

/* One run. Its verdict takes in the comparison of answers. */
typedef struct {
    test_file file;
    outcome result;
    bool has_answers; /* its output had the right form */
    int right[MOST_CASES], given[MOST_CASES];
} trial;

/* The index of a failure's first wrong answer, or 0 if it has no answers. */
int first_wrong(const trial *failure);

/* Hears of a failure as soon as it is found, and again as it shrinks. */
typedef void (*failure_fn)(const trial *failure);

/* Bounds one stage of the work. The count of runs is the real limit, so that a judging repeats on
 * any machine. The seconds are the program's own, and only cut a slow one short. */
typedef struct {
    size_t runs;
    double seconds;
} allowance;

typedef struct {
    test_set set;
    subject *program;
    yut_progress_fn progress; /* may be NULL */
    run_terms terms;
    size_t runs, cases;
    double slowest;
    memory_peak largest;
    double clock; /* when the last run ended */
    evidence known;
    bool was_cut_short; /* some stage ran out of seconds */

    const char *stage; /* a message key */
    allowance allowed;
    double deadline; /* on the clock; begin_stage sets none */
    size_t runs_before;
    double seconds_spent;
    failure_fn on_failure; /* may be NULL */
} session;

static inline void show_failure(const session *s, const trial *failure) {
    if (s->on_failure) s->on_failure(failure);
}

session open_session(test_set set, subject *program, yut_progress_fn progress);
void close_session(session *s);

void begin_stage(session *s, const char *stage, allowance allowed);
bool stage_is_spent(const session *s);

typedef struct {
    /* Gives the file at `index`, or false after the last. */
    bool (*file_at)(const void *source, size_t index, test_file *file);
    const void *source;
    /* Whether to stop at this run; NULL never does. */
    bool (*stops_at)(const trial *run, const trial *earlier);
    const trial *earlier;
} series;

/* True if it stopped at a run, which goes to `found`. The caller frees that one's outcome. */
bool run_series(session *s, series files, trial *found);

typedef LIST_OF(test_file) file_list;
series series_of(const file_list *files);

/* Runs one file whatever the allowance. The caller frees the outcome. */
trial run_file(session *s, const test_file *file);
verdict verdict_on(session *s, const test_file *file);

/* The cases in order, `capacity` to a file. The caller frees the items. */
file_list pack_cases(const case_list *cases, int capacity);

#endif
