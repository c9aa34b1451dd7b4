/* The mistakes' names, as scripts see them. */
#include "judge/mistakes/mistake.h"

#include "judge/board/rules.h"
#include "judge/dice/rules.h"
#include "judge/mistakes/lanes.h"

#include <stdio.h>

static const struct {
    const char *name;
    mistake_family family;
} KINDS[MISTAKE_KINDS] = {
    [WRONG_ARROW] = {"wrong-arrow", ROUTES},
    [WRONG_JUMP] = {"wrong-jump", ROUTES},
    [WRONG_MOVE] = {"wrong-move", ROUTES},
    [WRONG_SCORE] = {"wrong-score", SCORES},
    [TURNS_WHEN_PASSING] = {"turns-when-passing", ROUTES},
    [ROUTE_MISSES_CENTRE] = {"route-misses-centre", ROUTES},
    [RING_RUNS_INTO_20] = {"ring-runs-into-20", ROUTES},
    [CENTRE_HAS_TWO_NUMBERS] = {"centre-has-two-numbers", CAPTURES},
    [CENTRE_GOES_STRAIGHT] = {"centre-goes-straight", ROUTES},
    [ZERO_IS_FINISHED] = {"zero-is-finished", FINISHING},
    [ZERO_IS_WAITING] = {"zero-is-waiting", FINISHING},
    [ZERO_IS_OFF_BOARD] = {"zero-is-off-board", COMPARING},
    [ZERO_DOES_NOT_FINISH] = {"zero-does-not-finish", FINISHING},
    [IGNORES_THROWS_AFTER_WIN] = {"ignores-throws-after-win", FINISHING},
    [REJECTS_FINAL_WIN] = {"rejects-final-win", FINISHING},
    [FIRST_FINISH_ENDS_GAME] = {"first-finish-ends-game", FINISHING},
    [FINISHED_IS_WAITING] = {"finished-is-waiting", FINISHING},
    [FINISHED_SHOWS_ON_ZERO] = {"finished-shows-on-zero", COMPARING},
    [FINISHED_PIECE_MOVES] = {"finished-piece-moves", FINISHING},
    [FINISHING_ENDS_TURN] = {"finishing-ends-turn", FINISHING},
    [FINISHING_KEEPS_TURN] = {"finishing-keeps-turn", FINISHING},
    [UNLISTED_MEANS_WAITING] = {"unlisted-means-waiting", COMPARING},
    [UNLISTED_UNCHECKED] = {"unlisted-unchecked", COMPARING},
    [ACCEPTS_EARLIER_BOARD] = {"accepts-earlier-board", COMPARING},
    [NEVER_CAPTURES] = {"never-captures", CAPTURES},
    [NO_CAPTURE_WITH_YUT_OR_MO] = {"no-capture-with-yut-or-mo", CAPTURES},
    [CAPTURES_ONE_OF_STACK] = {"captures-one-of-stack", CAPTURES},
    [CAPTURES_FINISHED] = {"captures-finished", CAPTURES},
    [CAPTURED_STAYS] = {"captured-stays", CAPTURES},
    [CAPTURED_GOES_TO_ZERO] = {"captured-goes-to-zero", CAPTURES},
    [CAPTURES_BY_INDEX] = {"captures-by-index", CAPTURES},
    [TWO_EXTRA_THROWS] = {"two-extra-throws", THROWS},
    [NO_THROW_AFTER_CAPTURE] = {"no-throw-after-capture", THROWS},
    [NO_THROW_AFTER_YUT] = {"no-throw-after-yut", THROWS},
    [NO_THROW_AFTER_MO] = {"no-throw-after-mo", THROWS},
    [NEVER_STACKS] = {"never-stacks", STACKS},
    [STACK_MAY_SPLIT] = {"stack-may-split", STACKS},
    [WAITING_ENTER_TOGETHER] = {"waiting-enter-together", STACKS},
    [ONE_PIECE_ONLY] = {"one-piece-only", SEARCH},
    [COMPARES_AS_SETS] = {"compares-as-sets", COMPARING},
    [ASSUMES_SORTED] = {"assumes-sorted", COMPARING},
    [ACCEPTS_SWAPPED_TEAMS] = {"accepts-swapped-teams", COMPARING},
    [B_THROWS_FIRST] = {"b-throws-first", THROWS},
    [MEMO_WITHOUT_INDEX] = {"memo-without-index", SEARCH},
    [MEMO_WITHOUT_TURN] = {"memo-without-turn", SEARCH},
    [PLAYS_ON_AFTER_WIN] = {"plays-on-after-win", FINISHING},
    [CAPTURED_NEVER_RETURNS] = {"captured-never-returns", CAPTURES},
    [CAPTURED_KEEPS_ROUTE] = {"captured-keeps-route", CAPTURES},
    [MISREAD_THROW] = {"misread-throw", THROWS},
    [TEAM_UNCHECKED] = {"team-unchecked", COMPARING},
    [MISSED_CAPTURE] = {"missed-capture", CAPTURES},
    [MISSED_STACK] = {"missed-stack", STACKS},
    [ROUTES_NEVER_MEET] = {"routes-never-meet", CAPTURES},
    [SQUARE_LEFT_OUT] = {"square-left-out", COMPARING},
    [SQUARE_NEVER_MATCHES] = {"square-never-matches", COMPARING},
    [NEVER_COLLIDES] = {"never-collides", COLLISIONS},
    [MISSED_COLLISION] = {"missed-collision", COLLISIONS},
    [LANES_NEVER_MEET] = {"lanes-never-meet", COLLISIONS},
    [MOVE_UNCHECKED] = {"move-unchecked", COLLISIONS},
    [HOME_STORED_PER_LANE] = {"home-stored-per-lane", COLLISIONS},
    [SQUARE_STORED_PER_LANE] = {"square-stored-per-lane", COLLISIONS},
    [SQUARES_STORED_PER_LANE] = {"squares-stored-per-lane", COLLISIONS},
    [TWO_FORTIES] = {"two-forties", COLLISIONS},
    [LABELS_AS_SQUARES] = {"labels-as-squares", COLLISIONS},
    [LABEL_AS_SQUARE] = {"label-as-square", COLLISIONS},
    [LABELS_CLASH] = {"labels-clash", COLLISIONS},
    [FALSE_COLLISION] = {"false-collision", COLLISIONS},
    [INDEX_AS_SQUARE] = {"index-as-square", COLLISIONS},
    [BLOCKS_ITSELF] = {"blocks-itself", COLLISIONS},
    [BLOCKED_ON_THE_WAY] = {"blocked-on-the-way", COLLISIONS},
    [HOME_30_IS_JUNCTION] = {"home-30-is-junction", ROUTES},
    [BLOCKED_MOVE_PASSES] = {"blocked-move-passes", COLLISIONS},
    [FINISHED_PIECE_PASSES] = {"finished-piece-passes", FINISHING},
    [GOAL_HOLDS_ONE] = {"goal-holds-one", FINISHING},
    [GOAL_NEEDS_EXACT_ROLL] = {"goal-needs-exact-roll", FINISHING},
    [PAST_GOAL_RESTARTS] = {"past-goal-restarts", FINISHING},
    [FORTY_IS_GOAL] = {"forty-is-goal", FINISHING},
    [THREE_PIECES] = {"three-pieces", SEARCH},
    [TOO_FEW_ROLLS] = {"too-few-rolls", SEARCH},
    [STOPS_AT_BLOCKED_PIECE] = {"stops-at-blocked-piece", SEARCH},
    [STOPS_AT_FINISHED_PIECE] = {"stops-at-finished-piece", SEARCH},
    [STOPS_AT_UNMOVABLE_PIECE] = {"stops-at-unmovable-piece", SEARCH},
    [STOPS_AFTER_FINISHING] = {"stops-after-finishing", SEARCH},
    [UNSEEN_AFTER_FINISHED] = {"unseen-after-finished", COLLISIONS},
    [LATER_PIECES_UNSEEN] = {"later-pieces-unseen", COLLISIONS},
    [FINISHED_PIECE_BLOCKS] = {"finished-piece-blocks", FINISHING},
    [PIECE_UNSEEN] = {"piece-unseen", COLLISIONS},
    [VISITED_IGNORES_SCORE] = {"visited-ignores-score", SEARCH},
    [OCCUPANCY_BY_LABEL] = {"occupancy-by-label", COLLISIONS},
    [SQUARES_NEVER_FREED] = {"squares-never-freed", COLLISIONS},
    [OCCUPANCY_NOT_RESTORED] = {"occupancy-not-restored", SEARCH},
    [PRUNES_ON_SCORE] = {"prunes-on-score", SEARCH},
    [TRIES_EVERY_LINE] = {"tries-every-line", SEARCH},
    [BREAKS_ON_EMPTY_LINE] = {"breaks-on-empty-line", READING},
    [STATE_LEFT_OVER] = {"state-left-over", SEARCH},
    [READS_A_FILE] = {"reads-a-file", READING},
    [IGNORES_INPUT] = {"ignores-input", READING},
    [EXPECTS_CASE_COUNT] = {"expects-case-count", READING},
    [SKIPS_CASE_COUNT] = {"skips-case-count", READING},
    [PRINTS_EXTRA_OUTPUT] = {"prints-extra-output", PRINTING},
    [MISPRINTS_ANSWERS] = {"misprints-answers", PRINTING},
    [MICROSOFT_ONLY] = {"microsoft-only", BUILDING},
};

