/* Waits on running processes, holds them to their limits, and ends them, on POSIX. */
#include "system/clock.h"
#include "system/posix/process/keeper.h"
#include "system/posix/process/spawn.h"
#include "system/posix/process/usage.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, MOST_LAST_CHUNKS = 32 };

static void close_pipe(process_handles *handles, int which) {
    if (handles->pipes[which] >= 0) close(handles->pipes[which]);
    handles->pipes[which] = -1;
}

void close_process_input(process *child) {
    close_pipe(child->handles, FEEDING);
}

/* True if it got any bytes. */
static bool receive(process *child, int which) {
    char chunk[CHUNK];
    if (child->handles->pipes[which] < 0) return false;
    ssize_t got = read(child->handles->pipes[which], chunk, sizeof chunk);
    if (got > 0) {
        add_bytes(which == OUTPUT ? &child->output : &child->errors, chunk, (size_t)got);
        child->handles->held.bytes_received += (uint64_t)got;
    } else if (got == 0 || (errno != EAGAIN && errno != EINTR)) {
        close_pipe(child->handles, which);
        child->output_has_ended |= which == OUTPUT;
    }
    return got > 0;
}

static void feed(process *child) {
    ssize_t sent = write(child->handles->pipes[FEEDING], child->unsent.items, child->unsent.count);
    if (sent > 0) drop_bytes(&child->unsent, 0, (size_t)sent);
}

/* One reading of the system's processes serves all that are due. */
static void measure_those_due(process *children, int count) {
    double now = seconds_now();
    bool is_any_due = false;
    for (const process *child = children; child < children + count; child++)
        is_any_due |= child->handles && is_measure_due(&child->handles->held, now);
    if (!is_any_due) return;
    process_table all = read_process_table();
    for (process *child = children; child < children + count; child++) {
        watch *held = child->handles ? &child->handles->held : NULL;
        if (!held || !held->limits.seconds) continue;
        run_usage used = measure_run(&all, child->handles->keeper, held->limits.resident);
        enforce_limits(child, held, used, now);
    }
    free(all.items);
}

void await_processes(process *children, int count) {
    struct pollfd waits[MOST_AWAITED][PIPES];
    for (int i = 0; i < count; i++) {
        for (int which = 0; which < PIPES; which++) {
            bool is_wanted = children[i].handles && (which != FEEDING || children[i].unsent.count);
            waits[i][which] = (struct pollfd){is_wanted ? children[i].handles->pipes[which] : -1,
                                              which == FEEDING ? POLLOUT : POLLIN};
        }
    }
    poll(waits[0], (nfds_t)count * PIPES, TICK_MILLISECONDS);
    for (int i = 0; i < count; i++) {
        if (waits[i][OUTPUT].revents) receive(&children[i], OUTPUT);
        if (waits[i][ERRORS].revents) receive(&children[i], ERRORS);
        if (waits[i][FEEDING].revents) feed(&children[i]);
        if (waits[i][ENDING].revents) children[i].is_over = true;
    }
    measure_those_due(children, count);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* The keeper's usage takes in all that it reaped. Its own status stands only if it was killed. */
static void reap_keeper(process *child) {
    const process_handles *handles = child->handles;
    last_words ending = {0}, told;
    struct rusage usage = {0};
    kill(handles->keeper, KEEPER_STOP);
    while (wait4(handles->keeper, &ending.status, 0, &usage) < 0 && errno == EINTR) continue;
    if (read(handles->pipes[ENDING], &told, sizeof told) == sizeof told) ending = told;
    child->exit_status = WIFEXITED(ending.status) ? WEXITSTATUS(ending.status) : 0;
    child->signal = WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : 0;
    child->seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    /* A child's peak starts at its parent's size, so only a clearly higher one is its own. */
    child->peak_bytes = peak_bytes(&usage);
    child->peak_is_bound = child->peak_bytes <= ending.inherited_bytes + ending.inherited_bytes / 4;
    enforce_final_limits(child, &handles->held.limits);
    if (child->signal == SIGXCPU) condemn(child, TOO_SLOW);
}

const char *signal_meaning(int number) {
    return strsignal(number);
}

void end_process(process *child) {
    process_handles *handles = child->handles;
    if (!handles) return;
    if (handles->keeper > 0) reap_keeper(child);
    child->left_input = bytes_unread(handles->input) == handles->input_size;
    close(handles->input);
    for (int which = OUTPUT; which <= ERRORS; which++)
        for (int chunks = 0; chunks < MOST_LAST_CHUNKS && receive(child, which);) chunks++;
    for (int which = 0; which < PIPES; which++) close_pipe(handles, which);
    free(handles);
    free(child->unsent.items);
    child->unsent = (text){0};
    child->handles = NULL;
}
