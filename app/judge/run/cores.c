/* A counting semaphore in which a thread that wants every core goes first. */
#include "judge/run/cores.h"

void open_pool(core_pool *pool, int cores) {
    *pool = (core_pool){cores, cores, .guard = new_monitor()};
}

bool await_cores(core_pool *pool, int count) {
    bool wants_all = count == pool->total;
    int *waiters = wants_all ? &pool->waiting_for_all : &pool->waiting;
    enter_monitor(pool->guard);
    ++*waiters;
    while (!pool->is_closed && (pool->free < count || (!wants_all && pool->waiting_for_all)))
        await_change(pool->guard);
    --*waiters;
    bool is_taken = !pool->is_closed;
    if (is_taken) pool->free -= count;
    leave_monitor(pool->guard);
    return is_taken;
}

bool take_spare_core(core_pool *pool) {
    enter_monitor(pool->guard);
    bool is_taken = !pool->is_closed && pool->free > pool->waiting && !pool->waiting_for_all;
    if (is_taken) pool->free--;
    leave_monitor(pool->guard);
    return is_taken;
}

void return_cores(core_pool *pool, int count) {
    enter_monitor(pool->guard);
    pool->free += count;
    announce_change(pool->guard);
    leave_monitor(pool->guard);
}

void close_pool(core_pool *pool) {
    enter_monitor(pool->guard);
    pool->is_closed = true;
    announce_change(pool->guard);
    while (pool->free < pool->total) await_change(pool->guard);
    leave_monitor(pool->guard);
}
