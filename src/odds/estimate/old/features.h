/* The start of a turn as the network sees it: a short list of facts, each with a number. */
#ifndef YUT_ODDS_ESTIMATE_OLD_FEATURES_H
#define YUT_ODDS_ESTIMATE_OLD_FEATURES_H

#include "rules/side.h"

/* For each side: how many pieces are on a place; and which throws would capture a stack of so many,
 * so far from home. */
enum {
    ZONES = 4,
    PLACE_FEATURES = BARE_PLACES * YUT_MAX_PIECES,
    SIDE_FEATURES = PLACE_FEATURES + ZONES * YUT_MAX_PIECES * THROW_KINDS,
    FEATURES = 2 * SIDE_FEATURES,
    MOST_FEATURES = 2 * YUT_MAX_PIECES * (1 + THROW_KINDS)
};

typedef struct {
    uint8_t throws[BARE_PLACES]
                  [BARE_PLACES]; /* [to][from]: a bit for each throw that leads to a square */
    uint8_t zones[BARE_PLACES];
} yut_feature_map;

void yut_feature_map_init(yut_feature_map *map, const yut_rules *rules);

/* Returns how many there are. Fewer than four pieces are four of which some have finished. */
int yut_list_features(const yut_feature_map *map, yut_side mover, yut_side other,
                      uint16_t features[MOST_FEATURES]);

#endif
