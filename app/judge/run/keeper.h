/* Each run has a keeper: a process between the judge and the program, which inherits whatever the
 * program orphans. So a run is all that descends from its keeper, whatever sessions it starts. */
#ifndef YUT_JUDGE_KEEPER_H
#define YUT_JUDGE_KEEPER_H

#include <signal.h>
#include <sys/types.h>

/* Asks a keeper to end its run. */
enum { KEEPER_STOP = SIGTERM };

/* Makes a child of `judge` a keeper. It blocks every signal; `earlier` gets the mask that it had.
 */
void become_keeper(pid_t judge, sigset_t *earlier);

/* Waits until the program ends, or the judge asks or dies. Then it kills and reaps every process of
 * the run, and returns the program's wait status. */
int keep(pid_t program);

#endif
