/* Temporary folders, on Windows. */
#include "system/temporary.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/windows/win32.h"

#include <errno.h>

enum { NAMES = 1 << 24 };

const char *temporary_home(void) {
    static char home[3 * (MAX_PATH + 1)];
    wchar_t wide[MAX_PATH + 1] = L".";
    GetTempPathW(COUNT_OF(wide), wide);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, home, sizeof home, NULL, NULL);
    return home;
}

/* It is as private as its parent, and each user has a temporary home of their own. */
char *make_temporary_folder(const char *parent) {
    char *absolute = absolute_path(parent), *folder = NULL;
    for (uint64_t number = fresh_seed(); absolute; number++) {
        char name[sizeof "yut-000000"];
        snprintf(name, sizeof name, "yut-%06x", (unsigned)(number % NAMES));
        folder = path_in(absolute, name);
        if (!folder || make_folder(folder, 0700)) break;
        free(folder);
        folder = NULL;
        if (errno != EEXIST) break;
    }
    free(absolute);
    return folder;
}

static void remove_entry(void *folder, const char *name) {
    char *path = path_in(folder, name);
    if (path) remove_temporary_folder(path);
    free(path);
}

/* Windows refuses to remove a read-only file. */
static void make_writable(const char *path) {
    wchar_t *wide = wide_path(path);
    if (wide) SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    free(wide);
}

void remove_temporary_folder(const char *folder) {
    if (!is_link(folder)) {
        list_folder(folder, remove_entry, (void *)folder);
        make_writable(folder);
    }
    remove_file(folder);
}
