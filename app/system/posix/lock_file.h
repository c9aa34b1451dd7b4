/* The lock that lock.c and draft.c share. */
#ifndef YUT_SYSTEM_POSIX_LOCK_FILE_H
#define YUT_SYSTEM_POSIX_LOCK_FILE_H

#include <stdbool.h>

/* Makes or opens a file and locks it, and returns its descriptor. The holder may remove or rename
 * the file before closing it. On failure it returns -1 and sets errno, to EWOULDBLOCK if another
 * process has the lock and `waits` is false. */
int lock_file(const char *path, bool waits);

#endif
