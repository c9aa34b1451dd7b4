/* The lock that lock.c and draft.c share. */
#ifndef YUT_SYSTEM_WINDOWS_LOCK_FILE_H
#define YUT_SYSTEM_WINDOWS_LOCK_FILE_H

#include "system/windows/win32.h"

/* Makes an empty file that no other process can write, and that goes when it is closed or the
 * process ends. `permissions` may be NULL. On failure it returns NULL and sets errno, to
 * EWOULDBLOCK if another process has the file and `waits` is false. */
HANDLE lock_file(const char *path, bool waits, PSECURITY_DESCRIPTOR permissions, DWORD attributes);

/* Sets whether the file goes when it is closed. */
bool set_doomed(HANDLE file, bool is_doomed);

#endif
