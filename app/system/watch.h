/* Holding a process to its limits: the rule. Each system measures, in its own process/watch.c. */
#ifndef YUT_SYSTEM_WATCH_H
#define YUT_SYSTEM_WATCH_H

#include "system/process.h"

enum { TICK_MILLISECONDS = 50 };

typedef struct {
    process_limits limits;
    double measured_at;
    uint64_t bytes_received; /* through its pipes, which is not writing to files */
} watch;

/* Of a process and all its descendants. */
typedef struct {
    double seconds;
    uint64_t written; /* bytes, to files and pipes alike */
    bool is_busy;     /* some thread is running, or waiting for a core */
    bool is_too_large;
} run_usage;

/* Whether it has limits, and has not been measured for a tick. */
bool is_measure_due(const watch *held, double now);

/* Marks the process as over if that use breaks a limit. */
void enforce_limits(process *child, watch *held, run_usage used, double now);

/* The same, by the totals of one that has ended. */
void enforce_final_limits(process *child, const process_limits *limits);

/* The first reason given stands. */
void condemn(process *child, excess why);

#endif
