/* The dice puzzle: the best plan, or the caller's own. */
#include "host.h"

EXPORT(dice_best)(int pieces, const numbers *rolls, double max_memory) {
    yut_dice_play best;
    yut_options options = options_with(max_memory);
    yut_status status = yut_dice_solve(pieces, rolls->at, rolls->size, &options, &best);
    PUT_VIEW(status, "value", yut_view_dice_play, rolls->at, rolls->size, &best);
    return status;
}

EXPORT(dice_follow)(int pieces, const numbers *rolls, const numbers *plan) {
    yut_dice_play play;
    yut_status status =
        yut_dice_follow(pieces, rolls->at, rolls->size, plan->at, plan->size, &play);
    PUT_VIEW(status, "value", yut_view_dice_play, rolls->at, rolls->size, &play);
    return status;
}
