/* Each run has a keeper: a process between the parent and the program, which inherits whatever the
 * program orphans. So a run is all that descends from its keeper, whatever sessions it starts. */
#ifndef YUT_SYSTEM_POSIX_PROCESS_KEEPER_H
#define YUT_SYSTEM_POSIX_PROCESS_KEEPER_H

#include <signal.h>
#include <stdint.h>
#include <sys/types.h>

/* Asks a keeper to end its run. */
enum { KEEPER_STOP = SIGTERM };

typedef struct {
    int status;               /* the program's, as wait gives it */
    uint64_t inherited_bytes; /* the memory that a copy of the parent starts with */
} last_words;

/* Makes a new child a keeper. It blocks every signal; `earlier` gets the mask that it had. */
void become_keeper(pid_t parent, sigset_t *earlier);

/* Waits until the program ends, or the parent asks or dies. Then it kills and reaps every process
 * of the run. */
last_words keep(pid_t program);

#endif
