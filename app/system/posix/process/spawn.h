/* What spawn.c, which starts a process on POSIX, hands to watch.c. */
#ifndef YUT_SYSTEM_POSIX_PROCESS_SPAWN_H
#define YUT_SYSTEM_POSIX_PROCESS_SPAWN_H

#include "system/watch.h"

#include <sys/types.h>

/* ENDING brings the keeper's last words, and FEEDING writes to the process's input. */
enum { OUTPUT, ERRORS, ENDING, FEEDING, PIPES };

typedef struct process_handles {
    pid_t keeper;
    int pipes[PIPES]; /* -1 if closed */
    /* Its standard input stays open here, to show what was read, and so that writing to a process
     * that has gone raises no signal. */
    int input, input_size;
    watch held;
} process_handles;

/* How many bytes a pipe or a file has ready to be read. */
int bytes_unread(int descriptor);

#endif
