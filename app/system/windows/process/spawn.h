/* What spawn.c, which starts a process on Windows, hands to watch.c. */
#ifndef YUT_SYSTEM_WINDOWS_PROCESS_SPAWN_H
#define YUT_SYSTEM_WINDOWS_PROCESS_SPAWN_H

#include "system/windows/process/channel.h"
#include "system/windows/process/job.h"

enum { FEEDING, OUTPUT, ERRORS, STREAMS };

typedef struct process_handles {
    HANDLE program;
    job run;
    channel channels[STREAMS];
    /* Its ends stay open here, to show what was read, and so that its output ends only after its
     * last errors have come. */
    HANDLE streams[STREAMS];
    uint64_t input_size;
    watch held;
} process_handles;

/* How many bytes a pipe or a file has ready to be read. */
uint64_t bytes_unread(HANDLE input);

#endif
