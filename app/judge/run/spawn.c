#include "judge/run/spawn.h"

#include "judge/run/keeper.h"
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

enum { LARGEST_FILE = 256 << 20 };
enum { FAILURE = PIPES, ALL_PIPES }; /* one more, for the errno of a failed start */
enum { READING, WRITING };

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
static void become_program(const launch *what, int input, int output, int errors) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    /* If the judge has no standard input, `input` may be 0 already, and dup2 then does nothing. */
    if (dup2(input, STDIN_FILENO) < 0 || fcntl(STDIN_FILENO, F_SETFD, 0) < 0) return;
    if (dup2(output, STDOUT_FILENO) < 0 || dup2(errors, STDERR_FILENO) < 0) return;
    if (what->folder && !enter_folder(what->folder)) return;
    if (what->setting && putenv((char *)what->setting) != 0) return;
    set_limits(&what->limits);
    execvp(what->argv[0], (char *const *)what->argv);
}

static _Noreturn void leave_with(int descriptor, int value) {
    _exit(write(descriptor, &value, sizeof value) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static _Noreturn void start_and_keep(const launch *what, pid_t judge, int input,
                                     int ends[ALL_PIPES][2]) {
    sigset_t mask;
    become_keeper(judge, &mask);
    if (what->withheld) close(what->withheld);
    pid_t program = fork();
    if (program == 0) {
        sigprocmask(SIG_SETMASK, &mask, NULL);
        become_program(what, input, ends[OUTPUT][WRITING], ends[ERRORS][WRITING]);
    }
    if (program <= 0) leave_with(ends[FAILURE][WRITING], errno);
    close(ends[FAILURE][WRITING]);
    leave_with(ends[ENDING][WRITING], keep(program));
}

/* The pipe closes with nothing in it when the exec succeeds. */
static int await_start(int report) {
    int cause = 0;
    fcntl(report, F_SETFL, 0);
    while (read(report, &cause, sizeof cause) < 0 && errno == EINTR) continue;
    return cause;
}

pid_t spawn(const launch *what, int input, int pipes[PIPES]) {
    int ends[ALL_PIPES][2];
    for (int i = 0; i < ALL_PIPES; i++) open_pipe(ends[i]);
    pid_t judge = getpid(), keeper = fork();
    if (keeper == 0) start_and_keep(what, judge, input, ends);
    int cause = errno;
    for (int i = 0; i < ALL_PIPES; i++) close(ends[i][WRITING]);
    if (keeper > 0) cause = await_start(ends[FAILURE][READING]);
    for (int i = cause ? 0 : FAILURE; i < ALL_PIPES; i++) close(ends[i][READING]);
    if (keeper > 0 && cause) waitpid(keeper, NULL, 0);
    for (int i = 0; i < PIPES; i++) pipes[i] = ends[i][READING];
    errno = cause;
    return cause ? -1 : keeper;
}
