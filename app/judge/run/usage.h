/* What running processes are using now. Only Linux tells. */
#ifndef YUT_JUDGE_USAGE_H
#define YUT_JUDGE_USAGE_H

#include "judge/models/list.h"

#include <sys/types.h>

extern const bool CAN_MEASURE_RUNS;

typedef struct {
    uint64_t memory_limit; /* bytes */
    pid_t keeper;          /* 0 for none */
    bool is_too_large;
    bool is_busy; /* a thread is running, or waiting for a core */
    double seconds;
} run_usage;

/* Fills in each entry from its first two members, where that can be done. */
void measure_runs(run_usage *runs, int count);

/* The caller frees the items. */
typedef LIST_OF(pid_t) id_list;
id_list children_of(pid_t parent);

#endif
