/* Allocation that is counted against the limit of a piece of work. */
#ifndef YUT_BASE_MEMORY_H
#define YUT_BASE_MEMORY_H

#include "base/work.h"

/* Zeroed memory on a cache line's boundary, counted against the limit. On failure it returns NULL
 * and sets the status, so a run of allocations needs one check. Not for worker threads. */
void *yut_work_alloc(yut_work *work, uint64_t count, size_t size);
void yut_work_free(yut_work *work, void *block);

/* Clears a memory error, for a caller that can go on with less. */
void yut_work_forgive_memory(yut_work *work);

/* Makes `*block` hold `count` items, at least doubling it when it must grow. */
bool yut_work_reserve(yut_work *work, void *block_pointer, uint64_t count, size_t size);

/* Gives back what lies past `count` items, if memory allows the move. */
void yut_work_shrink(yut_work *work, void *block_pointer, uint64_t count, size_t size);

#endif
