#include "judge/run/signals.h"

#include "base/macros.h"
#include "cli/io/output.h"
#include "cli/io/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static struct sigaction earlier[COUNT_OF(SIGNALS)];
static sigset_t earlier_mask;
static volatile sig_atomic_t fatal_signal;
static int wake_up[2];

void open_pipe(int ends[2]) {
    if (pipe(ends) != 0) FAIL(EXIT_UNFINISHED, "judge.system", "pipe", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
}

static void note_signal(int number) {
    int cause = errno;
    if (number != SIGCHLD) fatal_signal = number;
    ssize_t written = write(wake_up[1], "", 1);
    (void)written; /* a full pipe is readable already */
    errno = cause;
}

void catch_signals(void) {
    open_pipe(wake_up);
    fcntl(wake_up[1], F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &earlier[i]);
        /* What nohup or a shell told the judge to ignore stays ignored. */
        if (SIGNALS[i] == SIGCHLD || earlier[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_UNBLOCK, &children, &earlier_mask);
}

void release_signals(void) {
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) sigaction(SIGNALS[i], &earlier[i], NULL);
    sigprocmask(SIG_SETMASK, &earlier_mask, NULL);
    close(wake_up[0]);
    close(wake_up[1]);
    if (!fatal_signal) return;
    clear_progress();
    raise(fatal_signal);
}

int signal_descriptor(void) {
    return wake_up[0];
}

void empty_signal_descriptor(void) {
    for (char bytes[64]; read(wake_up[0], bytes, sizeof bytes) > 0;) continue;
}

void heed_signals(void) {
    if (fatal_signal) exit(EXIT_UNFINISHED);
}
