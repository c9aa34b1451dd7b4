/* A hash table with open addressing. The slots are small and the entries lie in the order of their
 * making, so that a depth-first search finds both in the cache. */
#include "rules/memo.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_ROOM = 32, GROWTH = 4, SLOTS_AN_ENTRY = 2 };

/* Past this the slots could not be numbered. */
static const uint32_t MOST_ROOM = 1U << 29;

static uint32_t hash_of(const yut_memo_entry *entry) {
    uint64_t mixed = (entry->sides[1] + entry->hand * 0x94d049bb133111ebU) * 0xbf58476d1ce4e5b9U;
    mixed = (entry->sides[0] ^ mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U;
    return (uint32_t)((mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

/* A slot is 0 if it is empty. Otherwise the bits under the mask are the entry's number plus one,
 * and the rest are from its hash, which saves reading most entries that do not match. */
static uint32_t mask_of(const yut_memo *memo) {
    return SLOTS_AN_ENTRY * memo->room - 1;
}

/* Returns the entry's number. If it is new, its slot is filled with `fresh`. */
static inline uint32_t find_or_claim(yut_memo *memo, const yut_memo_entry *wanted, uint32_t fresh) {
    uint32_t mask = mask_of(memo), hash = hash_of(wanted);
    for (uint32_t at = hash;; at++) {
        uint32_t *slot = &memo->slots[at & mask];
        if (!*slot) {
            *slot = (hash & ~mask) | (fresh + 1);
            return fresh;
        }
        if ((*slot ^ hash) & ~mask) continue;
        const yut_memo_entry *entry = &memo->entries[(*slot & mask) - 1];
        if (entry->sides[0] == wanted->sides[0] && entry->sides[1] == wanted->sides[1] &&
            entry->hand == wanted->hand)
            return (*slot & mask) - 1;
    }
}

static bool grow(yut_memo *memo) {
    uint32_t room = memo->room ? GROWTH * memo->room : FIRST_ROOM;
    if (room > MOST_ROOM) memo->work->status = YUT_ERROR_MEMORY;
    if (!yut_work_reserve(memo->work, &memo->entries, room, sizeof *memo->entries)) return false;
    uint32_t *slots = yut_work_alloc(memo->work, SLOTS_AN_ENTRY * (uint64_t)room, sizeof *slots);
    if (!slots) return false;
    yut_work_free(memo->work, memo->slots);
    memo->slots = slots;
    memo->room = room;
    for (uint32_t i = 0; i < memo->count; i++) find_or_claim(memo, &memo->entries[i], i);
    return true;
}

/* Two sides in a word. Seats that are not played are 0. */
static inline uint64_t two_sides(const yut_position *position, int seat) {
    uint32_t first = 0, second = 0;
    if (seat < position->teams)
        memcpy(&first, &position->sides[yut_team_after(position, seat)], sizeof first);
    if (seat + 1 < position->teams)
        memcpy(&second, &position->sides[yut_team_after(position, seat + 1)], sizeof second);
    return (uint64_t)second << 32 | first;
}

static inline yut_memo_entry entry_for(const yut_position *position) {
    return (yut_memo_entry){{two_sides(position, 0), two_sides(position, 2)}, position->hand};
}

void yut_memo_prefetch(const yut_memo *memo, const yut_position *position) {
    yut_memo_entry wanted = entry_for(position);
    if (memo->slots) __builtin_prefetch(&memo->slots[hash_of(&wanted) & mask_of(memo)]);
}

uint32_t yut_memo_number(yut_memo *memo, const yut_position *position) {
    yut_memo_entry wanted = entry_for(position);
    if (memo->count == memo->room && !grow(memo)) return 0;
    uint32_t number = find_or_claim(memo, &wanted, memo->count);
    if (number == memo->count) memo->entries[memo->count++] = wanted;
    return number;
}

bool yut_memo_is_new(yut_memo *memo, const yut_position *position) {
    uint32_t before = memo->count;
    yut_memo_number(memo, position);
    return memo->count > before;
}

void yut_memo_clear(yut_memo *memo) {
    if (memo->slots)
        memset(memo->slots, 0, SLOTS_AN_ENTRY * (size_t)memo->room * sizeof *memo->slots);
    memo->count = 0;
}

void yut_memo_free(yut_memo *memo) {
    yut_work_free(memo->work, memo->entries);
    yut_work_free(memo->work, memo->slots);
    *memo = (yut_memo){memo->work};
}
