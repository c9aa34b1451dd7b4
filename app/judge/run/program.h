/* A real program as the judge's subject: it is built and run in child processes. */
#ifndef YUT_JUDGE_RUN_PROGRAM_H
#define YUT_JUDGE_RUN_PROGRAM_H

#include "judge/examine/subject.h"
#include "judge/run/cores.h"
#include "judge/run/obstacle.h"
#include "system/process.h"

enum { OUTPUT_LIMIT = 1 << 20, FILE_LIMIT = 256 << 20 };

typedef struct {
    subject as_subject;
    const char *folder; /* temporary, for its inputs */
    core_pool *cores;
    launch run; /* the caller sets this, but for the input */
    obstacle stopped_by;
    process runs[MOST_WORKERS];
    int running, cores_a_run;
    double began;
} program;

void open_program(program *made, const char *folder, core_pool *cores);

/* Breaks the subject, with errno as the cause. Returns false. */
bool stop_program(program *broken, obstacle_kind why);

/* Saves the source in its folder under `name`, and runs a compiler to its end. False if that broke
 * the subject. */
bool run_compiler(program *owner, const launch *compiler, const char *name, outcome *result);

#endif
