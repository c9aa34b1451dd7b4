#include "judge/run/process.h"

#include "base/macros.h"
#include "cli/io/progress.h"
#include "judge/run/keeper.h"
#include "judge/run/signals.h"
#include "judge/run/usage.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = ERRORS + 1 };
enum { TICK_MILLISECONDS = 50, CHUNK = 1 << 16, ERRORS_KEPT = 4096 };
static const double TICK = TICK_MILLISECONDS / 1000.0;

typedef struct {
    pid_t id;           /* its keeper's; 0 for a free worker */
    int streams[PIPES]; /* -1 once closed */
    int input, input_size;
    process_limits limits;
    double idle_seconds;
    outcome result;
} process;

static process workers[MOST_WORKERS];

double idle_limit(double seconds) {
    return 2 * seconds + 1;
}

static int bytes_unread(int descriptor) {
    int count = 0;
    ioctl(descriptor, FIONREAD, &count);
    return count;
}

bool start_process(int worker, const launch *what, int input) {
    process started = {.input = input, .input_size = bytes_unread(input), .limits = what->limits};
    started.id = spawn(what, input, started.streams);
    if (started.id > 0) workers[worker] = started;
    return started.id > 0;
}

static void condemn(process *run, verdict why) {
    if (run->result.verdict == VERDICT_AC) run->result.verdict = why;
}

/* Java names an error first and Python last, so both ends are kept. */
static void cut_middle(text *errors) {
    if (errors->count <= 2 * (size_t)ERRORS_KEPT) return;
    memmove(errors->items + ERRORS_KEPT, errors->items + errors->count - ERRORS_KEPT,
            ERRORS_KEPT + 1);
    errors->items[ERRORS_KEPT] = '\n';
    errors->count = 2 * (size_t)ERRORS_KEPT;
}

/* True if there may be more to read at once. */
static bool read_stream(process *run, int stream) {
    static char chunk[CHUNK];
    if (run->streams[stream] < 0) return false;
    ssize_t got = read(run->streams[stream], chunk, sizeof chunk);
    if (got < 0 && (errno == EAGAIN || errno == EINTR)) return false;
    if (got > 0)
        add_bytes(stream == OUTPUT ? &run->result.output : &run->result.errors, chunk, (size_t)got);
    cut_middle(&run->result.errors);
    bool floods = stream == OUTPUT && run->result.output.count > OUTPUT_LIMIT;
    if (got > 0 && !floods) return true;
    if (floods) condemn(run, VERDICT_OLE);
    close(run->streams[stream]);
    run->streams[stream] = -1;
    return false;
}

/* Time spent waiting for a core is not idle, so a loaded machine cannot cause a TLE. */
static void enforce_limits(double elapsed) {
    run_usage usage[MOST_WORKERS];
    for (int i = 0; i < MOST_WORKERS; i++)
        usage[i] = (run_usage){workers[i].limits.resident, workers[i].id};
    measure_runs(usage, MOST_WORKERS);
    for (int i = 0; i < MOST_WORKERS; i++) {
        process *run = &workers[i];
        if (!run->id) continue;
        if (!usage[i].is_busy) run->idle_seconds += elapsed;
        run->result.was_idle = run->idle_seconds > idle_limit(run->limits.seconds);
        if (usage[i].is_too_large) condemn(run, VERDICT_MLE);
        if (usage[i].seconds > run->limits.seconds || run->result.was_idle)
            condemn(run, VERDICT_TLE);
    }
}

static uint64_t peak_bytes(const struct rusage *usage) {
#ifdef __APPLE__
    return (uint64_t)usage->ru_maxrss;
#else
    return (uint64_t)usage->ru_maxrss * 1024;
#endif
}

/* A child's peak starts at the judge's own size, so only a higher one says anything. */
static bool outgrew(const struct rusage *usage, uint64_t limit) {
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    return peak_bytes(usage) > MAX(limit, peak_bytes(&own) + peak_bytes(&own) / 4);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void judge_ending(process *run, int status, const struct rusage *usage) {
    outcome *result = &run->result;
    result->seconds = seconds_of(usage->ru_utime) + seconds_of(usage->ru_stime);
    result->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (outgrew(usage, run->limits.resident)) condemn(run, VERDICT_MLE);
    if (result->seconds > run->limits.seconds || result->signal == SIGXCPU)
        condemn(run, VERDICT_TLE);
    if (result->signal == SIGXFSZ) condemn(run, VERDICT_OLE);
    if (result->exit_status || result->signal) condemn(run, VERDICT_RE);
}

/* The keeper's usage takes in all that it reaped. Its status stands only if it was killed itself.
 */
static outcome reap(process *run) {
    enum { MOST_LAST_READS = 2 * OUTPUT_LIMIT / CHUNK };
    int status = 0;
    struct rusage usage = {0};
    kill(run->id, KEEPER_STOP);
    while (wait4(run->id, &status, 0, &usage) < 0 && errno == EINTR) continue;
    int told;
    if (read(run->streams[ENDING], &told, sizeof told) == sizeof told) status = told;
    close(run->streams[ENDING]);
    run->result.left_input = bytes_unread(run->input) == run->input_size;
    close(run->input);
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int i = 0; i < MOST_LAST_READS && read_stream(run, stream);) i++;
        if (run->streams[stream] >= 0) close(run->streams[stream]);
    }
    judge_ending(run, status, &usage);
    outcome result = run->result;
    *run = (process){0};
    return result;
}

static bool is_over(const process *run) {
    siginfo_t about = {0};
    return run->result.verdict != VERDICT_AC ||
           waitid(P_PID, (id_t)run->id, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid;
}

static void await_events(void) {
    struct pollfd watched[1 + STREAMS * MOST_WORKERS] = {{signal_descriptor(), POLLIN}};
    nfds_t count = 1;
    for (process *run = workers; run < workers + MOST_WORKERS; run++)
        for (int stream = 0; run->id && stream < STREAMS; stream++)
            watched[count++] = (struct pollfd){run->streams[stream], POLLIN};
    poll(watched, count, TICK_MILLISECONDS);
    for (process *run = workers; run < workers + MOST_WORKERS; run++)
        for (int stream = 0; run->id && stream < STREAMS; stream++) read_stream(run, stream);
}

int finish_process(outcome *result) {
    static double last_tick;
    for (;; await_events()) {
        empty_signal_descriptor();
        heed_signals();
        double now = seconds_now();
        if (now - last_tick >= TICK) {
            /* A long gap means that the judge itself was away, or stopped by Ctrl-Z. */
            enforce_limits(MIN(now - last_tick, 2 * TICK));
            last_tick = now;
        }
        for (int worker = 0; worker < MOST_WORKERS; worker++) {
            if (!workers[worker].id || !is_over(&workers[worker])) continue;
            *result = reap(&workers[worker]);
            return worker;
        }
    }
}

void stop_processes(void) {
    for (process *run = workers; run < workers + MOST_WORKERS; run++) {
        if (!run->id) continue;
        outcome result = reap(run);
        free_outcome(&result);
    }
}
