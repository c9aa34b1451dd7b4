/* The part of temporary.h that is the same on every system. */
#include "system/temporary.h"

#include "system/files.h"

bool write_temporary_file(const char *path, const text *content) {
    remove_file(path);
    FILE *file = open_to_write(path);
    if (!file) return false;
    bool is_written = fwrite(text_bytes(content), 1, content->count, file) == content->count;
    return fclose(file) == 0 && is_written;
}
