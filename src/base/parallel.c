/* Shares tasks among threads, which each take the next that is free. */
#include "base/parallel.h"

#include "base/macros.h"
#include "base/platform.h"

#include <stdatomic.h>

typedef struct {
    yut_task_fn task;
    void *context;
    size_t count;
    atomic_size_t next_task;
} job;

static void take_tasks(void *context, int worker) {
    job *shared = context;
    for (size_t i; (i = atomic_fetch_add(&shared->next_task, 1)) < shared->count;)
        shared->task(shared->context, i, worker);
}

void yut_parallel(const yut_work *work, size_t count, yut_task_fn task, void *context) {
    job shared = {task, context, count, 0};
    yut_run_workers((int)MIN((size_t)work->options.threads, count), take_tasks, &shared);
}
