/* Threads, and monitors: each a lock with a condition to wait on. */
#ifndef YUT_SYSTEM_THREADS_H
#define YUT_SYSTEM_THREADS_H

enum { THREAD_STACK = 8 << 20 };

typedef struct thread thread;

/* On failure it returns NULL and sets errno. */
thread *start_thread(void (*run)(void *context), void *context);

/* Waits for its end, and frees it. */
void join_thread(thread *started);

typedef struct monitor monitor;

/* Never NULL. */
monitor *new_monitor(void);
void free_monitor(monitor *unused);

void enter_monitor(monitor *guard);
void leave_monitor(monitor *guard);

/* These leave the monitor while they wait. They may also return when nothing has changed. */
void await_change(monitor *guard);
void await_change_for(monitor *guard, int milliseconds);

/* Wakes every thread that waits. */
void announce_change(monitor *guard);

#endif
