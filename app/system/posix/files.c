/* Names, folders and reading, on POSIX. */
#include "system/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

const char PATH_SEPARATOR[] = "/";

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *follow_links(const char *path) {
    char *name = strdup(path);
    for (int links = 0; name && links <= MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t size = readlink(name, target, sizeof target);
        if (size <= 0) return name;
        char *link = name;
        int folder_length = target[0] == '/' ? 0 : (int)(file_name(link) - link);
        name = new_string("%.*s%.*s", folder_length, link, (int)size, target);
        free(link);
    }
    errno = name ? ELOOP : ENOMEM;
    free(name);
    return NULL;
}

char *absolute_path(const char *path) {
    return realpath(path, NULL);
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool is_same_file(const char *first, const char *second) {
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

uint64_t file_size(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (uint64_t)about.st_size : 0;
}

uint64_t free_disk_beside(const char *path) {
    struct statvfs disk;
    char *folder = folder_of(path);
    bool is_known = folder && statvfs(folder, &disk) == 0 && disk.f_blocks;
    free(folder);
    return is_known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

bool make_folder(const char *path, unsigned mode) {
    return mkdir(path, (mode_t)mode) == 0;
}

bool remove_file(const char *path) {
    return remove(path) == 0;
}

char *cache_home(void) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && cache[0] == '/') return strdup(cache);
    return home && *home ? path_in(home, ".cache") : NULL;
}

bool list_folder(const char *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(listing);
    return true;
}

FILE *open_to_read(const char *path) {
    return fopen(path, "rbe");
}

FILE *open_to_write(const char *path) {
    return fopen(path, "wbe");
}

ptrdiff_t read_available(FILE *file, void *buffer, size_t room) {
    ssize_t got;
    do got = read(fileno(file), buffer, room);
    while (got < 0 && errno == EINTR);
    return got;
}
