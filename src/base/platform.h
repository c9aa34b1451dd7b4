/* All that the library asks of the system, with yut_core_count. A build takes one file of
 * platform/. */
#ifndef YUT_BASE_PLATFORM_H
#define YUT_BASE_PLATFORM_H

#include <yut/core.h>

enum { YUT_MAX_THREADS = 256 };

typedef void yut_worker_fn(void *context, int worker);

/* Runs worker 0 on the calling thread, and as many of workers 1 to count - 1 as can start, each on
 * a thread of its own. Returns when all are done. `count` is at most YUT_MAX_THREADS. */
void yut_run_workers(int count, yut_worker_fn *run, void *context);

/* The large tables are read out of order, where small pages cost a TLB miss on most reads. */
void yut_prefer_huge_pages(char *block, size_t bytes);

#endif