mistake_list list_mistakes(test_set set) {
    return set == SET_DICE ? list_dice_mistakes() : list_board_mistakes();
}

bool is_table_entry(const mistake *one) {
    return one->kind <= WRONG_SCORE;
}

const char *mistake_name(mistake_kind kind) {
    return KINDS[kind].name;
}

mistake_family family_of(mistake_kind kind) {
    return KINDS[kind].family;
}

const char *family_name(mistake_family family) {
    static const char *const NAMES[FAMILIES] = {"routes",   "scores",  "collisions", "throws",
                                                "captures", "stacks",  "finishing",  "comparing",
                                                "search",   "reading", "printing",   "building"};
    return NAMES[family];
}

const char *lane_name(test_set set, int lane) {
    static const char *const OF_DICE[] = {"any", "outer", "west", "south", "east", "other"};
    static const char *const OF_BOARD[] = {"any",     "ring",        "from-5",
                                           "from-10", "from-centre", "other"};
    return (set == SET_DICE ? OF_DICE : OF_BOARD)[lane];
}

static void add_square(text *id, test_set set, int square) {
    if (set == SET_DICE)
        add_format(id, ":%s", yut_dice_square_name(square));
    else if (square == YUT_WAITING)
        add_format(id, ":w");
    else
        add_format(id, ":%d", real_place(square));
}

