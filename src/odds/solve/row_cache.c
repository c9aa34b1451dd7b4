/* A least-recently-used cache of rows. */
#include "odds/solve/row_cache.h"

#include "base/macros.h"
#include "base/memory.h"

bool yut_row_cache_init(yut_row_cache *cache, yut_work *work, uint32_t formations) {
    for (yut_tier *tier = cache->tiers; tier < cache->tiers + COUNT_OF(cache->tiers); tier++) {
        tier->slots = yut_work_alloc(work, tier->slot_count, sizeof *tier->slots);
        tier->rows = yut_work_alloc(work, ROW_MARGIN + (uint64_t)tier->slot_count * tier->row_size,
                                    sizeof *tier->rows);
        for (size_t i = 0; tier->rows && i < tier->slot_count; i++)
            tier->slots[i].row = tier->rows + ROW_MARGIN + i * tier->row_size;
    }
    cache->slot_of = yut_work_alloc(work, formations, sizeof(yut_slot *));
    return cache->slot_of != NULL;
}

void yut_row_cache_free(yut_row_cache *cache, yut_work *work) {
    for (yut_tier *tier = cache->tiers; tier < cache->tiers + COUNT_OF(cache->tiers); tier++) {
        yut_work_free(work, tier->slots);
        yut_work_free(work, tier->rows);
    }
    yut_work_free(work, (void *)cache->slot_of);
}

static void evict(yut_row_cache *cache, yut_slot *slot) {
    cache->slot_of[slot->formation] = NULL;
    *slot = (yut_slot){slot->row};
}

void yut_row_cache_empty(yut_row_cache *cache) {
    for (yut_tier *tier = cache->tiers; tier < cache->tiers + COUNT_OF(cache->tiers); tier++)
        for (size_t i = 0; i < tier->slot_count; i++) evict(cache, &tier->slots[i]);
}

static yut_slot *least_recently_used(const yut_tier *tier) {
    yut_slot *oldest = tier->slots;
    for (yut_slot *slot = oldest; slot < tier->slots + tier->slot_count; slot++)
        if (!slot->users && (oldest->users || slot->last_use < oldest->last_use)) oldest = slot;
    return oldest;
}

bool yut_row_cache_hold(yut_row_cache *cache, uint32_t formation, int tier) {
    yut_slot *slot = cache->slot_of[formation];
    bool was_kept = slot != NULL;
    if (!was_kept) {
        slot = least_recently_used(&cache->tiers[tier]);
        evict(cache, slot);
        slot->formation = formation;
        cache->slot_of[formation] = slot;
    }
    slot->users++;
    slot->last_use = ++cache->clock;
    return was_kept;
}

void yut_row_cache_release(yut_row_cache *cache, uint32_t formation) {
    cache->slot_of[formation]->users--;
}
