/* A run is a job object: a program and all that it starts, which Windows counts and ends as one. */
#ifndef YUT_SYSTEM_WINDOWS_PROCESS_JOB_H
#define YUT_SYSTEM_WINDOWS_PROCESS_JOB_H

#include "system/watch.h"
#include "system/windows/win32.h"

typedef struct {
    HANDLE handle; /* closing it kills the run, so none outlives the parent */

    /* The most that has been seen. */
    double seconds;
    uint64_t peak_bytes;
} job;

/* False, with errno set, on failure. */
bool open_job(job *made, const process_limits *limits);

/* Windows' list of all its processes and their threads, which the caller frees. May be NULL. */
void *read_process_table(void);

/* `all` may be NULL, which leaves only the job's own totals. */
run_usage measure_job(job *run, const void *all, uint64_t memory_limit);

/* Returns when its processes have gone, and have let go of their files. */
void kill_job(job *run);

#endif
