/* Keeping two processes from one job, with flock. */
#include "system/lock.h"

#include "system/files.h"
#include "system/posix/lock_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool still_has_name(int file, const char *path) {
    struct stat held, named;
    return fstat(file, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

/* Some network disks have no locks. Work goes on there without one, since none can be had. */
static bool take_lock(int file, bool waits) {
    while (flock(file, waits ? LOCK_EX : LOCK_EX | LOCK_NB) != 0)
        if (errno != EINTR) return errno != EWOULDBLOCK;
    return true;
}

int lock_file(const char *path, bool waits) {
    for (;;) {
        int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (file < 0) return -1;
        bool is_locked = take_lock(file, waits);
        /* The last holder may have removed the file while this process waited. */
        if (is_locked && still_has_name(file, path)) return file;
        close(file);
        if (is_locked) continue;
        errno = EWOULDBLOCK;
        return -1;
    }
}

static struct {
    char *path;
    int file;
    volatile sig_atomic_t is_locked;
} job;

void unlock_job(void) {
    if (!job.is_locked) return;
    job.is_locked = false;
    unlink(job.path);
    close(job.file);
}

static void unlock_and_stop(int signal_number) {
    unlock_job();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void unlock_however_it_ends(void) {
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    atexit(unlock_job);
    /* A limit on file size then fails a write, and does not kill the process. */
    signal(SIGXFSZ, SIG_IGN);
    /* A signal that was ignored, as under nohup, stays so. */
    for (size_t i = 0; i < sizeof STOPS / sizeof *STOPS; i++)
        if (signal(STOPS[i], unlock_and_stop) == SIG_IGN) signal(STOPS[i], SIG_IGN);
}

bool lock_job(const char *path, bool waits) {
    free(job.path);
    job.path = hidden_beside(path, "lock");
    job.file = job.path ? lock_file(job.path, waits) : -1;
    if (job.file < 0) return false;
    job.is_locked = true;
    unlock_however_it_ends();
    return true;
}
