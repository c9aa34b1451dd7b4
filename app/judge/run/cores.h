/* The cores that all the programs being judged share. A run holds one from its start to its end. */
#ifndef YUT_JUDGE_RUN_CORES_H
#define YUT_JUDGE_RUN_CORES_H

#include "system/threads.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    int total, free;
    int waiting, waiting_for_all; /* threads */
    atomic_bool is_closed;        /* every run must stop, and no more can start */
    monitor *guard;
} core_pool;

/* The caller frees the guard, once no thread can use the pool. */
void open_pool(core_pool *pool, int cores);

/* Waits for one core, or for the `total`. False once the pool is closed. */
bool await_cores(core_pool *pool, int count);

/* Takes a core only if no other thread is waiting for it. */
bool take_spare_core(core_pool *pool);

void return_cores(core_pool *pool, int count);

/* Returns once every core has come back. */
void close_pool(core_pool *pool);

#endif
