#include "judge/run/keeper.h"

#include "judge/run/usage.h"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

void become_keeper(pid_t judge, sigset_t *earlier) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, earlier);
    setpgid(0, 0); /* so that a SIGKILL for the judge's group leaves it to clean up */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, KEEPER_STOP);
#endif
    if (getppid() != judge) _exit(EXIT_FAILURE);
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
    id_list children = children_of(getpid());
    bool killed = false;
    for (size_t i = 0; i < children.count; i++) killed |= kill(children.items[i], SIGKILL) == 0;
    free(children.items);
    return killed;
}

int keep(pid_t program) {
    int status = 0;
    await_end(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &status, 0);
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended) continue;
        if (!kill_children()) break;
        waitpid(-1, NULL, 0);
    }
    return status;
}
