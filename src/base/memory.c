/* Allocation that is counted against the limit of a piece of work. */
#include "base/memory.h"

#include "base/macros.h"
#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

/* Stands just before each block. */
typedef struct {
    void *base;
    size_t bytes;
} block_header;

static void *try_alloc(yut_work *work, uint64_t bytes) {
    size_t padding = CACHE_LINE + sizeof(block_header);
    if (work->used + bytes > work->limit || bytes > SIZE_MAX / 2) return NULL;
    char *base = calloc(1, (size_t)bytes + padding);
    if (!base) return NULL;
    char *block = base + padding - (uintptr_t)(base + padding) % CACHE_LINE;
    ((block_header *)(void *)block)[-1] = (block_header){base, (size_t)bytes};
    work->used += bytes;
    yut_prefer_huge_pages(block, (size_t)bytes);
    return block;
}

void *yut_work_alloc(yut_work *work, uint64_t count, size_t size) {
    void *block = work->status == YUT_OK ? try_alloc(work, count * size) : NULL;
    if (!block && work->status == YUT_OK) work->status = YUT_ERROR_MEMORY;
    return block;
}

static size_t size_of(const void *block) {
    return block ? ((const block_header *)block)[-1].bytes : 0;
}

void yut_work_free(yut_work *work, void *block) {
    if (!block) return;
    work->used -= size_of(block);
    free(((block_header *)block)[-1].base);
}

void yut_work_forgive_memory(yut_work *work) {
    if (work->status == YUT_ERROR_MEMORY) work->status = YUT_OK;
}

/* The caller's pointer has its own type, so it is read and written through memcpy. */
static void *pointed_at(const void *block_pointer) {
    void *block;
    memcpy(&block, block_pointer, sizeof block);
    return block;
}

static void move_block(yut_work *work, void *block_pointer, void *to) {
    void *from = pointed_at(block_pointer);
    if (from) memcpy(to, from, MIN(size_of(from), size_of(to)));
    yut_work_free(work, from);
    memcpy(block_pointer, &to, sizeof to);
}

bool yut_work_reserve(yut_work *work, void *block_pointer, uint64_t count, size_t size) {
    uint64_t held = size_of(pointed_at(block_pointer));
    if (held && count * size <= held) return true;
    void *larger = yut_work_alloc(work, MAX(count * size, 2 * held), 1);
    if (larger) move_block(work, block_pointer, larger);
    return larger != NULL;
}

void yut_work_shrink(yut_work *work, void *block_pointer, uint64_t count, size_t size) {
    if (count * size >= size_of(pointed_at(block_pointer)) / 4 * 3) return;
    void *smaller = try_alloc(work, count * size);
    if (smaller) move_block(work, block_pointer, smaller);
}
