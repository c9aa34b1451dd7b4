/* What running process groups are using now. */
#ifndef YUT_JUDGE_USAGE_H
#define YUT_JUDGE_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t group;  /* 0 for none */
    bool is_busy; /* a thread is running, or waiting for a core */
    double seconds;
    uint64_t resident; /* bytes */
} group_usage;

/* Only Linux tells. */
extern const bool CAN_MEASURE_GROUPS;

/* Fills in each entry from its `group`, where that can be done. */
void measure_groups(group_usage *groups, int count);

#endif
