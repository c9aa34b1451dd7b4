/* Mistakes that hold only for pieces that came by some lanes. */
#include "judge/mistakes/lanes.h"

static bool stands_for(int named, int lane, int other) {
    return named == ANY_LANE || named == lane || (named == OTHER_LANES && lane != other);
}

bool holds_one_way(const mistake *one, int mover, int stander) {
    return stands_for(one->mover, mover, stander) && stands_for(one->stander, stander, mover);
}

bool holds_between(const mistake *one, int mover, int stander) {
    return holds_one_way(one, mover, stander) ||
           (one->details & BOTH_WAYS && holds_one_way(one, stander, mover));
}

void list_for_lanes(mistake_list *list, mistake base, uint64_t lanes) {
    for (base.mover = 1; base.mover <= LANES; base.mover++)
        if (lanes & bit(base.mover) && lanes != bit(base.mover)) APPEND(list, base);
}

void list_for_pairs(mistake_list *list, mistake base, uint64_t lanes) {
    if (__builtin_popcountll(lanes) < 2) return;
    if (__builtin_popcountll(lanes) > 2) lanes |= bit(OTHER_LANES);
    for (base.mover = 1; base.mover <= OTHER_LANES; base.mover++) {
        for (base.stander = 1; base.stander <= OTHER_LANES; base.stander++) {
            bool is_repeat = base.details & BOTH_WAYS && base.mover >= base.stander;
            bool is_every_pair = base.mover == OTHER_LANES && base.stander == OTHER_LANES;
            if (lanes & bit(base.mover) && lanes & bit(base.stander) && !is_repeat &&
                !is_every_pair)
                APPEND(list, base);
        }
    }
}
