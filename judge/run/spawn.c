#include "judge/run/spawn.h"

#include "judge/run/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { LARGEST_FILE = 256 << 20, CANNOT_START = 127 };

static rlim_t within_hard_limit(int resource, uint64_t wanted) {
    struct rlimit now;
    return getrlimit(resource, &now) == 0 && now.rlim_max < wanted ? now.rlim_max : (rlim_t)wanted;
}

uint64_t possible_stack(uint64_t wanted) {
    return within_hard_limit(RLIMIT_STACK, wanted);
}

static void set_limit(int resource, uint64_t soft, uint64_t hard) {
    setrlimit(resource, &(struct rlimit){within_hard_limit(resource, soft),
                                         within_hard_limit(resource, hard)});
}

/* The judge watches time and memory itself. These hold where it cannot, or if it is killed. The
 * stack's hard limit stays, since deep recursion in Python often raises its own. */
static void set_limits(const process_limits *limits) {
    uint64_t seconds = (uint64_t)limits->seconds + 1;
    set_limit(RLIMIT_CPU, seconds, seconds + 1);
    set_limit(RLIMIT_CORE, 0, 0);
    set_limit(RLIMIT_FSIZE, LARGEST_FILE, LARGEST_FILE);
    if (limits->address_space) set_limit(RLIMIT_AS, limits->address_space, RLIM_INFINITY);
    if (limits->stack) set_limit(RLIMIT_STACK, limits->stack, RLIM_INFINITY);
}

/* Under a locale that is not UTF-8, Java cannot name a file after a Korean class or package. */
static bool enter_folder(const char *folder) {
    return chdir(folder) == 0 && setenv("TMPDIR", folder, 1) == 0 &&
           setenv("LC_ALL", "C.UTF-8", 1) == 0;
}

/* Returns only on failure. The judge has one thread, so any call is safe after its fork. */
static void become(const launch *what, int output, int errors) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (dup2(output, STDOUT_FILENO) < 0 || dup2(errors, STDERR_FILENO) < 0) return;
    close(STDIN_FILENO);
    if (open(what->input, O_RDONLY) != STDIN_FILENO) return;
    if (what->folder && !enter_folder(what->folder)) return;
    set_limits(&what->limits);
    execvp(what->argv[0], (char *const *)what->argv);
}

/* The pipe closes with nothing in it when the exec succeeds. */
static int await_start(int report) {
    int cause = 0;
    fcntl(report, F_SETFL, 0);
    while (read(report, &cause, sizeof cause) < 0 && errno == EINTR) continue;
    return cause;
}

pid_t spawn(const launch *what, int streams[2]) {
    enum { OUTPUT, ERRORS, REPORT, PIPES };
    int pipes[PIPES][2];
    for (int i = 0; i < PIPES; i++) open_pipe(pipes[i]);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that the judge can wait for a run's orphans too */
#endif
    pid_t child = fork();
    if (child == 0) {
        become(what, pipes[OUTPUT][1], pipes[ERRORS][1]);
        int cause = errno;
        _exit(write(pipes[REPORT][1], &cause, sizeof cause) > 0 ? EXIT_FAILURE : CANNOT_START);
    }
    int cause = errno;
    for (int i = 0; i < PIPES; i++) close(pipes[i][1]);
    if (child > 0) cause = await_start(pipes[REPORT][0]);
    for (int i = cause ? OUTPUT : REPORT; i < PIPES; i++) close(pipes[i][0]);
    if (child > 0 && cause) waitpid(child, NULL, 0);
    streams[0] = pipes[OUTPUT][0];
    streams[1] = pipes[ERRORS][0];
    errno = cause;
    return cause ? -1 : child;
}
