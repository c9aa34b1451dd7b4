/* Shares tasks among threads, which each take the next that is free. */
#include "base/parallel.h"

#include "base/macros.h"

#ifdef __wasi__

int yut_core_count(void) {
    return 1;
}

void yut_parallel(const yut_work *work, size_t count, yut_task_fn task, void *context) {
    (void)work;
    for (size_t i = 0; i < count; i++) task(context, i, 0);
}

#else

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    yut_task_fn task;
    void *context;
    size_t count;
    atomic_size_t next_task;
    atomic_int next_worker;
} job;

int yut_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

static void take_tasks(job *shared, int worker) {
    for (size_t i; (i = atomic_fetch_add(&shared->next_task, 1)) < shared->count;)
        shared->task(shared->context, i, worker);
}

static void *run_worker(void *argument) {
    job *shared = argument;
    take_tasks(shared, atomic_fetch_add(&shared->next_worker, 1));
    return NULL;
}

void yut_parallel(const yut_work *work, size_t count, yut_task_fn task, void *context) {
    job shared = {task, context, count, 0, 1};
    size_t wanted = MIN((size_t)work->options.threads, count), started = 0;
    pthread_t *threads = wanted > 1 ? calloc(wanted - 1, sizeof *threads) : NULL;
    while (threads && started + 1 < wanted &&
           pthread_create(&threads[started], NULL, run_worker, &shared) == 0)
        started++;
    take_tasks(&shared, 0);
    while (started) pthread_join(threads[--started], NULL);
    free(threads);
}

#endif
