/* Cores, threads and pages on Windows. */
#include "base/platform.h"

#include <process.h>
#include <windows.h>

/* The mask covers one group of processors, so 64 at most. */
int yut_core_count(void) {
    DWORD_PTR allowed, all;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed)
        return __builtin_popcountll(allowed);
    DWORD active = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return active ? (int)active : 1;
}

typedef struct {
    yut_worker_fn *run;
    void *context;
    int number;
    HANDLE thread;
} worker;

static unsigned __stdcall run_worker(void *argument) {
    const worker *self = argument;
    self->run(self->context, self->number);
    return 0;
}

void yut_run_workers(int count, yut_worker_fn *run, void *context) {
    worker workers[YUT_MAX_THREADS];
    int started = 1;
    for (; started < count; started++) {
        worker *next = &workers[started];
        *next = (worker){run, context, started};
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number */
        next->thread = (HANDLE)_beginthreadex(NULL, YUT_THREAD_STACK, run_worker, next,
                                              STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        if (!next->thread) break;
    }
    run(context, 0);
    while (--started) {
        WaitForSingleObject(workers[started].thread, INFINITE);
        CloseHandle(workers[started].thread);
    }
}

/* Large pages need a privilege that few users have. */
void yut_prefer_huge_pages(char *block, size_t bytes) {
    (void)block, (void)bytes;
}
