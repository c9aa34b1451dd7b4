/* The life of a keeper: it waits for its program, then kills all that the program left. */
#include "system/posix/process/keeper.h"

#include "system/posix/kernel.h"
#include "system/posix/process/usage.h"

#include <sys/wait.h>
#include <unistd.h>

static void do_nothing(int signal_number) {
    (void)signal_number;
}

void become_keeper(pid_t parent, sigset_t *earlier) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, earlier);
    setpgid(0, 0); /* so that a SIGKILL for the parent's group leaves it to clean up */
    /* macOS discards a signal that has no handler and no effect, even one that is waited for. */
    signal(SIGCHLD, do_nothing);
    adopt_orphans();
    signal_when_orphaned(KEEPER_STOP);
    if (getppid() != parent) _exit(EXIT_FAILURE);
}

/* Reaps orphans meanwhile. The program stays a zombie, so that its id cannot be anyone else's. */
static void await_end(pid_t program) {
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, KEEPER_STOP);
    for (int number = 0; number != KEEPER_STOP; sigwait(&awaited, &number)) {
        for (;;) {
            siginfo_t ended = {0};
            waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
            if (ended.si_pid == program) return;
            if (!ended.si_pid) break;
            waitpid(ended.si_pid, NULL, 0);
        }
    }
}

/* Only children are killed, since no other id is sure to be current. Theirs come next. */
static bool kill_children(void) {
    process_table all = read_process_table();
    bool killed = false;
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].parent == getpid()) killed |= kill(all.items[i].id, SIGKILL) == 0;
    free(all.items);
    return killed;
}

last_words keep(pid_t program) {
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    last_words ending = {.inherited_bytes = peak_bytes(&own)};
    await_end(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &ending.status, 0);
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended) continue;
        if (!kill_children()) break;
        waitpid(-1, NULL, 0);
    }
    return ending;
}
