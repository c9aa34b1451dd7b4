/* One piece of long work: its options, its memory allowance and its first error. */
#ifndef YUT_BASE_WORK_H
#define YUT_BASE_WORK_H

#include <yut/core.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct {
    yut_options options; /* with threads and vectors resolved */
    uint64_t limit, used;
    yut_status status;
} yut_work;

yut_status yut_work_init(yut_work *work, const yut_options *options, uint64_t default_limit);

/* Reports progress. False once the work has failed or been cancelled. */
bool yut_work_continues(yut_work *work, const char *stage, double done);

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
