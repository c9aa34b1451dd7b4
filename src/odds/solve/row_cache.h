/* The rows that follow captures. Those of four pieces would fill 50 GB, so only the most recently
 * used are kept, and the others are computed again. A formation's tier is its number of waiting
 * pieces. A capture always leads to a higher tier, and none to tier 0. */
#ifndef YUT_ODDS_SOLVE_ROW_CACHE_H
#define YUT_ODDS_SOLVE_ROW_CACHE_H

#include "base/work.h"

#include <yut/rules.h>

typedef struct {
    int16_t *row;
    uint32_t formation; /* 0 if it is empty */
    int users;
    uint64_t last_use;
} yut_slot;

typedef struct {
    size_t slot_count, row_size;
    yut_slot *slots;
    int16_t *rows;
} yut_tier;

typedef struct {
    yut_tier tiers[YUT_MAX_PIECES + 1];
    yut_slot **slot_of; /* by formation; NULL if it has none */
    uint64_t clock;
} yut_row_cache;

/* For tiers whose sizes have been set. False if the work failed. Free it either way. */
bool yut_row_cache_init(yut_row_cache *cache, yut_work *work, uint32_t formations);
void yut_row_cache_free(yut_row_cache *cache, yut_work *work);
void yut_row_cache_empty(yut_row_cache *cache);

/* Keeps the formation's slot until it is released. False if the slot is new, and so must be filled.
 * Some slot of the tier must have no users. */
bool yut_row_cache_hold(yut_row_cache *cache, uint32_t formation, int tier);
void yut_row_cache_release(yut_row_cache *cache, uint32_t formation);

/* Shifted loads start before a row, by less than this. */
enum { ROW_MARGIN = 1024 };

#endif
