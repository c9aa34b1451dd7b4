/* Cores, threads and pages on Windows. */
#include "base/platform.h"

#include <stdatomic.h>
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
    atomic_int next_number;
} crew;

static void CALLBACK run_worker(PTP_CALLBACK_INSTANCE instance, void *argument, PTP_WORK work) {
    (void)instance, (void)work;
    crew *shared = argument;
    shared->run(shared->context, atomic_fetch_add(&shared->next_number, 1));
}

/* A solve comes here thousands of times, and starting a thread is slow, so it borrows those of the
 * process's pool. */
void yut_run_workers(int count, yut_worker_fn *run, void *context) {
    crew shared = {run, context, 1};
    PTP_WORK work = count > 1 ? CreateThreadpoolWork(run_worker, &shared, NULL) : NULL;
    for (int i = 1; work && i < count; i++) SubmitThreadpoolWork(work);
    run(context, 0);
    if (!work) return;
    WaitForThreadpoolWorkCallbacks(work, FALSE);
    CloseThreadpoolWork(work);
}

/* Large pages need a privilege that few users have. */
void yut_prefer_huge_pages(char *block, size_t bytes) {
    (void)block, (void)bytes;
}
