/* Waits on running processes, holds them to their limits, and ends them, on Windows. */
#include "system/clock.h"
#include "system/windows/process/spawn.h"

#include <psapi.h>
#include <signal.h>

enum { MOST_LAST_CHUNKS = 32 };

/* A crash ends a process with the exception's code as its status. */
static const struct {
    DWORD status;
    int signal;
} CRASHES[] = {
    {EXCEPTION_ACCESS_VIOLATION, SIGSEGV},   {EXCEPTION_STACK_OVERFLOW, SIGSEGV},
    {EXCEPTION_INT_DIVIDE_BY_ZERO, SIGFPE},  {EXCEPTION_INT_OVERFLOW, SIGFPE},
    {EXCEPTION_ILLEGAL_INSTRUCTION, SIGILL}, {STATUS_STACK_BUFFER_OVERRUN, SIGABRT},
    {STATUS_HEAP_CORRUPTION, SIGABRT},
};

const char *signal_meaning(int number) {
    if (number == SIGSEGV) return "Access violation or stack overflow";
    if (number == SIGFPE) return "Division by zero or overflow";
    return number == SIGILL ? "Illegal instruction" : "Aborted";
}

void close_process_input(process *child) {
    close_channel(&child->handles->channels[FEEDING]);
}

/* True if it got any bytes. */
static bool receive(process *child) {
    process_handles *handles = child->handles;
    size_t got = receive_from(&handles->channels[OUTPUT], &child->output) +
                 receive_from(&handles->channels[ERRORS], &child->errors);
    handles->held.bytes_received += got;
    return got;
}

/* True if any bytes went either way. */
static bool exchange(process *child) {
    size_t unsent = child->unsent.count;
    send_to(&child->handles->channels[FEEDING], &child->unsent);
    return receive(child) || child->unsent.count < unsent;
}

/* One reading of the system's processes serves all that are due. */
static void measure_those_due(process *children, int count) {
    double now = seconds_now();
    void *all = NULL;
    for (process *child = children; child < children + count; child++) {
        process_handles *handles = child->handles;
        if (!handles || !is_measure_due(&handles->held, now)) continue;
        if (!all) all = read_process_table();
        run_usage used = measure_job(&handles->run, all, handles->held.limits.resident);
        enforce_limits(child, &handles->held, used, now);
    }
    free(all);
}

/* A finished transfer ends the wait too. Windows waits on 64 at most, and any others are seen to
 * have ended within a tick. */
void await_processes(process *children, int count) {
    HANDLE programs[MAXIMUM_WAIT_OBJECTS];
    DWORD awaited = 0, milliseconds = TICK_MILLISECONDS;
    for (process *child = children; child < children + count; child++) {
        if (!child->handles) continue;
        if (exchange(child)) milliseconds = 0;
        if (awaited < COUNT_OF(programs)) programs[awaited++] = child->handles->program;
    }
    if (awaited)
        WaitForMultipleObjectsEx(awaited, programs, FALSE, milliseconds, TRUE);
    else
        Sleep(milliseconds);
    for (process *child = children; child < children + count; child++) {
        if (!child->handles) continue;
        exchange(child);
        if (WaitForSingleObject(child->handles->program, 0) == WAIT_OBJECT_0) child->is_over = true;
    }
    measure_those_due(children, count);
}

static void take_totals(process *child) {
    process_handles *handles = child->handles;
    DWORD status = 0;
    GetExitCodeProcess(handles->program, &status);
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
        if (status == CRASHES[i].status) child->signal = CRASHES[i].signal;
    child->exit_status = child->signal ? 0 : (int)status;
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(handles->program, &memory, sizeof memory);
    child->peak_bytes = MAX(handles->run.peak_bytes, memory.PeakWorkingSetSize);
    child->seconds = measure_job(&handles->run, NULL, 0).seconds;
    child->left_input = bytes_unread(handles->streams[FEEDING]) == handles->input_size;
    enforce_final_limits(child, &handles->held.limits);
}

/* With every writer gone, each pipe gives what it holds and then breaks. */
static void take_last_output(process *child) {
    const channel *channels = child->handles->channels;
    receive(child);
    for (int chunks = 0; chunks < MOST_LAST_CHUNKS; chunks++) {
        if (!channels[OUTPUT].is_waiting && !channels[ERRORS].is_waiting) break;
        SleepEx(TICK_MILLISECONDS, TRUE);
        receive(child);
    }
    child->output_has_ended = true;
}

void end_process(process *child) {
    process_handles *handles = child->handles;
    if (!handles) return;
    if (handles->program) {
        kill_job(&handles->run);
        take_totals(child);
    }
    for (int which = 0; which < STREAMS; which++) close_handle(&handles->streams[which]);
    if (handles->program) take_last_output(child);
    for (int which = 0; which < STREAMS; which++) close_channel(&handles->channels[which]);
    close_handle(&handles->program);
    close_handle(&handles->run.handle);
    free(handles);
    free(child->unsent.items);
    child->unsent = (text){0};
    child->handles = NULL;
}
