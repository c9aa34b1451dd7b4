/* Runs numbered tasks on several threads. */
#ifndef YUT_BASE_PARALLEL_H
#define YUT_BASE_PARALLEL_H

#include "base/work.h"

/* `worker` is below the work's thread count, and picks that thread's scratch memory. */
typedef void (*yut_task_fn)(void *context, size_t task, int worker);

/* Returns when tasks 0 to count - 1 are done. The calling thread is worker 0. */
void yut_parallel(const yut_work *work, size_t count, yut_task_fn task, void *context);

#endif
