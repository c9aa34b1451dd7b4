#include "judge/run/workspace.h"

#include "cli/output.h"
#include "judge/run/process.h"
#include "judge/run/signals.h"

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
    if (!folder.bytes) return;
    stop_processes();
    nftw(folder.bytes, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(folder.bytes);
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
    if (!mkdtemp(path.bytes)) fail_to_write(parent);
    folder = path;
}

const char *workspace_folder(void) {
    return folder.bytes;
}

text write_in_workspace(const char *name, const text *content) {
    text path = {0};
    add_format(&path, "%s/%s", folder.bytes, name);
    unlink(path.bytes);
    if (!write_file(path.bytes, content, 0)) fail_to_write(path.bytes);
    return path;
}
