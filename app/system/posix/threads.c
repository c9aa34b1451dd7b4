/* Threads and monitors, with pthreads. */
#include "system/threads.h"

#include "system/list.h"

#include <errno.h>
#include <pthread.h>
#include <time.h>

enum { BILLION = 1000000000 };

struct thread {
    void (*run)(void *context);
    void *context;
    pthread_t id;
};

static void *run_thread(void *argument) {
    const thread *self = argument;
    self->run(self->context);
    return NULL;
}

thread *start_thread(void (*run)(void *context), void *context) {
    thread *made = allocate(1, sizeof *made);
    *made = (thread){run, context};
    pthread_attr_t large_stack;
    pthread_attr_init(&large_stack);
    pthread_attr_setstacksize(&large_stack, THREAD_STACK);
    int cause = pthread_create(&made->id, &large_stack, run_thread, made);
    pthread_attr_destroy(&large_stack);
    if (!cause) return made;
    free(made);
    errno = cause;
    return NULL;
}

void join_thread(thread *started) {
    pthread_join(started->id, NULL);
    free(started);
}

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

monitor *new_monitor(void) {
    monitor *made = allocate(1, sizeof *made);
    *made = (monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return made;
}

void free_monitor(monitor *unused) {
    pthread_cond_destroy(&unused->changed);
    pthread_mutex_destroy(&unused->lock);
    free(unused);
}

void enter_monitor(monitor *guard) {
    pthread_mutex_lock(&guard->lock);
}

void leave_monitor(monitor *guard) {
    pthread_mutex_unlock(&guard->lock);
}

void await_change(monitor *guard) {
    /* NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): the caller has the loop */
    pthread_cond_wait(&guard->changed, &guard->lock);
}

void await_change_for(monitor *guard, int milliseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * (BILLION / 1000);
    until.tv_sec += (time_t)(nanoseconds / BILLION);
    until.tv_nsec = (long)(nanoseconds % BILLION);
    pthread_cond_timedwait(&guard->changed, &guard->lock, &until);
}

void announce_change(monitor *guard) {
    pthread_cond_broadcast(&guard->changed);
}
