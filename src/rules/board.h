/* Where one throw takes one piece. The keys `backdo`, `shortcuts`, `way`, `one`, `empty` and
 * `finish` act here. */
#ifndef YUT_RULES_BOARD_H
#define YUT_RULES_BOARD_H

#include "rules/sticks.h"

/* Only where two lines meet can the rules change what becomes of a piece that arrives. */
static inline bool yut_is_junction(int square) {
    return yut_places[square].behind_count > 1;
}

/* What the rules make of a move to a place: under finish=reach, 0 is the end, and a memory lasts
 * only if `remembers`. */
static inline uint8_t yut_arrive(const yut_rules *rules, int place, bool remembers) {
    int square = yut_square_of[place];
    if (square == 0 && yut_has(rules, YUT_RULE_FINISH)) return YUT_FINISHED;
    return (uint8_t)(remembers ? place : square);
}

static inline uint8_t yut_go_forward(const yut_rules *rules, const uint8_t *way, int steps) {
    if (!yut_is_junction(way[steps])) return way[steps];
    if (!yut_chosen(rules, YUT_RULE_WAY)->remembers) return yut_arrive(rules, way[steps], false);
    return yut_arrive(rules, yut_place_at(way[steps], way[steps - 1]), true);
}

/* Where Backdo leads under the key `one` or `empty`. */
static inline uint8_t yut_backdo_landing(const yut_rules *rules, yut_rule key) {
    const yut_value *value = yut_chosen(rules, key);
    return yut_arrive(rules, value->lands,
                      value->remembers || yut_chosen(rules, YUT_RULE_WAY)->remembers);
}

static inline int yut_go_back(const yut_rules *rules, int from, uint8_t to[MAX_WAYS]) {
    const yut_place *place = &yut_places[from];
    to[0] = from == 1 ? yut_backdo_landing(rules, YUT_RULE_ONE) : place->behind[0];
    to[1] = place->behind[1];
    if (place->behind_count > 1 && yut_chosen(rules, YUT_RULE_WAY)->first_way_only) return 1;
    return place->behind_count;
}

/* Stores the places that a throw can take a piece to, and returns how many. A Backdo with no piece
 * on the board depends on the whole team, so it is left to yut_side_steps. */
static inline int yut_leads_to(const yut_rules *rules, int from, yut_throw kind,
                               uint8_t to[MAX_WAYS]) {
    const yut_place *place = &yut_places[from];
    if (kind == YUT_BACKDO) return yut_go_back(rules, from, to);
    if (from == YUT_FINISHED) return 0;
    to[0] = yut_go_forward(rules, place->ahead[0], yut_steps(kind));
    if (!place->ahead[1] || !yut_has(rules, YUT_RULE_FREE_SHORTCUTS)) return 1;
    to[1] = yut_go_forward(rules, place->ahead[1], yut_steps(kind));
    return 2;
}

/* Whether a piece can stand on a place: no memory that the rules cannot give, and not on 0 under
 * finish=reach. */
bool yut_may_stand(const yut_rules *rules, int place);

#endif
