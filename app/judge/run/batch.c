/* A thread for each core takes the next submission, and all their runs share the cores. */
#include "judge/run/batch.h"

#include "system/interrupts.h"
#include "system/temporary.h"

#include <errno.h>

enum { MOMENT_MILLISECONDS = 50 };

struct batch {
    submission *all;
    size_t count;
    examination plan;
    char *workspace;
    core_pool cores;
    thread *threads[MOST_WORKERS];
    size_t thread_count;

    monitor *guard; /* over the rest */
    size_t started, finished;
    bool *is_finished;
};

static void judge_in_turn(void *context) {
    batch *work = context;
    enter_monitor(work->guard);
    while (work->started < work->count && !work->cores.is_closed) {
        size_t index = work->started++;
        leave_monitor(work->guard);
        judge_submission(&work->all[index], &work->plan, work->workspace, &work->cores);
        enter_monitor(work->guard);
        work->is_finished[index] = true;
        work->finished++;
        announce_change(work->guard);
    }
    leave_monitor(work->guard);
}

/* Returns an errno if not even one could start. */
static int start_threads(batch *work, size_t wanted) {
    for (thread *next; work->thread_count < wanted && (next = start_thread(judge_in_turn, work));)
        work->threads[work->thread_count++] = next;
    return work->thread_count ? 0 : errno;
}

batch *start_batch(submission *all, size_t count, const examination *plan, int cores) {
    batch *work = allocate(1, sizeof *work);
    *work = (batch){all, count, *plan, .guard = new_monitor()};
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
    enter_monitor(work->guard);
    if (!work->is_finished[index]) await_change_for(work->guard, MOMENT_MILLISECONDS);
    bool is_finished = work->is_finished[index];
    leave_monitor(work->guard);
    return is_finished;
}

/* A thread makes files only while it holds a core, so none can appear once the pool is closed. */
void end_batch(batch *work) {
    close_pool(&work->cores);
    if (work->workspace) remove_temporary_folder(work->workspace);
    release_interrupts();
    enter_monitor(work->guard);
    bool is_any_thinking = work->finished < work->started;
    leave_monitor(work->guard);
    if (is_any_thinking) return;
    for (size_t i = 0; i < work->thread_count; i++) join_thread(work->threads[i]);
    free_monitor(work->cores.guard);
    free_monitor(work->guard);
    free(work->is_finished);
    free(work->workspace);
    free(work);
}
