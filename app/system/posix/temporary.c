/* Temporary folders, on POSIX. */
#include "system/temporary.h"

#include "system/files.h"

#include <ftw.h>
#include <unistd.h> /* where macOS declares mkdtemp */

enum { OPEN_FOLDERS = 16 };

const char *temporary_home(void) {
    const char *given = getenv("TMPDIR");
    return given && *given ? given : "/tmp";
}

char *make_temporary_folder(const char *parent) {
    char *absolute = absolute_path(parent);
    char *folder = absolute ? new_string("%s/yut-XXXXXX", absolute) : NULL;
    free(absolute);
    if (folder && mkdtemp(folder)) return folder;
    free(folder);
    return NULL;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

void remove_temporary_folder(const char *folder) {
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
