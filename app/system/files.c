/* The part of files.h that is the same on every system. */
#include "system/files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* The hidden name must fit in the 255 bytes that a name may have. */
enum { MOST_NAME_BYTES = 200 };

char *new_string(const char *format, ...) {
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    int size = vsnprintf(NULL, 0, format, values);
    char *text = size < 0 ? NULL : malloc((size_t)size + 1);
    if (text) vsnprintf(text, (size_t)size + 1, format, again);
    va_end(again);
    va_end(values);
    return text;
}

char *path_in(const char *folder, const char *name) {
    return new_string("%s%s%s", folder, *file_name(folder) ? PATH_SEPARATOR : "", name);
}

char *folder_of(const char *path) {
    return new_string("%.*s.", (int)(file_name(path) - path), path);
}

char *hidden_beside(const char *path, const char *purpose) {
    const char *name = file_name(path);
    size_t kept = strnlen(name, MOST_NAME_BYTES);
    while (kept && (name[kept] & 0xc0) == 0x80) kept--; /* not within a UTF-8 character */
    return new_string("%.*s.%.*s.yut-%s", (int)(name - path), path, (int)kept, name, purpose);
}

bool make_folders_for(const char *path, unsigned mode) {
    size_t length = (size_t)(file_name(path) - path);
    char *folder = folder_of(path);
    bool is_there = folder && (length <= 1 || path_exists(folder));
    /* A missing drive, as in Q:file, has no separator and cannot be made. */
    if (folder && !is_there && path[length - 1] != ':') {
        folder[length - 1] = '\0';
        is_there = make_folders_for(folder, mode) && (make_folder(folder, mode) || errno == EEXIST);
    }
    free(folder);
    return is_there;
}

ptrdiff_t read_from_stream(void *file, void *buffer, size_t room) {
    size_t got = fread(buffer, 1, room, file);
    return ferror(file) ? -1 : (ptrdiff_t)got;
}
