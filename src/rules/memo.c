/* A hash table with open addressing. */
#include "rules/memo.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_SLOTS = 64, GROWTH = 4 };

static yut_memo_entry *slot_for(const yut_memo *memo, const uint64_t sides[2], yut_hand hand) {
    uint64_t mixed = (sides[0] ^ (hand + sides[1]) * 0xbf58476d1ce4e5b9U) * 0x9e3779b97f4a7c15U;
    for (size_t at = (size_t)(mixed >> 32 ^ mixed >> 48);; at++) {
        yut_memo_entry *entry = &memo->slots[at & memo->mask];
        if (entry->hand == TURN_OVER) return entry;
        if (entry->sides[0] == sides[0] && entry->sides[1] == sides[1] && entry->hand == hand)
            return entry;
    }
}

static bool grow(yut_memo *memo) {
    size_t size = memo->slots ? GROWTH * (memo->mask + 1) : FIRST_SLOTS;
    yut_memo larger = {memo->work, yut_work_alloc(memo->work, size, sizeof *memo->slots),
                       memo->count, size - 1};
    if (!larger.slots) return false;
    for (size_t i = 0; memo->slots && i <= memo->mask; i++)
        if (memo->slots[i].hand != TURN_OVER)
            *slot_for(&larger, memo->slots[i].sides, memo->slots[i].hand) = memo->slots[i];
    yut_memo_free(memo);
    *memo = larger;
    return true;
}

yut_note *yut_memo_note(yut_memo *memo, const yut_position *position) {
    yut_side from_mover[YUT_MAX_TEAMS] = {0};
    for (int turns = 0; turns < position->teams; turns++)
        from_mover[turns] = position->sides[yut_team_after(position, turns)];
    uint64_t sides[2];
    memcpy(sides, from_mover, sizeof sides);
    if (2 * memo->count >= memo->mask && !grow(memo)) return NULL;
    yut_memo_entry *entry = slot_for(memo, sides, position->hand);
    memo->count += entry->hand == TURN_OVER;
    memcpy(entry->sides, sides, sizeof sides);
    entry->hand = position->hand;
    return &entry->note;
}

bool yut_memo_is_new(yut_memo *memo, const yut_position *position) {
    size_t before = memo->count;
    return yut_memo_note(memo, position) && memo->count > before;
}

void yut_memo_clear(yut_memo *memo) {
    if (memo->slots) memset(memo->slots, 0, (memo->mask + 1) * sizeof *memo->slots);
    memo->count = 0;
}

void yut_memo_free(yut_memo *memo) {
    yut_work_free(memo->work, memo->slots);
    *memo = (yut_memo){memo->work};
}
