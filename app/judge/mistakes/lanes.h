/* Programs often keep a piece as a lane and an index, so that a square which lanes share exists
 * once for each. Any mistake there can then hold for some lanes only. */
#ifndef YUT_JUDGE_MISTAKES_LANES_H
#define YUT_JUDGE_MISTAKES_LANES_H

#include "judge/mistakes/mistake.h"

static inline bool depends_on_lanes(const mistake *one) {
    return one->mover || one->stander;
}

static inline bool holds_on(const mistake *one, int lane) {
    return one->mover == ANY_LANE || one->mover == lane;
}

/* Takes no account of BOTH_WAYS. */
bool holds_one_way(const mistake *one, int mover, int stander);
bool holds_between(const mistake *one, int mover, int stander);

/* `lanes` has a bit for each. The first adds `base` for each lane, if there are several. The second
 * adds it for each pair, and for each lane against the rest: one way, or with BOTH_WAYS both. */
void list_for_lanes(mistake_list *list, mistake base, uint64_t lanes);
void list_for_pairs(mistake_list *list, mistake base, uint64_t lanes);

#endif
