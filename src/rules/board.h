/* The Yut board as data: where one throw takes one piece. The choices `backdo` and `shortcuts`
 * change this file and nothing else. */
#ifndef YUT_RULES_BOARD_H
#define YUT_RULES_BOARD_H

#include "rules/rule_set.h"

/* A place leads at most two ways. No way from waiting to finished has more steps than LONGEST_WAY.
 */
enum { PLACES = YUT_FINISHED + 1, MAX_WAYS = 2, LONGEST_WAY = 21 };

typedef struct {
    /* Each lists the place itself, then those ahead, and ends in a run of YUT_FINISHED. The second
     * goes straight on where the first is a shortcut, and is NULL elsewhere. */
    const uint8_t *ahead[MAX_WAYS];
    uint8_t behind_count, behind[MAX_WAYS];
} yut_place;
extern const yut_place yut_places[PLACES];

/* Every forward move leads to a later place in this order. Tables of chances are stored by it. */
extern const uint8_t yut_in_travel_order[PLACES], yut_travel_index[PLACES];

/* Stores where a throw takes a piece, and returns how many places that can be. */
static inline int yut_leads_to(const yut_rules *rules, int from, yut_throw kind,
                               uint8_t to[MAX_WAYS]) {
    const yut_place *place = &yut_places[from];
    if (kind == YUT_BACKDO) {
        to[0] = place->behind[0], to[1] = place->behind[1];
        return place->behind_count;
    }
    if (from == YUT_FINISHED) return 0;
    to[0] = place->ahead[0][yut_steps(kind)];
    if (!place->ahead[1] || !yut_has(rules, YUT_RULE_FREE_SHORTCUTS)) return 1;
    to[1] = place->ahead[1][yut_steps(kind)];
    return 2;
}

#endif