/* A value goes in only where it says which mistake this is, and not just how wrong. */
static void add_value(text *id, test_set set, const mistake *one) {
    static const char *const THROW_NAMES[MOST_STEPS] = {"do", "gae", "gul", "yut", "mo"};
    if (one->kind == FALSE_COLLISION) add_square(id, set, one->value);
    if (one->kind == TOO_FEW_ROLLS || one->kind == PIECE_UNSEEN) add_format(id, ":%d", one->value);
    if (one->kind == TEAM_UNCHECKED) add_format(id, ":%c", 'a' + one->value);
    if (one->kind == MISREAD_THROW) add_format(id, ":%s", THROW_NAMES[one->steps - 1]);
    for (int fives = 0; one->kind == SQUARES_STORED_PER_LANE && one->value >> fives; fives++)
        if (one->value & bit(fives)) add_format(id, ":%d", 5 * fives);
}

const char *mistake_id(char out[MISTAKE_ID_ROOM], test_set set, const mistake *one) {
    text id = {0};
    add_format(&id, "%s", mistake_name(one->kind));
    if (one->square != NO_SQUARE) add_square(&id, set, one->square);
    add_value(&id, set, one);
    if (depends_on_lanes(one)) add_format(&id, ":%s", lane_name(set, one->mover));
    if (one->stander) add_format(&id, ":%s", lane_name(set, one->stander));
    if (one->details & BOTH_WAYS) add_format(&id, ":both");
    snprintf(out, MISTAKE_ID_ROOM, "%s", id.items);
    free(id.items);
    return out;
}
