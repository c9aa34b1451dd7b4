#include "judge/models/list.h"

#include <string.h>

void (*on_no_memory)(void) = abort;

static void *present(void *memory) {
    if (memory) return memory;
    on_no_memory();
    abort();
}

void *allocate(size_t count, size_t size) {
    return present(calloc(MAX(count, 1), size));
}

void *room_for_one(void *items, size_t count, size_t *room, size_t size) {
    if (items && count < *room) return items;
    *room = 2 * count + 16;
    return present(realloc(items, *room * size));
}

size_t sort_distinct(void *items, size_t count, size_t size,
                     int (*compare)(const void *, const void *)) {
    if (!count) return 0;
    qsort(items, count, size, compare);
    char *bytes = items;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (compare(bytes + (kept - 1) * size, bytes + i * size) != 0)
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return kept;
}
