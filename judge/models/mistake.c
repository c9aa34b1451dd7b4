#include "judge/models/mistake.h"

#include "judge/models/board_rules.h"
#include "judge/models/dice_rules.h"

#include <stdio.h>

static const char *const NAMES[MISTAKE_KINDS] = {
    [WRONG_ARROW] = "wrong-arrow",
    [WRONG_JUMP] = "wrong-jump",
    [WRONG_MOVE] = "wrong-move",
    [WRONG_SCORE] = "wrong-score",
    [TURNS_WHEN_PASSING] = "turns-when-passing",
    [ROUTE_MISSES_CENTRE] = "route-misses-centre",
    [RING_RUNS_INTO_20] = "ring-runs-into-20",
    [CENTRE_HAS_TWO_NUMBERS] = "centre-has-two-numbers",
    [CENTRE_GOES_STRAIGHT] = "centre-goes-straight",
    [ZERO_IS_FINISHED] = "zero-is-finished",
    [ZERO_IS_WAITING] = "zero-is-waiting",
    [ZERO_IS_OFF_BOARD] = "zero-is-off-board",
    [ZERO_DOES_NOT_FINISH] = "zero-does-not-finish",
    [IGNORES_THROWS_AFTER_WIN] = "ignores-throws-after-win",
    [PLAYS_ON_AFTER_WIN] = "plays-on-after-win",
    [REJECTS_FINAL_WIN] = "rejects-final-win",
    [FIRST_FINISH_ENDS_GAME] = "first-finish-ends-game",
    [UNLISTED_MEANS_WAITING] = "unlisted-means-waiting",
    [NEVER_CAPTURES] = "never-captures",
    [MISSED_CAPTURE] = "missed-capture",
    [NO_CAPTURE_WITH_YUT_OR_MO] = "no-capture-with-yut-or-mo",
    [CAPTURES_ONE_OF_STACK] = "captures-one-of-stack",
    [CAPTURES_FINISHED] = "captures-finished",
    [TWO_EXTRA_THROWS] = "two-extra-throws",
    [NO_THROW_AFTER_CAPTURE] = "no-throw-after-capture",
    [NO_THROW_AFTER_YUT] = "no-throw-after-yut",
    [NO_THROW_AFTER_MO] = "no-throw-after-mo",
    [NEVER_STACKS] = "never-stacks",
    [MISSED_STACK] = "missed-stack",
    [WAITING_ENTER_TOGETHER] = "waiting-enter-together",
    [COMPARES_AS_SETS] = "compares-as-sets",
    [ASSUMES_SORTED] = "assumes-sorted",
    [ACCEPTS_SWAPPED_TEAMS] = "accepts-swapped-teams",
    [MEMO_WITHOUT_INDEX] = "memo-without-index",
    [MEMO_WITHOUT_TURN] = "memo-without-turn",
    [NEVER_COLLIDES] = "never-collides",
    [MISSED_COLLISION] = "missed-collision",
    [HOME_STORED_PER_LANE] = "home-stored-per-lane",
    [SQUARE_STORED_PER_LANE] = "square-stored-per-lane",
    [LABELS_AS_SQUARES] = "labels-as-squares",
    [LABEL_AS_SQUARE] = "label-as-square",
    [HOME_30_IS_JUNCTION] = "home-30-is-junction",
    [BLOCKED_MOVE_PASSES] = "blocked-move-passes",
    [FINISHED_PIECE_PASSES] = "finished-piece-passes",
    [GOAL_HOLDS_ONE] = "goal-holds-one",
    [THREE_PIECES] = "three-pieces",
    [STOPS_AT_BLOCKED_PIECE] = "stops-at-blocked-piece",
    [OCCUPANCY_NOT_RESTORED] = "occupancy-not-restored",
    [PRUNES_ON_SCORE] = "prunes-on-score",
    [TRIES_EVERY_LINE] = "tries-every-line",
    [BREAKS_ON_EMPTY_LINE] = "breaks-on-empty-line",
    [STATE_LEFT_OVER] = "state-left-over",
};

mistake_list list_mistakes(test_set set) {
    return set == SET_DICE ? list_dice_mistakes() : list_board_mistakes();
}

bool is_table_entry(const mistake *one) {
    return one->kind <= WRONG_SCORE;
}

const char *mistake_name(mistake_kind kind) {
    return NAMES[kind];
}

const char *mistake_id(char out[MISTAKE_ID_ROOM], test_set set, const mistake *one) {
    const char *name = NAMES[one->kind];
    if (one->square == NO_SQUARE) return name;
    if (set == SET_DICE)
        snprintf(out, MISTAKE_ID_ROOM, "%s:%s", name, yut_dice_square_name(one->square));
    else if (one->square == YUT_WAITING)
        snprintf(out, MISTAKE_ID_ROOM, "%s:w", name);
    else
        snprintf(out, MISTAKE_ID_ROOM, "%s:%d", name, real_place(one->square));
    return out;
}
