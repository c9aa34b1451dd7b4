/* Names, folders and reading, on Windows. */
#include "system/files.h"

#include "system/windows/console.h"
#include "system/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_READ = 1 << 20 };

const char PATH_SEPARATOR[] = "\\";

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

const char *file_name(const char *path) {
    const char *name = has_drive(path) ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    return name;
}

char *follow_links(const char *path) {
    return is_link(path) ? absolute_path(path) : _strdup(path);
}

/* Compilers and people expect C:\a for \\?\C:\a, and \\host\a for \\?\UNC\host\a. */
static char *unmarked(const wchar_t *path) {
    char *marked = from_wide(path), *plain = NULL;
    if (marked && strncmp(marked, "\\\\?\\UNC\\", strlen("\\\\?\\UNC\\")) == 0)
        plain = new_string("\\%s", marked + strlen("\\\\?\\UNC"));
    else if (marked)
        plain = _strdup(marked + (strncmp(marked, "\\\\?\\", 4) == 0 ? 4 : 0));
    free(marked);
    return plain;
}

/* Some virtual drives have no final path to give. They have no links either. */
char *absolute_path(const char *path) {
    HANDLE file = open_handle(path, 0, OPEN_EXISTING, 0);
    if (!file) return NULL;
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *wide = room ? calloc(room + 1, sizeof *wide) : wide_path(path);
    if (room && wide) GetFinalPathNameByHandleW(file, wide, room + 1, 0);
    char *absolute = wide ? unmarked(wide) : NULL;
    free(wide);
    CloseHandle(file);
    return absolute;
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = open_handle(path, 0, OPEN_EXISTING, 0);
    bool is_known = file && (GetFileInformationByHandle(file, about) || fail_with_last_error());
    close_handle(&file);
    return is_known;
}

bool path_exists(const char *path) {
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool is_folder(const char *path) {
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool is_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION one, other;
    return describe(first, &one) && describe(second, &other) &&
           one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

uint64_t file_size(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    return describe(path, &about) ? (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow : 0;
}

uint64_t free_disk_beside(const char *path) {
    ULARGE_INTEGER available;
    char *folder = folder_of(path);
    wchar_t *wide = folder ? wide_path(folder) : NULL;
    bool is_known = wide && GetDiskFreeSpaceExW(wide, &available, NULL, NULL);
    free(wide);
    free(folder);
    return is_known ? available.QuadPart : UINT64_MAX;
}

bool make_folder(const char *path, unsigned mode) {
    (void)mode;
    wchar_t *wide = wide_path(path);
    bool is_made = wide && (CreateDirectoryW(wide, NULL) || fail_with_last_error());
    free(wide);
    return is_made;
}

bool remove_file(const char *path) {
    BOOL(WINAPI * remove_it)(LPCWSTR) = is_folder(path) ? RemoveDirectoryW : DeleteFileW;
    wchar_t *wide = wide_path(path);
    bool is_gone = wide && remove_it(wide);
    for (int tries = 0; wide && !is_gone && is_worth_retrying(&tries);) is_gone = remove_it(wide);
    free(wide);
    return is_gone;
}

char *cache_home(void) {
    char *chosen = read_variable(L"XDG_CACHE_HOME");
    if (chosen && (has_drive(chosen) || strchr("/\\", *chosen))) return chosen;
    free(chosen);
    return read_variable(L"LOCALAPPDATA");
}

static HANDLE find_first(const char *folder, WIN32_FIND_DATAW *entry) {
    char *pattern = is_folder(folder) ? path_in(folder, "*") : NULL;
    wchar_t *wide = pattern ? wide_path(pattern) : NULL;
    HANDLE listing = wide ? FindFirstFileW(wide, entry) : INVALID_HANDLE_VALUE;
    if (wide && listing == INVALID_HANDLE_VALUE) fail_with_last_error();
    if (!pattern && path_exists(folder)) errno = ENOTDIR;
    free(wide);
    free(pattern);
    return listing;
}

bool list_folder(const char *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    WIN32_FIND_DATAW entry;
    HANDLE listing = find_first(folder, &entry);
    /* The root of an empty drive lacks even "." and "..". */
    if (listing == INVALID_HANDLE_VALUE) return errno == ENOENT && is_folder(folder);
    char *name;
    do {
        name = from_wide(entry.cFileName);
        if (!name) break;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) visit(context, name);
        free(name);
    } while (FindNextFileW(listing, &entry));
    bool is_whole = GetLastError() == ERROR_NO_MORE_FILES || fail_with_last_error();
    FindClose(listing);
    return is_whole;
}

FILE *open_to_read(const char *path) {
    FILE *file = stream_of(open_handle(path, GENERIC_READ, OPEN_EXISTING, 0), "rb");
    if (!file && errno == EACCES) errno = is_folder(path) ? EISDIR : EACCES;
    return file;
}

FILE *open_to_write(const char *path) {
    return stream_of(open_handle(path, GENERIC_WRITE, CREATE_ALWAYS, 0), "wb");
}

ptrdiff_t read_available(FILE *file, void *buffer, size_t room) {
    HANDLE handle = handle_of(file);
    if (is_console(handle)) return read_console(handle, buffer, room);
    DWORD got = 0;
    /* A pipe also passes on a write of no bytes, which is not its end. */
    while (ReadFile(handle, buffer, room < LARGEST_READ ? (DWORD)room : LARGEST_READ, &got, NULL))
        if (got || !room || !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL)) return got;
    if (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF) return 0;
    fail_with_last_error();
    return -1;
}
