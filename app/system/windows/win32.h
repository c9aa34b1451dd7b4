/* What the files here share: Windows' UTF-16 and its error codes, to and from UTF-8 and errno. */
#ifndef YUT_SYSTEM_WINDOWS_WIN32_H
#define YUT_SYSTEM_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stdio.h>

/* Lets others rename or remove an open file, as POSIX does. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Sets errno from GetLastError. Returns false. */
bool fail_with_last_error(void);

/* The caller frees what these return. NULL, with errno set, on failure. */
wchar_t *to_wide(const char *text);
char *from_wide(const wchar_t *text);

/* The same for a path, which it makes absolute, and marks if it is too long for the older calls. */
wchar_t *wide_path(const char *path);

/* The same for a variable of the environment. An empty one counts as unset. */
char *read_variable(const wchar_t *name);

/* CreateFile, which also takes a folder if `access` is 0. NULL, with errno set, on failure. */
HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags);

/* Does nothing with NULL. */
void close_handle(HANDLE *handle);

/* A binary stream that takes over the handle, or closes it on failure. NULL gives NULL. */
FILE *stream_of(HANDLE handle, const char *mode);
HANDLE handle_of(FILE *stream);

/* INVALID_FILE_ATTRIBUTES, with errno set, on failure. It follows no link. */
DWORD attributes_of(const char *path);

/* A symbolic link or a junction, but not a file that a cloud drive has yet to fetch. */
bool is_link(const char *path);

/* Virus scanners and indexers hold files open for a moment. After a failure that this could explain
 * it pauses and returns true, until the tries counted in `tries` have taken two seconds. */
bool is_worth_retrying(int *tries);

#endif
