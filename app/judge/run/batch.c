/* A thread for each core takes the next submission, and all their runs share the cores. */
#include "judge/run/batch.h"

#include "system/interrupts.h"
#include "system/temporary.h"

#include <errno.h>
#include <time.h>

enum { THREAD_STACK = 8 << 20, MOMENT_NANOSECONDS = 50000000, SECOND_NANOSECONDS = 1000000000 };

struct batch {
    submission *all;
    size_t count;
    examination plan;
    char *workspace;
    core_pool cores;
    LIST_OF(pthread_t) threads;

    pthread_mutex_t lock; /* over the rest */
    pthread_cond_t has_news;
    size_t started, finished;
    bool *is_finished;
};

static void *judge_in_turn(void *context) {
    batch *work = context;
    pthread_mutex_lock(&work->lock);
    while (work->started < work->count && !work->cores.is_closed) {
        size_t index = work->started++;
        pthread_mutex_unlock(&work->lock);
        judge_submission(&work->all[index], &work->plan, work->workspace, &work->cores);
        pthread_mutex_lock(&work->lock);
        work->is_finished[index] = true;
        work->finished++;
        pthread_cond_signal(&work->has_news);
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

/* Returns an errno if not even one could start. */
static int start_threads(batch *work, size_t wanted) {
    pthread_attr_t large_stack;
    pthread_attr_init(&large_stack);
    pthread_attr_setstacksize(&large_stack, THREAD_STACK);
    int cause = 0;
    while (!cause && work->threads.count < wanted) {
        pthread_t thread;
        cause = pthread_create(&thread, &large_stack, judge_in_turn, work);
        if (!cause) APPEND(&work->threads, thread);
    }
    pthread_attr_destroy(&large_stack);
    return work->threads.count ? 0 : cause;
}

batch *start_batch(submission *all, size_t count, const examination *plan, int cores) {
    batch *work = allocate(1, sizeof *work);
    *work = (batch){all, count, *plan, .lock = PTHREAD_MUTEX_INITIALIZER,
                    .has_news = PTHREAD_COND_INITIALIZER};
    work->is_finished = allocate(count, sizeof *work->is_finished);
    open_pool(&work->cores, MIN(cores, MOST_WORKERS));
    hold_interrupts();
    work->workspace = make_temporary_folder(temporary_home());
    int cause =
        work->workspace ? start_threads(work, MIN((size_t)work->cores.total, count)) : errno;
    if (!cause) return work;
    end_batch(work);
    errno = cause;
    return NULL;
}

bool await_submission(batch *work, size_t index) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += MOMENT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / SECOND_NANOSECONDS;
    until.tv_nsec %= SECOND_NANOSECONDS;
    pthread_mutex_lock(&work->lock);
    if (!work->is_finished[index]) pthread_cond_timedwait(&work->has_news, &work->lock, &until);
    bool is_finished = work->is_finished[index];
    pthread_mutex_unlock(&work->lock);
    return is_finished;
}

/* A thread makes files only while it holds a core, so none can appear once the pool is closed. */
void end_batch(batch *work) {
    close_pool(&work->cores);
    if (work->workspace) remove_temporary_folder(work->workspace);
    release_interrupts();
    pthread_mutex_lock(&work->lock);
    bool is_any_thinking = work->finished < work->started;
    pthread_mutex_unlock(&work->lock);
    if (is_any_thinking) return;
    for (size_t i = 0; i < work->threads.count; i++) pthread_join(work->threads.items[i], NULL);
    free(work->threads.items);
    free(work->is_finished);
    free(work->workspace);
    free(work);
}
