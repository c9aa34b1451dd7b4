/* A counting semaphore in which a thread that wants every core goes first. */
#include "judge/run/cores.h"

void open_pool(core_pool *pool, int cores) {
    *pool = (core_pool){cores, cores, .lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER};
}

bool await_cores(core_pool *pool, int count) {
    bool wants_all = count == pool->total;
    int *waiters = wants_all ? &pool->waiting_for_all : &pool->waiting;
    pthread_mutex_lock(&pool->lock);
    ++*waiters;
    while (!pool->is_closed && (pool->free < count || (!wants_all && pool->waiting_for_all)))
        pthread_cond_wait(&pool->changed, &pool->lock);
    --*waiters;
    bool is_taken = !pool->is_closed;
    if (is_taken) pool->free -= count;
    pthread_mutex_unlock(&pool->lock);
    return is_taken;
}

bool take_spare_core(core_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    bool is_taken = !pool->is_closed && pool->free > pool->waiting && !pool->waiting_for_all;
    if (is_taken) pool->free--;
    pthread_mutex_unlock(&pool->lock);
    return is_taken;
}

void return_cores(core_pool *pool, int count) {
    pthread_mutex_lock(&pool->lock);
    pool->free += count;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

void close_pool(core_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->is_closed = true;
    pthread_cond_broadcast(&pool->changed);
    while (pool->free < pool->total) pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
