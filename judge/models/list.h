/* Growing arrays, and memory that is either there or the end of the program. */
#ifndef YUT_MODELS_LIST_H
#define YUT_MODELS_LIST_H

#include "base/work.h"

#include <stdlib.h>

/* A list starts as {0}, and its owner frees `items`. */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot have them */             \
        size_t count, room;                                                                        \
    }

#define APPEND(list, ...)                                                                          \
    do {                                                                                           \
        (list)->items =                                                                            \
            room_for_one((list)->items, (list)->count, &(list)->room, sizeof *(list)->items);      \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)
void *room_for_one(void *items, size_t count, size_t *room, size_t size);

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

/* Sorts, keeps one of each run of equal items, and returns how many are left. */
size_t sort_distinct(void *items, size_t count, size_t size,
                     int (*compare)(const void *, const void *));

/* Ends the program when memory runs out. The default is abort. */
extern void (*on_no_memory)(void);

#endif
