#include "odds/estimate/old/features.h"

void yut_feature_map_init(yut_feature_map *map, const yut_rules *rules) {
    *map = (yut_feature_map){0};
    for (int from = 0; from < YUT_FINISHED; from++) {
        size_t steps_left = yut_way(rules, from, 0, NULL, 0);
        map->zones[from] = (uint8_t)((steps_left > 5) + (steps_left > 10) + (steps_left > 14));
        for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++) {
            uint8_t to[MAX_WAYS];
            for (int way = yut_leads_to(rules, from, kind, to); way--;) {
                int square = yut_square_of[to[way]];
                if (square < YUT_SQUARES) map->throws[square][from] |= (uint8_t)(1 << kind);
            }
        }
    }
}

static uint16_t *add_side(const yut_feature_map *map, yut_side side, yut_side enemy, int first,
                          uint16_t *next) {
    for (int slot = 0, extra = 0; slot < YUT_MAX_PIECES; slot++, extra++) {
        int place = side.at[slot];
        if (slot + 1 < YUT_MAX_PIECES && side.at[slot + 1] == place) continue;
        unsigned throws = 0;
        for (int i = 0; i < YUT_MAX_PIECES; i++) throws |= map->throws[place][enemy.at[i]];
        int threats =
            first + PLACE_FEATURES + (map->zones[place] * YUT_MAX_PIECES + extra) * THROW_KINDS;
        *next++ = (uint16_t)(first + place * YUT_MAX_PIECES + extra);
        for (; throws; throws &= throws - 1) *next++ = (uint16_t)(threats + __builtin_ctz(throws));
        extra = -1;
    }
    return next;
}

int yut_list_features(const yut_feature_map *map, yut_side mover, yut_side other,
                      uint16_t features[MOST_FEATURES]) {
    uint16_t *next = add_side(map, mover, other, 0, features);
    return (int)(add_side(map, other, mover, SIDE_FEATURES, next) - features);
}
