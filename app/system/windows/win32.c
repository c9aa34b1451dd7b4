/* Between Windows' texts, handles and errors and those of C. */
#include "system/windows/win32.h"

#include "system/list.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

/* A folder's path must leave room for a short name within MAX_PATH. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13, MOST_TRIES = 100, PAUSE_MILLISECONDS = 20 };

/* Codes that MinGW's headers lack. */
enum { VIRUS_INFECTED = 225, ELEVATION_REQUIRED = 740 };

static const struct {
    int number;
    DWORD codes[7];
} CAUSES[] = {
    {ENOENT,
     {ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_INVALID_DRIVE, ERROR_BAD_PATHNAME,
      ERROR_BAD_NETPATH, ERROR_BAD_NET_NAME, ERROR_NOT_READY}},
    {EACCES,
     {ERROR_ACCESS_DENIED, ELEVATION_REQUIRED, VIRUS_INFECTED, ERROR_ACCESS_DISABLED_BY_POLICY}},
    {EBUSY, {ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_USER_MAPPED_FILE}},
    {EEXIST, {ERROR_FILE_EXISTS, ERROR_ALREADY_EXISTS}},
    {ENOSPC, {ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL}},
    {ENOMEM, {ERROR_NOT_ENOUGH_MEMORY, ERROR_OUTOFMEMORY, ERROR_COMMITMENT_LIMIT}},
    {ENOEXEC, {ERROR_BAD_EXE_FORMAT, ERROR_BAD_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH}},
    {EINVAL, {ERROR_INVALID_NAME, ERROR_INVALID_PARAMETER}},
    {EILSEQ, {ERROR_NO_UNICODE_TRANSLATION}},
    {ENAMETOOLONG, {ERROR_FILENAME_EXCED_RANGE}},
    {ENOTDIR, {ERROR_DIRECTORY}},
    {ELOOP, {ERROR_CANT_RESOLVE_FILENAME}},
    {EMFILE, {ERROR_TOO_MANY_OPEN_FILES}},
    {EROFS, {ERROR_WRITE_PROTECT}},
};

bool fail_with_last_error(void) {
    DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; code && i < COUNT_OF(CAUSES); i++)
        for (size_t j = 0; j < COUNT_OF(CAUSES[i].codes); j++)
            if (CAUSES[i].codes[j] == code) errno = CAUSES[i].number;
    return false;
}

wchar_t *to_wide(const char *text) {
    int room = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    if (!room) fail_with_last_error();
    wchar_t *wide = room ? calloc((size_t)room, sizeof *wide) : NULL;
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, room);
    return wide;
}

char *from_wide(const wchar_t *text) {
    int room = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)room + 1, 1);
    if (narrow) WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, room, NULL, NULL);
    return narrow;
}

/* C:\a becomes \\?\C:\a, and \\host\a becomes \\?\UNC\host\a. */
static wchar_t *marked_as_long(const wchar_t *full) {
    bool is_remote = wcsncmp(full, L"\\\\", 2) == 0;
    size_t room = wcslen(full) + sizeof "\\\\?\\UNC";
    wchar_t *marked = calloc(room, sizeof *marked);
    if (marked)
        swprintf(marked, room, L"\\\\?\\%ls%ls", is_remote ? L"UNC" : L"", full + is_remote);
    return marked;
}

static wchar_t *full_path(const wchar_t *path) {
    DWORD room = GetFullPathNameW(path, 0, NULL, NULL);
    if (!room) fail_with_last_error();
    wchar_t *full = room ? calloc(room, sizeof *full) : NULL;
    if (full) GetFullPathNameW(path, room, full, NULL);
    return full;
}

wchar_t *wide_path(const char *path) {
    errno = ENOENT;
    wchar_t *given = *path ? to_wide(path) : NULL, *full = given ? full_path(given) : NULL;
    free(given);
    if (!full || wcslen(full) <= LONGEST_PLAIN_PATH || wcsncmp(full, L"\\\\?\\", 4) == 0)
        return full;
    wchar_t *marked = marked_as_long(full);
    free(full);
    return marked;
}

char *read_variable(const wchar_t *name) {
    DWORD room = GetEnvironmentVariableW(name, NULL, 0);
    wchar_t *wide = room > 1 ? calloc(room, sizeof *wide) : NULL;
    char *value = wide && GetEnvironmentVariableW(name, wide, room) ? from_wide(wide) : NULL;
    free(wide);
    return value;
}

HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    wchar_t *wide = wide_path(path);
    if (!wide) return NULL;
    if (!access) flags |= FILE_FLAG_BACKUP_SEMANTICS;
    HANDLE handle = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, flags, NULL);
    if (handle == INVALID_HANDLE_VALUE) fail_with_last_error();
    free(wide);
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

void close_handle(HANDLE *handle) {
    if (*handle) CloseHandle(*handle);
    *handle = NULL;
}

FILE *stream_of(HANDLE handle, const char *mode) {
    int descriptor = handle ? _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT) : -1;
    if (descriptor < 0) {
        close_handle(&handle);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, mode);
    if (!stream) _close(descriptor);
    return stream;
}

HANDLE handle_of(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

DWORD attributes_of(const char *path) {
    wchar_t *wide = wide_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (wide && attributes == INVALID_FILE_ATTRIBUTES) fail_with_last_error();
    free(wide);
    return attributes;
}

bool is_link(const char *path) {
    FILE_ATTRIBUTE_TAG_INFO about = {0};
    HANDLE file = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file) GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about);
    close_handle(&file);
    return (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(about.ReparseTag);
}

bool is_worth_retrying(int *tries) {
    DWORD code = GetLastError();
    bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED ||
                    code == ERROR_DIR_NOT_EMPTY;
    if (!may_pass || ++*tries > MOST_TRIES) return fail_with_last_error();
    Sleep(PAUSE_MILLISECONDS);
    return true;
}
