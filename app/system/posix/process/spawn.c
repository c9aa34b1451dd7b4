/* Starts a program under a keeper and under limits, on POSIX. */
#include "system/posix/process/spawn.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/posix/kernel.h"
#include "system/posix/process/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FAILURE = PIPES, ALL_PIPES }; /* one more, for the errno of a failed start */
enum { READING, WRITING };

bool is_executable(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && access(path, X_OK) == 0;
}

char *find_on_path(const char *name) {
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/bin:/usr/bin"; *at; at += strspn(at, ":")) {
        int size = (int)strcspn(at, ":");
        char *path = present(new_string("%.*s/%s", size, size ? at : ".", name));
        if (is_executable(path)) return path;
        free(path);
        at += size;
    }
    return NULL;
}

int bytes_unread(int descriptor) {
    int count = 0;
    ioctl(descriptor, FIONREAD, &count);
    return count;
}

static rlim_t within_hard_limit(int resource, uint64_t wanted) {
    struct rlimit now;
    return getrlimit(resource, &now) == 0 && now.rlim_max < wanted ? now.rlim_max : (rlim_t)wanted;
}

uint64_t possible_stack(uint64_t wanted) {
    return within_hard_limit(RLIMIT_STACK, wanted);
}

void give_stack(const char *program, uint64_t bytes) {
    (void)program, (void)bytes;
}

static void set_limit(int resource, uint64_t soft, uint64_t hard) {
    setrlimit(resource, &(struct rlimit){within_hard_limit(resource, soft),
                                         within_hard_limit(resource, hard)});
}

/* The limit of CPU time holds where nothing watches the process. The stack's hard limit stays,
 * since deep recursion in Python often raises its own. Neither the size of a file nor the address
 * space is limited: .NET, Java and Go reserve far more of them than they use. */
static void set_limits(const process_limits *limits) {
    uint64_t seconds = (uint64_t)limits->seconds + 1;
    set_limit(RLIMIT_CORE, 0, 0);
    if (limits->seconds) set_limit(RLIMIT_CPU, seconds, seconds + 1);
    if (limits->stack) set_limit(RLIMIT_STACK, limits->stack, RLIM_INFINITY);
}

static bool apply_settings(const char *const *settings) {
    for (; settings && *settings; settings++)
        if (strchr(*settings, '=') ? putenv((char *)*settings) : unsetenv(*settings)) return false;
    return true;
}

/* Returns only on failure. execvp would hand a file that is no program to the shell. */
static void become_program(const launch *what, const char *path, int ends[ALL_PIPES][2]) {
    setpgid(0, 0);
    signal_when_orphaned(SIGKILL);
    /* If the parent has no standard input, the new one may be 0 already, and dup2 does nothing. */
    if (dup2(ends[FEEDING][READING], STDIN_FILENO) < 0 || fcntl(STDIN_FILENO, F_SETFD, 0) < 0 ||
        dup2(ends[OUTPUT][WRITING], STDOUT_FILENO) < 0 ||
        dup2(ends[ERRORS][WRITING], STDERR_FILENO) < 0)
        return;
    if ((what->folder && chdir(what->folder) != 0) || !apply_settings(what->settings)) return;
    set_limits(&what->limits);
    execv(path, (char *const *)what->argv);
}

static _Noreturn void leave_with(int descriptor, const void *words, size_t size) {
    _exit(write(descriptor, words, size) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static _Noreturn void start_and_keep(const launch *what, const char *path, pid_t parent,
                                     int ends[ALL_PIPES][2]) {
    sigset_t mask;
    become_keeper(parent, &mask);
    close(ends[FEEDING][WRITING]);
    pid_t program = fork();
    if (program == 0) {
        sigprocmask(SIG_SETMASK, &mask, NULL);
        become_program(what, path, ends);
    }
    if (program <= 0) leave_with(ends[FAILURE][WRITING], &errno, sizeof errno);
    close(ends[FAILURE][WRITING]);
    last_words ending = keep(program);
    leave_with(ends[ENDING][WRITING], &ending, sizeof ending);
}

/* The end of each pipe that stays with the parent. */
static int own_end(int which) {
    return which == FEEDING ? WRITING : READING;
}

static bool open_pipes(const launch *what, int ends[ALL_PIPES][2]) {
    for (int i = 0; i < ALL_PIPES; i++) {
        if (i == FEEDING && what->input_path) {
            ends[i][READING] = open(what->input_path, O_RDONLY | O_CLOEXEC);
            if (ends[i][READING] < 0) return false;
            continue;
        }
        if (pipe(ends[i]) != 0) return false;
        fcntl(ends[i][READING], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i][WRITING], F_SETFD, FD_CLOEXEC);
        if (i != FAILURE) fcntl(ends[i][own_end(i)], F_SETFL, O_NONBLOCK);
    }
    if (!what->input) return true;
    bool is_written = write(ends[FEEDING][WRITING], what->input->items, what->input->count) >= 0;
    close(ends[FEEDING][WRITING]);
    ends[FEEDING][WRITING] = -1;
    return is_written;
}

/* A keeper never execs, so it would hold open the ends that another thread had yet to close. Hence
 * the lock. Returns an errno, or 0. */
static int fork_keeper(const launch *what, const char *path, process_handles *made, int *failure) {
    static pthread_mutex_t forking = PTHREAD_MUTEX_INITIALIZER;
    int ends[ALL_PIPES][2], cause = 0;
    pid_t parent = getpid();
    memset(ends, -1, sizeof ends);
    pthread_mutex_lock(&forking);
    bool has_pipes = open_pipes(what, ends);
    if (has_pipes) made->input_size = bytes_unread(ends[FEEDING][READING]);
    made->keeper = has_pipes ? fork() : -1;
    if (made->keeper == 0) start_and_keep(what, path, parent, ends);
    if (made->keeper < 0) cause = errno;
    for (int i = 0; i < ALL_PIPES; i++)
        if (i != FEEDING) close(ends[i][WRITING]);
    pthread_mutex_unlock(&forking);
    for (int i = 0; i < PIPES; i++) made->pipes[i] = ends[i][own_end(i)];
    made->input = ends[FEEDING][READING];
    *failure = ends[FAILURE][READING];
    return cause;
}

bool start_process(process *child, const launch *what) {
    const char *name = what->argv[0];
    char *path = strchr(name, '/') ? present(strdup(name)) : find_on_path(name);
    if (!path) {
        errno = ENOENT;
        return false;
    }
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no child could be waited for */
    process_handles *made = allocate(1, sizeof *made);
    *made = (process_handles){.held = {what->limits, seconds_now()}};
    int failure, cause = fork_keeper(what, path, made, &failure);
    /* The pipe closes with nothing in it when the exec succeeds. */
    while (!cause && read(failure, &cause, sizeof cause) < 0 && errno == EINTR) continue;
    close(failure);
    free(path);
    *child = (process){.handles = made};
    if (cause) end_process(child);
    errno = cause;
    return !cause;
}
