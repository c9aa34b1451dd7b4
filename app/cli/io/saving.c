/* What a command says when a file cannot be saved. */
#include "cli/io/saving.h"

#include "system/files.h"

void require_saved(save_status status, const char *path) {
    switch (status) {
    case SAVE_OK:
        return;
    case SAVE_FAILED:
        fail_to_write(path);
    case SAVE_NOT_A_FILE:
        FAIL(EXIT_BAD_INPUT, "save.not-a-file", path);
    case SAVE_READ_ONLY:
        FAIL(EXIT_UNFINISHED, "save.read-only", path);
    case SAVE_OTHER_CONTENT:
        FAIL(EXIT_BAD_INPUT, "save.other-content", path);
    case SAVE_CHANGED:
        FAIL(EXIT_UNFINISHED, "save.changed", path);
    }
}

void require_folders_for(const char *path, unsigned mode) {
    if (!make_folders_for(path, mode)) fail_to_write(path);
}
