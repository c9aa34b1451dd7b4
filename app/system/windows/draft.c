/* Replacing a file in one step, on Windows. A draft is marked for deletion until it is whole, so
 * even a process that is killed while it writes leaves nothing behind. */
#include "system/draft.h"

#include "system/files.h"
#include "system/windows/lock_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEPT_ATTRIBUTES = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED |
                      FILE_ATTRIBUTE_NOT_CONTENT_INDEXED
};

/* FileRenameInfoEx, which MinGW's headers hide. */
static const FILE_INFO_BY_HANDLE_CLASS NEWER_RENAME = (FILE_INFO_BY_HANDLE_CLASS)22;

struct draft {
    FILE *file;
    const char *target;
};

/* NUL and CON are devices, in any folder. */
static bool names_a_device(const char *path) {
    wchar_t *full = wide_path(path);
    bool is_device = full && wcsncmp(full, L"\\\\.\\", 4) == 0;
    free(full);
    return is_device;
}

save_status check_replaceable(const char *path) {
    /* After a colon comes a hidden stream of some other file. */
    const char *name = file_name(path);
    if (!*name || strchr(name, ':') || names_a_device(path) || is_folder(path))
        return SAVE_NOT_A_FILE;
    DWORD attributes = attributes_of(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY))
        return SAVE_READ_ONLY;
    HANDLE file = open_handle(path, FILE_WRITE_DATA, OPEN_EXISTING, 0);
    if (!file && errno == EACCES) return SAVE_READ_ONLY;
    /* One that is busy now may be free when it is replaced. */
    if (!file) return errno == ENOENT || errno == EBUSY ? SAVE_OK : SAVE_FAILED;
    CloseHandle(file);
    return SAVE_OK;
}

bool can_write_beside(const char *path) {
    char *name = folder_of(path);
    HANDLE folder =
        name ? open_handle(name, FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS) : NULL;
    bool can = folder || (name && errno == EBUSY);
    close_handle(&folder);
    free(name);
    return can;
}

uint64_t open_file_size(FILE *file) {
    LARGE_INTEGER size;
    return GetFileSizeEx(handle_of(file), &size) ? (uint64_t)size.QuadPart : 0;
}

/* The caller frees it. NULL for a missing file, and on a disk that has no permissions. */
static PSECURITY_DESCRIPTOR permissions_of(const char *path) {
    wchar_t *wide = wide_path(path);
    DWORD size = 0;
    if (wide) GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    PSECURITY_DESCRIPTOR permissions = size ? malloc(size) : NULL;
    if (permissions &&
        !GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        free(permissions);
        permissions = NULL;
    }
    free(wide);
    return permissions;
}

/* Made like the target from the start, so that a private file is never readable by others. */
static FILE *open_like(const char *target) {
    char *name = hidden_beside(target, "draft");
    if (!name) return NULL;
    PSECURITY_DESCRIPTOR permissions = permissions_of(target);
    DWORD old = attributes_of(target);
    DWORD attributes = old == INVALID_FILE_ATTRIBUTES ? 0 : old & KEPT_ATTRIBUTES;
    FILE *file = stream_of(lock_file(name, true, permissions, attributes), "w+b");
    free(permissions);
    free(name);
    return file;
}

draft *open_draft(const char *target) {
    draft *next = malloc(sizeof *next);
    if (next) *next = (draft){open_like(target), target};
    if (next && next->file) return next;
    free(next);
    return NULL;
}

FILE *draft_file(const draft *next) {
    return next->file;
}

bool finish_draft(draft *next) {
    return fflush(next->file) == 0 && !ferror(next->file) &&
           (FlushFileBuffers(handle_of(next->file)) || fail_with_last_error());
}

/* It has had the only draft's name since it was opened. */
bool reserve_turn(draft *next) {
    (void)next;
    return true;
}

/* The newer call also replaces a file that is being read, but not every disk has it. */
static bool try_rename(HANDLE file, FILE_RENAME_INFO *request, DWORD size) {
    request->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    if (SetFileInformationByHandle(file, NEWER_RENAME, request, size)) return true;
    request->ReplaceIfExists = TRUE;
    return SetFileInformationByHandle(file, FileRenameInfo, request, size);
}

static bool rename_to(HANDLE file, const wchar_t *target) {
    DWORD name_size = (DWORD)(wcslen(target) * sizeof *target);
    DWORD size = sizeof(FILE_RENAME_INFO) + name_size;
    FILE_RENAME_INFO *request = calloc(size, 1);
    if (!request) return false;
    request->FileNameLength = name_size;
    memcpy(request->FileName, target, name_size + sizeof *target);
    bool is_done = try_rename(file, request, size);
    for (int tries = 0; !is_done && is_worth_retrying(&tries);)
        is_done = try_rename(file, request, size);
    free(request);
    return is_done;
}

/* Against a power cut, the name reaches the disk before the caller deletes anything. */
bool put_in_place(draft *next) {
    HANDLE file = handle_of(next->file);
    wchar_t *target = wide_path(next->target);
    bool is_renamed = target && set_doomed(file, false) && rename_to(file, target);
    free(target);
    if (is_renamed) return FlushFileBuffers(file) || fail_with_last_error();
    int cause = errno;
    set_doomed(file, true);
    errno = cause;
    return false;
}

void close_draft(draft *next) {
    int cause = errno;
    fclose(next->file);
    free(next);
    errno = cause;
}
