#include "cli/destination.h"

#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static destination claimed;
static volatile sig_atomic_t holds_lock;

/* The lock goes last: until then the partial file is this run's. */
static void tidy_up(void) {
    if (!holds_lock) return;
    holds_lock = false;
    unlink(claimed.partial);
    unlink(claimed.lock);
}

static void tidy_up_and_stop(int signal_number) {
    tidy_up();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void tidy_up_however_it_ends(void) {
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    atexit(tidy_up);
    signal(SIGXFSZ, SIG_IGN);
    /* A signal that was ignored, as under nohup, stays so. */
    for (size_t i = 0; i < COUNT_OF(STOPS); i++)
        if (signal(STOPS[i], tidy_up_and_stop) == SIG_IGN) signal(STOPS[i], SIG_IGN);
}

/* False if the run before removed the lock file while this one waited on it. */
static bool take_lock(void) {
    struct stat held, named;
    claimed.lock_file = open(claimed.lock, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (claimed.lock_file < 0) fail_to_write(claimed.table);
    if (flock(claimed.lock_file, LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK) NOTE("solve.waiting", claimed.table);
        if (flock(claimed.lock_file, LOCK_EX) != 0) fail_to_write(claimed.lock);
    }
    if (fstat(claimed.lock_file, &held) == 0 && stat(claimed.lock, &named) == 0 &&
        held.st_ino == named.st_ino)
        return true;
    close(claimed.lock_file);
    return false;
}

/* By its first bytes, so that a damaged table can be built again. */
static bool is_empty_or_table(const char *path) {
    char start[sizeof YUT_TABLE_SIGNATURE - 1];
    FILE *file = fopen(path, "rb");
    if (!file) return errno == ENOENT || errno == ENOTDIR;
    size_t size = fread(start, 1, sizeof start, file);
    bool readable = !ferror(file);
    fclose(file);
    return readable &&
           (!size || (size == sizeof start && !memcmp(start, YUT_TABLE_SIGNATURE, size)));
}

const destination *claim_destination(const char *path, bool force) {
    claimed.table = regular_path("-o", path);
    claimed.checkpoint = formatted("%s.checkpoint", claimed.table);
    claimed.partial = formatted("%s.partial", claimed.table);
    claimed.lock = formatted("%s.lock", claimed.table);
    if (!force && !is_empty_or_table(claimed.table)) FAIL(EXIT_BAD_INPUT, "solve.other-file", path);
    while (!take_lock()) continue;
    holds_lock = true;
    tidy_up_however_it_ends();
    unlink(claimed.partial);
    return &claimed;
}

void release_destination(void) {
    unlink(claimed.checkpoint);
    tidy_up();
    close(claimed.lock_file);
}

uint64_t free_disk(const destination *files) {
    struct statvfs disk;
    return fstatvfs(files->lock_file, &disk) == 0 && disk.f_blocks
               ? (uint64_t)disk.f_bavail * disk.f_frsize
               : UINT64_MAX;
}

static bool write_to_file(void *context, const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, context) != size) fail_to_write(claimed.table);
    return true;
}

void save_solver(const destination *files, yut_solver *solver, const char *path) {
    FILE *file = fopen(files->partial, "wbx");
    if (!file) fail_to_write(files->partial);
    require_ok(yut_solver_write(solver, write_to_file, file));
    put_in_place(file, files->partial, path);
}

static ptrdiff_t read_from_file(void *context, void *buffer, size_t room) {
    size_t got = fread(buffer, 1, room, context);
    return ferror(context) ? -1 : (ptrdiff_t)got;
}

const yut_rules *checkpoint_rules(const destination *files) {
    uint8_t header[YUT_TABLE_HEADER_SIZE];
    yut_table_info info;
    FILE *file = fopen(files->checkpoint, "rb");
    if (!file) return NULL;
    size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    return yut_table_read_info(header, size, &info) == YUT_OK ? info.rules : NULL;
}

yut_status load_checkpoint(const destination *files, yut_solver *solver) {
    FILE *file = fopen(files->checkpoint, "rb");
    if (!file) return errno == ENOENT ? YUT_END : YUT_ERROR_IO;
    yut_status status = yut_solver_resume(solver, read_from_file, file);
    fclose(file);
    return status;
}
