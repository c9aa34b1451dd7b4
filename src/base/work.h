/* One piece of long work: its options, its memory allowance and its first error. */
#ifndef YUT_BASE_WORK_H
#define YUT_BASE_WORK_H

#include <yut/core.h>

typedef struct {
    yut_options options; /* with threads and vectors resolved */
    uint64_t limit, used;
    yut_status status;
} yut_work;

/* `options` may be NULL. `default_limit` is the bytes allowed if they set none. */
yut_status yut_work_init(yut_work *work, const yut_options *options, uint64_t default_limit);

/* Reports progress. False once the work has failed or been cancelled. */
bool yut_work_continues(yut_work *work, const char *stage, double done);

#endif
