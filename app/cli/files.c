#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

char *regular_path(const char *option, const char *path) {
    struct stat about;
    if (stat(path, &about) == 0 ? !S_ISREG(about.st_mode) : !*path || errno == ELOOP)
        FAIL(EXIT_BAD_INPUT, "error.not-a-file", option, path);
    char target[PATH_MAX], *name = require_memory(strdup(path));
    for (ssize_t size; (size = readlink(name, target, sizeof target)) > 0;) {
        char *link = name;
        name = formatted("%.*s%.*s", *target == '/' ? 0 : folder_length(link), link, (int)size,
                         target);
        free(link);
    }
    return name;
}

void make_folders_for(const char *path, unsigned mode) {
    char *folder = require_memory(strdup(path));
    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, (mode_t)mode) != 0 && errno != EEXIST)
            fail_to_write(folder);
    }
    free(folder);
}

/* A folder that cannot be read, or whose file system has no such call, is left to the system. */
static void sync_folder_of(const char *path) {
    char *name = formatted("%.*s.", folder_length(path), path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && fsync(folder) != 0 && errno != EINVAL) fail_to_write(path);
    if (folder >= 0) close(folder);
    free(name);
}

/* Against a power cut, the bytes reach the disk before the name does, and the name before the
 * caller deletes anything. */
void put_in_place(FILE *file, const char *partial, const char *path) {
    if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0 || fclose(file) != 0 ||
        rename(partial, path) != 0) {
        int cause = errno;
        unlink(partial);
        errno = cause;
        fail_to_write(path);
    }
    sync_folder_of(path);
}
