/* A real program as the judge's subject. Use it only while a workspace is open. */
#ifndef YUT_JUDGE_PROGRAM_H
#define YUT_JUDGE_PROGRAM_H

#include "judge/run/source.h"
#include "judge/run/spawn.h"
#include "judge/run/subject.h"

typedef struct {
    double seconds;
    uint64_t bytes;
} run_limits;

typedef struct {
    subject as_subject;
    launch run;
    text words[MOST_WORDS];
    const char *argv[MOST_WORDS + 1];
} program;

/* The puzzle's limits, with a language's allowance unless `tools` is NULL. */
run_limits default_limits(test_set set, const toolchain *tools);

/* `argv` is run as given, and must outlast the program. */
void program_from_command(program *made, char *const *argv, run_limits limits, int workers);

/* Builds the source. False if it does not compile, with the compiler's words in `failure`. Ends the
 * judge if the compiler is missing. Either way, free the program. */
bool program_from_source(program *made, const char *path, run_limits limits, int workers,
                         outcome *failure);

void free_program(program *built);

#endif
