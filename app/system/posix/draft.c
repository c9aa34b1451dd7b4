/* Replacing a file in one step, on POSIX. Where the system allows it, a draft has no name until it
 * is whole, so even a process that is killed while it writes leaves nothing behind. */
#include "system/draft.h"

#include "system/files.h"
#include "system/posix/kernel.h"
#include "system/posix/lock_file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A test names a folder that is missing, to save as a system without /proc does. */
#ifndef OWN_DESCRIPTORS
#define OWN_DESCRIPTORS "/proc/self/fd"
#endif

struct draft {
    FILE *file;
    const char *target;
    char *name;    /* a hidden one beside the target, which one draft at a time can have */
    bool has_name; /* signals wait while it does, so that none leaves the name behind */
    sigset_t signals_before;
};

save_status check_replaceable(const char *path) {
    struct stat about;
    if (!*file_name(path)) return SAVE_NOT_A_FILE;
    if (stat(path, &about) != 0) return errno == ENOENT ? SAVE_OK : SAVE_FAILED;
    if (!S_ISREG(about.st_mode)) return SAVE_NOT_A_FILE;
    /* The bits count too, since access() allows the superuser anything. */
    bool is_writable = (about.st_mode & 0222) && access(path, W_OK) == 0;
    return is_writable ? SAVE_OK : SAVE_READ_ONLY;
}

bool can_write_beside(const char *path) {
    char *folder = folder_of(path);
    bool can = folder && access(folder, W_OK | X_OK) == 0;
    free(folder);
    return can;
}

uint64_t open_file_size(FILE *file) {
    struct stat about;
    return fstat(fileno(file), &about) == 0 ? (uint64_t)about.st_size : 0;
}

static int open_folder_of(const char *path, int flags) {
    char *folder = folder_of(path);
    int file = folder ? open(folder, flags | O_CLOEXEC, 0666) : -1;
    free(folder);
    return file;
}

/* -1 if the system cannot make a file with no name, or could not name it later. */
static int open_unnamed(const char *target) {
    bool can = UNNAMED_FILE_FLAG && path_exists(OWN_DESCRIPTORS);
    return can ? open_folder_of(target, UNNAMED_FILE_FLAG | O_RDWR) : -1;
}

static void hold_signals(draft *next) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &next->signals_before);
    next->has_name = true;
}

static void release_signals(draft *next) {
    next->has_name = false;
    pthread_sigmask(SIG_SETMASK, &next->signals_before, NULL);
}

/* It takes over any draft that a killed process left. */
static int open_named(draft *next) {
    int file = lock_file(next->name, true);
    if (file < 0) return -1;
    hold_signals(next);
    return file;
}

/* Before any content is written, so that a private file is never readable by others. */
static bool start_like(int file, const char *target) {
    struct stat old;
    if (stat(target, &old) == 0) {
        /* Either may be refused: to one who is not the owner, or by a disk that has no modes. */
        if (fchown(file, old.st_uid, old.st_gid) != 0) (void)!fchown(file, (uid_t)-1, old.st_gid);
        fchmod(file, old.st_mode & 0777);
    }
    return ftruncate(file, 0) == 0;
}

draft *open_draft(const char *target) {
    draft *next = malloc(sizeof *next);
    if (!next) return NULL;
    *next = (draft){.target = target, .name = hidden_beside(target, "draft")};
    int file = next->name ? open_unnamed(target) : -1;
    if (next->name && file < 0) file = open_named(next);
    if (file >= 0 && start_like(file, target)) next->file = fdopen(file, "w+b");
    if (next->file) return next;
    close_draft(next);
    if (file >= 0) close(file);
    return NULL;
}

FILE *draft_file(const draft *next) {
    return next->file;
}

bool finish_draft(draft *next) {
    return fflush(next->file) == 0 && !ferror(next->file) && write_to_disk(fileno(next->file));
}

/* Waits for the draft that has the name, or removes one that a killed process left. */
static bool free_the_name(const char *name) {
    int other = lock_file(name, true);
    if (other < 0) return false;
    bool is_free = unlink(name) == 0;
    close(other);
    return is_free;
}

bool reserve_turn(draft *next) {
    if (next->has_name) return true;
    char unnamed[32];
    snprintf(unnamed, sizeof unnamed, OWN_DESCRIPTORS "/%d", fileno(next->file));
    flock(fileno(next->file), LOCK_EX);
    hold_signals(next);
    while (linkat(AT_FDCWD, unnamed, AT_FDCWD, next->name, AT_SYMLINK_FOLLOW) != 0) {
        if (errno == EEXIST && free_the_name(next->name)) continue;
        release_signals(next);
        return false;
    }
    return true;
}

/* Against a power cut, the name reaches the disk before the caller deletes anything. A folder that
 * cannot be read, or whose file system has no such call, is left to the system. */
static bool sync_folder_of(const char *path) {
    int folder = open_folder_of(path, O_RDONLY | O_DIRECTORY);
    if (folder < 0) return true;
    bool is_synced = write_to_disk(folder) || errno == EINVAL;
    close(folder);
    return is_synced;
}

bool put_in_place(draft *next) {
    if (rename(next->name, next->target) != 0) return false;
    release_signals(next);
    return sync_folder_of(next->target);
}

void close_draft(draft *next) {
    int cause = errno;
    if (next->has_name) unlink(next->name);
    if (next->file) fclose(next->file);
    if (next->has_name) release_signals(next);
    free(next->name);
    free(next);
    errno = cause;
}
