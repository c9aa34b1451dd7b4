#include "judge/run/workspace.h"

#include "cli/io/output.h"
#include "judge/run/process.h"
#include "judge/run/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 };

static text folder;

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

void close_workspace(void) {
    if (!folder.items) return;
    stop_processes();
    nftw(folder.items, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(folder.items);
    folder = (text){0};
    release_signals();
}

void open_workspace(void) {
    static bool is_registered;
    if (!is_registered) is_registered = atexit(close_workspace) == 0;
    const char *given = getenv("TMPDIR"), *parent = given && *given ? given : "/tmp";
    char *absolute = realpath(parent, NULL);
    if (!absolute) fail_to_write(parent);
    text path = {0};
    add_format(&path, "%s/yut-judge-XXXXXX", absolute);
    free(absolute);
    catch_signals();
    if (!mkdtemp(path.items)) fail_to_write(parent);
    folder = path;
}

const char *workspace_folder(void) {
    return folder.items;
}

text write_in_workspace(const char *name, const text *content) {
    text path = {0};
    add_format(&path, "%s/%s", folder.items, name);
    unlink(path.items);
    if (!write_file(path.items, content, 0)) fail_to_write(path.items);
    return path;
}

bool write_file(const char *path, const text *content, int flags) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | flags, 0666);
    if (descriptor < 0) return false;
    for (size_t done = 0; done < content->count;) {
        ssize_t written = write(descriptor, content->items + done, content->count - done);
        if (written < 0 && errno != EINTR) {
            int cause = errno;
            close(descriptor);
            errno = cause;
            return false;
        }
        if (written > 0) done += (size_t)written;
    }
    return close(descriptor) == 0;
}
