/* What running processes are using now. Only Linux tells, through /proc. Elsewhere the table is
 * empty, and every run seems to be asleep. */
#ifndef YUT_SYSTEM_POSIX_PROCESS_USAGE_H
#define YUT_SYSTEM_POSIX_PROCESS_USAGE_H

#include "system/watch.h"

#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
    pid_t id, parent;
    bool is_running; /* or waiting for a core */
    double seconds;  /* of CPU time, with that of the children that it has reaped */
    uint64_t resident;
} process_entry;

/* The caller frees the items. */
typedef LIST_OF(process_entry) process_table;
process_table read_process_table(void);

/* The use of everything that descends from a keeper. */
run_usage measure_run(const process_table *all, pid_t keeper, uint64_t memory_limit);

/* The peak of resident memory, whose unit differs between systems. */
uint64_t peak_bytes(const struct rusage *usage);

#endif
