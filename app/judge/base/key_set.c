/* A hash set with open addressing. */
#include "judge/base/key_set.h"

#include "judge/base/random.h"

enum { FIRST_ROOM = 64 };

struct key_slot {
    uint64_t key;
    size_t ordinal; /* from 1; 0 marks a free slot */
};

static struct key_slot *slot_for(const key_set *set, uint64_t key) {
    uint64_t seed = key;
    size_t at = random_bits(&seed) & (set->room - 1);
    while (set->slots[at].ordinal && set->slots[at].key != key) at = (at + 1) & (set->room - 1);
    return &set->slots[at];
}

static void grow(key_set *set) {
    key_set old = *set;
    set->room = old.room ? 4 * old.room : FIRST_ROOM;
    set->slots = allocate(set->room, sizeof *set->slots);
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i].ordinal) *slot_for(set, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

size_t key_set_number(key_set *set, uint64_t key) {
    if (2 * set->count >= set->room) grow(set);
    struct key_slot *slot = slot_for(set, key);
    if (!slot->ordinal) *slot = (struct key_slot){key, ++set->count};
    return slot->ordinal - 1;
}

bool key_set_find(const key_set *set, uint64_t key, size_t *number) {
    size_t ordinal = set->count ? slot_for(set, key)->ordinal : 0;
    *number = ordinal - 1;
    return ordinal > 0;
}

bool key_set_add(key_set *set, uint64_t key) {
    size_t before = set->count;
    return key_set_number(set, key) == before;
}

void key_set_free(key_set *set) {
    free(set->slots);
    *set = (key_set){0};
}
