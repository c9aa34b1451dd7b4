/* Growing arrays and texts, and memory that is either there or the end of the program. This needs
 * only the C library, so it also builds for WebAssembly. */
#ifndef YUT_SYSTEM_LIST_H
#define YUT_SYSTEM_LIST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A list starts as {0}, and its owner frees `items`. */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot have them */             \
        size_t count, room;                                                                        \
    }

/* An empty list may have NULL, to which not even 0 may be added. */
#define END_OF(list) ((list)->count ? (list)->items + (list)->count : (list)->items)

#define RESERVE(list, more)                                                                        \
    ((list)->items =                                                                               \
         with_room((list)->items, (list)->count + (more), &(list)->room, sizeof *(list)->items))
void *with_room(void *items, size_t count, size_t *room, size_t size);

#define APPEND(list, ...)                                                                          \
    do {                                                                                           \
        RESERVE(list, 1);                                                                          \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

/* These three keep a NUL after the last byte. The bytes may hold others. */
typedef LIST_OF(char) text;
void add_bytes(text *to, const char *bytes, size_t size);
void add_format(text *to, const char *format, ...) __attribute__((format(printf, 2, 3)));
void drop_bytes(text *from, size_t start, size_t size);

/* Never NULL. */
const char *text_bytes(const text *from);

/* Returns `memory`, unless it is NULL for want of any. */
void *present(void *memory);

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

/* Sorts, keeps one of each run of equal items, and returns how many are left. */
size_t sort_distinct(void *items, size_t count, size_t size,
                     int (*compare)(const void *, const void *));

/* Ends the program when memory runs out. The default is abort. */
extern void (*on_no_memory)(void);

#endif
