/* Limits, measures and ends a job. Its own totals have the time and the writing. They lack resident
 * memory and what each thread is doing, which come from the list of processes. */
#include "system/windows/process/job.h"

#include <winternl.h>

enum { TICKS_A_SECOND = 10000000, MOST_MEMBERS = 1024, KILL_MILLISECONDS = 5000 };
static const uint64_t COMMIT_ALLOWANCE = (uint64_t)2 << 30;

/* These limits hold where nothing watches the run. Windows limits only committed memory, of which a
 * large array or a runtime's heap takes more than it touches, so that limit is a loose one. */
bool open_job(job *made, const process_limits *limits) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION terms = {.JobMemoryLimit =
                                                      limits->resident + COMMIT_ALLOWANCE};
    JOBOBJECT_BASIC_LIMIT_INFORMATION *basic = &terms.BasicLimitInformation;
    basic->PerJobUserTimeLimit.QuadPart = (LONGLONG)((limits->seconds + 1) * TICKS_A_SECOND);
    basic->LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                        (limits->seconds ? JOB_OBJECT_LIMIT_JOB_TIME : 0) |
                        (limits->resident ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0);
    *made = (job){CreateJobObjectW(NULL, NULL)};
    return (made->handle && SetInformationJobObject(made->handle, JobObjectExtendedLimitInformation,
                                                    &terms, sizeof terms)) ||
           fail_with_last_error();
}

/* The list may grow between asking for its size and asking for it. */
void *read_process_table(void) {
    for (ULONG room = 1 << 19, needed = 0;; room = 2 * needed) {
        void *all = present(malloc(room));
        if (NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, all, room, &needed)))
            return all;
        free(all);
        if (needed <= room) return NULL;
    }
}

/* JOBOBJECT_BASIC_PROCESS_ID_LIST, with room. */
typedef struct {
    DWORD total, count;
    ULONG_PTR ids[MOST_MEMBERS];
} member_list;

static void list_members(const job *run, member_list *members) {
    members->count = 0;
    QueryInformationJobObject(run->handle, JobObjectBasicProcessIdList, members, sizeof *members,
                              NULL);
}

static bool is_member(const member_list *members, const SYSTEM_PROCESS_INFORMATION *entry) {
    for (DWORD i = 0; i < members->count; i++)
        if (members->ids[i] == (ULONG_PTR)entry->UniqueProcessId) return true;
    return false;
}

static const SYSTEM_PROCESS_INFORMATION *next_entry(const SYSTEM_PROCESS_INFORMATION *entry) {
    return entry->NextEntryOffset ? (const void *)((const char *)entry + entry->NextEntryOffset)
                                  : NULL;
}

static double seconds_of(LARGE_INTEGER user, LARGE_INTEGER kernel) {
    return (double)(user.QuadPart + kernel.QuadPart) / TICKS_A_SECOND;
}

/* What the live members use. Wine keeps no totals for a job, so their time is added up too. */
typedef struct {
    double seconds;
    uint64_t resident;
    bool wants_a_core;
} live_usage;

static void add_member(live_usage *used, const SYSTEM_PROCESS_INFORMATION *entry) {
    const SYSTEM_THREADS *threads = (const void *)(entry + 1);
    used->resident += entry->VirtualMemoryCounters.WorkingSetSize;
    for (const SYSTEM_THREADS *one = threads; one < threads + entry->NumberOfThreads; one++) {
        used->seconds += seconds_of(one->UserTime, one->KernelTime);
        used->wants_a_core |= one->State >= StateReady && one->State <= StateStandby;
    }
}

run_usage measure_job(job *run, const void *all, uint64_t memory_limit) {
    member_list members;
    live_usage live = {0};
    list_members(run, &members);
    for (const SYSTEM_PROCESS_INFORMATION *entry = all; entry; entry = next_entry(entry))
        if (is_member(&members, entry)) add_member(&live, entry);
    JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION totals = {0};
    QueryInformationJobObject(run->handle, JobObjectBasicAndIoAccountingInformation, &totals,
                              sizeof totals, NULL);
    double seconds = MAX(
        live.seconds, seconds_of(totals.BasicInfo.TotalUserTime, totals.BasicInfo.TotalKernelTime));
    bool is_busy = live.wants_a_core || seconds > run->seconds;
    run->seconds = MAX(run->seconds, seconds);
    run->peak_bytes = MAX(run->peak_bytes, live.resident);
    return (run_usage){run->seconds, totals.IoInfo.WriteTransferCount, is_busy,
                       memory_limit && live.resident > memory_limit};
}

void kill_job(job *run) {
    member_list members;
    HANDLE dying[MOST_MEMBERS];
    list_members(run, &members);
    for (DWORD i = 0; i < members.count; i++)
        dying[i] = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)members.ids[i]);
    TerminateJobObject(run->handle, EXIT_FAILURE);
    for (DWORD i = 0; i < members.count; i++) {
        if (dying[i]) WaitForSingleObject(dying[i], KILL_MILLISECONDS);
        close_handle(&dying[i]);
    }
}
