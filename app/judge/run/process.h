/* Watches running programs, one for each worker, and holds them to their limits. Use it only while
 * a workspace is open. */
#ifndef YUT_JUDGE_PROCESS_H
#define YUT_JUDGE_PROCESS_H

#include "judge/run/spawn.h"
#include "judge/run/subject.h"

/* Takes over the descriptor `input`. False, with errno set, if the program could not start. */
bool start_process(int worker, const launch *what, int input);

/* Waits for any of them to end, kills what it left running, and returns its worker. */
int finish_process(outcome *result);

void stop_processes(void);

/* How long a run may sleep or wait, given its limit of CPU time. */
double idle_limit(double seconds);

#endif
