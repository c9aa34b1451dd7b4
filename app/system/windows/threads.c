/* Threads and monitors, on Windows. */
#include "system/threads.h"

#include "system/list.h"
#include "system/windows/win32.h"

#include <process.h>

struct thread {
    void (*run)(void *context);
    void *context;
    HANDLE handle;
};

static unsigned __stdcall run_thread(void *argument) {
    const thread *self = argument;
    self->run(self->context);
    return 0;
}

thread *start_thread(void (*run)(void *context), void *context) {
    thread *made = allocate(1, sizeof *made);
    *made = (thread){run, context};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number */
    made->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK, run_thread, made,
                                          STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (made->handle) return made;
    free(made);
    return NULL;
}

void join_thread(thread *started) {
    WaitForSingleObject(started->handle, INFINITE);
    CloseHandle(started->handle);
    free(started);
}

struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

monitor *new_monitor(void) {
    monitor *made = allocate(1, sizeof *made);
    *made = (monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return made;
}

void free_monitor(monitor *unused) {
    free(unused);
}

void enter_monitor(monitor *guard) {
    AcquireSRWLockExclusive(&guard->lock);
}

void leave_monitor(monitor *guard) {
    ReleaseSRWLockExclusive(&guard->lock);
}

void await_change(monitor *guard) {
    SleepConditionVariableSRW(&guard->changed, &guard->lock, INFINITE, 0);
}

void await_change_for(monitor *guard, int milliseconds) {
    SleepConditionVariableSRW(&guard->changed, &guard->lock, (DWORD)milliseconds, 0);
}

void announce_change(monitor *guard) {
    WakeAllConditionVariable(&guard->changed);
}
