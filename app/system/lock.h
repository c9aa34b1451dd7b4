/* Keeping two processes from one job. A lock ends with its process, however that ends. */
#ifndef YUT_SYSTEM_LOCK_H
#define YUT_SYSTEM_LOCK_H

#include <stdbool.h>

/* ".NAME.yut-PURPOSE" in the folder of `path`: a name that no user's file has. The caller frees it.
 */
char *hidden_beside(const char *path, const char *purpose);

/* Makes or opens a file and locks it, and returns its descriptor. The holder may remove or rename
 * the file before closing it. On failure it returns -1 and sets errno, to EWOULDBLOCK if another
 * process has the lock and `waits` is false. */
int lock_file(const char *path, bool waits);

/* Locks the job of making the file at `path`, until the process ends or calls unlock_job. A process
 * has one job at a time, since a signal must find its lock to remove it. Fails as lock_file does.
 */
bool lock_job(const char *path, bool waits);

/* Does nothing if no job is locked. */
void unlock_job(void);

#endif
