/* A hash set that numbers its keys from 0, in the order that they were added. It starts as {0}. */
#ifndef YUT_JUDGE_BASE_KEY_SET_H
#define YUT_JUDGE_BASE_KEY_SET_H

#include "system/list.h"

typedef struct {
    struct key_slot *slots;
    size_t count, room;
} key_set;

/* The key's number, which equals the earlier `count` if the key is new. */
size_t key_set_number(key_set *set, uint64_t key);

/* False if the key is absent. */
bool key_set_find(const key_set *set, uint64_t key, size_t *number);

/* True if the key is new. */
bool key_set_add(key_set *set, uint64_t key);
void key_set_free(key_set *set);

#endif
