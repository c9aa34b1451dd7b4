/* Growing arrays and texts. */
#include "system/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void (*on_no_memory)(void) = abort;

void *present(void *memory) {
    if (memory) return memory;
    on_no_memory();
    abort();
}

void *allocate(size_t count, size_t size) {
    return present(calloc(MAX(count, 1), size));
}

void *with_room(void *items, size_t count, size_t *room, size_t size) {
    if (items && count <= *room) return items;
    *room = 2 * count + 16;
    return present(realloc(items, *room * size));
}

void add_bytes(text *to, const char *bytes, size_t size) {
    RESERVE(to, size + 1);
    memcpy(to->items + to->count, bytes, size);
    to->count += size;
    to->items[to->count] = '\0';
}

void add_format(text *to, const char *format, ...) {
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    int size = vsnprintf(NULL, 0, format, values);
    /* Not straight into the text, which may move while an argument points into it. */
    char *piece = present(size < 0 ? NULL : malloc((size_t)size + 1));
    vsnprintf(piece, (size_t)size + 1, format, again);
    va_end(again);
    va_end(values);
    add_bytes(to, piece, (size_t)size);
    free(piece);
}

void drop_bytes(text *from, size_t start, size_t size) {
    if (!size) return;
    from->count -= size;
    memmove(from->items + start, from->items + start + size, from->count - start + 1);
}

const char *text_bytes(const text *from) {
    return from->items ? from->items : "";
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
