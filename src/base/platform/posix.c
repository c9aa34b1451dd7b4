/* Cores, threads and pages on POSIX, with what Linux adds to it. */
#include "base/platform.h"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

/* Some systems would give a thread a stack of only 128 KiB. */
enum { THREAD_STACK = 8 << 20, HUGE_PAGE = 2 << 20 };

int yut_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

typedef struct {
    yut_worker_fn *run;
    void *context;
    int number;
    pthread_t thread;
} worker;

static void *run_worker(void *argument) {
    const worker *self = argument;
    self->run(self->context, self->number);
    return NULL;
}

void yut_run_workers(int count, yut_worker_fn *run, void *context) {
    worker workers[YUT_MAX_THREADS];
    pthread_attr_t large_stack;
    pthread_attr_init(&large_stack);
    pthread_attr_setstacksize(&large_stack, THREAD_STACK);
    int started = 1;
    for (; started < count; started++) {
        worker *next = &workers[started];
        *next = (worker){run, context, started};
        if (pthread_create(&next->thread, &large_stack, run_worker, next) != 0) break;
    }
    pthread_attr_destroy(&large_stack);
    run(context, 0);
    while (--started) pthread_join(workers[started].thread, NULL);
}

void yut_prefer_huge_pages(char *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
    size_t skip = -(uintptr_t)block % HUGE_PAGE;
    if (bytes >= skip + HUGE_PAGE)
        madvise(block + skip, (bytes - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}
