/* Keeping two processes from one job, with a file that only one can have open. */
#include "system/lock.h"

#include "system/files.h"
#include "system/windows/lock_file.h"

#include <errno.h>
#include <stdlib.h>

enum { PAUSE_MILLISECONDS = 20 };

/* GetLastError gives a file that is open and doomed the same code as one that is forbidden. */
NTSYSAPI LONG NTAPI RtlGetLastNtStatus(void);
static const LONG IS_DOOMED = (LONG)0xc0000056; /* STATUS_DELETE_PENDING */

bool set_doomed(HANDLE file, bool is_doomed) {
    FILE_DISPOSITION_INFO fate = {is_doomed};
    return SetFileInformationByHandle(file, FileDispositionInfo, &fate, sizeof fate) ||
           fail_with_last_error();
}

static void explain_refusal(void) {
    DWORD code = GetLastError();
    bool is_held = code == ERROR_SHARING_VIOLATION || code == ERROR_DELETE_PENDING ||
                   (code == ERROR_ACCESS_DENIED && RtlGetLastNtStatus() == IS_DOOMED);
    fail_with_last_error();
    if (is_held) errno = EWOULDBLOCK;
}

/* A file that a power cut left has the wrong content and permissions. It is removed, and the error
 * is EEXIST. */
static HANDLE try_lock(const wchar_t *path, SECURITY_ATTRIBUTES *security, DWORD attributes) {
    HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE | DELETE,
                              FILE_SHARE_READ | FILE_SHARE_DELETE, security, OPEN_ALWAYS,
                              attributes | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        explain_refusal();
        return NULL;
    }
    bool was_left = GetLastError() == ERROR_ALREADY_EXISTS;
    if (set_doomed(file, true)) {
        if (!was_left) return file;
        errno = EEXIST;
    }
    CloseHandle(file);
    return NULL;
}

HANDLE lock_file(const char *path, bool waits, PSECURITY_DESCRIPTOR permissions, DWORD attributes) {
    SECURITY_ATTRIBUTES security = {sizeof security, permissions};
    wchar_t *wide = wide_path(path);
    HANDLE file = NULL;
    while (wide && !(file = try_lock(wide, &security, attributes))) {
        if (errno != EEXIST && !(errno == EWOULDBLOCK && waits)) break;
        Sleep(PAUSE_MILLISECONDS);
    }
    free(wide);
    return file;
}

static HANDLE job;

void unlock_job(void) {
    close_handle(&job);
}

bool lock_job(const char *path, bool waits) {
    char *name = hidden_beside(path, "lock");
    job = name ? lock_file(name, waits, NULL, FILE_ATTRIBUTE_HIDDEN) : NULL;
    free(name);
    return job != NULL;
}
