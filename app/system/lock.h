/* Keeping two processes from one job. A lock ends with its process, however that ends. */
#ifndef YUT_SYSTEM_LOCK_H
#define YUT_SYSTEM_LOCK_H

#include <stdbool.h>

/* Locks the job of making the file at `path`, until the process ends or calls unlock_job. A process
 * has one job at a time, since a signal must find its lock to remove it. On failure it returns
 * false and sets errno, to EWOULDBLOCK if another process has the lock and `waits` is false. */
bool lock_job(const char *path, bool waits);

/* Does nothing if no job is locked. */
void unlock_job(void);

#endif
