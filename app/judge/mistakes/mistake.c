/* The mistakes' names, as scripts see them, and where on the board each lies. */
#include "judge/mistakes/mistake.h"

#include "judge/base/tokens.h"
#include "judge/board/rules.h"
#include "judge/dice/rules.h"
#include "judge/mistakes/lanes.h"

#include <stdio.h>
#include <string.h>

#define HOME_LANE "home:25 home:30 home:35"

static const struct {
    const char *name;
    slip_effect effect;
    const char *squares; /* where it lies, if it has no square of its own */
} KINDS[MISTAKE_KINDS] = {
    [WRONG_ARROW] = {"wrong-arrow", MISSES},
    [WRONG_JUMP] = {"wrong-jump", MISSES},
    [WRONG_MOVE] = {"wrong-move", MISSES},
    [WRONG_SCORE] = {"wrong-score", MISSCORES},
    [TURNS_WHEN_PASSING] = {"turns-when-passing", MISSES},
    [ROUTE_MISSES_CENTRE] = {"route-misses-centre", MISSES, "26"},
    [RING_RUNS_INTO_20] = {"ring-runs-into-20", MISSES, "19"},
    [CENTRE_HAS_TWO_NUMBERS] = {"centre-has-two-numbers", MISSES, "22"},
    [CENTRE_GOES_STRAIGHT] = {"centre-goes-straight", MISSES, "22"},
    [ZERO_IS_FINISHED] = {"zero-is-finished", MISSES, "0"},
    [ZERO_IS_WAITING] = {"zero-is-waiting", MISSES, "0"},
    [ZERO_IS_OFF_BOARD] = {"zero-is-off-board", MISSES, "0"},
    [ZERO_DOES_NOT_FINISH] = {"zero-does-not-finish", MISSES, "0"},
    [IGNORES_THROWS_AFTER_WIN] = {"ignores-throws-after-win"},
    [REJECTS_FINAL_WIN] = {"rejects-final-win"},
    [FIRST_FINISH_ENDS_GAME] = {"first-finish-ends-game"},
    [FINISHED_IS_WAITING] = {"finished-is-waiting"},
    [FINISHED_SHOWS_ON_ZERO] = {"finished-shows-on-zero"},
    [FINISHED_PIECE_MOVES] = {"finished-piece-moves"},
    [FINISHING_ENDS_TURN] = {"finishing-ends-turn"},
    [FINISHING_KEEPS_TURN] = {"finishing-keeps-turn"},
    [UNLISTED_MEANS_WAITING] = {"unlisted-means-waiting"},
    [UNLISTED_UNCHECKED] = {"unlisted-unchecked"},
    [ACCEPTS_EARLIER_BOARD] = {"accepts-earlier-board"},
    [NEVER_CAPTURES] = {"never-captures"},
    [NO_CAPTURE_WITH_YUT_OR_MO] = {"no-capture-with-yut-or-mo"},
    [CAPTURES_ONE_OF_STACK] = {"captures-one-of-stack"},
    [CAPTURES_FINISHED] = {"captures-finished"},
    [CAPTURED_STAYS] = {"captured-stays"},
    [CAPTURED_GOES_TO_ZERO] = {"captured-goes-to-zero"},
    [CAPTURES_BY_INDEX] = {"captures-by-index"},
    [TWO_EXTRA_THROWS] = {"two-extra-throws"},
    [NO_THROW_AFTER_CAPTURE] = {"no-throw-after-capture"},
    [NO_THROW_AFTER_YUT] = {"no-throw-after-yut"},
    [NO_THROW_AFTER_MO] = {"no-throw-after-mo"},
    [NEVER_STACKS] = {"never-stacks"},
    [STACK_MAY_SPLIT] = {"stack-may-split"},
    [WAITING_ENTER_TOGETHER] = {"waiting-enter-together"},
    [ONE_PIECE_ONLY] = {"one-piece-only"},
    [COMPARES_AS_SETS] = {"compares-as-sets"},
    [ASSUMES_SORTED] = {"assumes-sorted"},
    [ACCEPTS_SWAPPED_TEAMS] = {"accepts-swapped-teams"},
    [B_THROWS_FIRST] = {"b-throws-first"},
    [MEMO_WITHOUT_INDEX] = {"memo-without-index"},
    [MEMO_WITHOUT_TURN] = {"memo-without-turn"},
    [PLAYS_ON_AFTER_WIN] = {"plays-on-after-win"},
    [CAPTURED_NEVER_RETURNS] = {"captured-never-returns"},
    [CAPTURED_KEEPS_ROUTE] = {"captured-keeps-route"},
    [MISREAD_THROW] = {"misread-throw"},
    [TEAM_UNCHECKED] = {"team-unchecked"},
    [MISSED_CAPTURE] = {"missed-capture", MISSES},
    [MISSED_STACK] = {"missed-stack", MISSES},
    [ROUTES_NEVER_MEET] = {"routes-never-meet"},
    [SQUARE_LEFT_OUT] = {"square-left-out", MISSES},
    [SQUARE_NEVER_MATCHES] = {"square-never-matches", MISSES},
    [NEVER_COLLIDES] = {"never-collides"},
    [MISSED_COLLISION] = {"missed-collision", ALLOWS},
    [LANES_NEVER_MEET] = {"lanes-never-meet", ALLOWS, HOME_LANE},
    [MOVE_UNCHECKED] = {"move-unchecked", ALLOWS, "outer:10 outer:20 outer:30"},
    [HOME_STORED_PER_LANE] = {"home-stored-per-lane", ALLOWS, HOME_LANE},
    [SQUARE_STORED_PER_LANE] = {"square-stored-per-lane", ALLOWS},
    [SQUARES_STORED_PER_LANE] = {"squares-stored-per-lane", ALLOWS},
    [TWO_FORTIES] = {"two-forties", ALLOWS, "outer:40"},
    [LABELS_AS_SQUARES] = {"labels-as-squares"},
    [LABEL_AS_SQUARE] = {"label-as-square", MISSES},
    [LABELS_CLASH] = {"labels-clash"},
    [FALSE_COLLISION] = {"false-collision", MISSES},
    [INDEX_AS_SQUARE] = {"index-as-square"},
    [BLOCKS_ITSELF] = {"blocks-itself", MISSES, "outer:30"},
    [BLOCKED_ON_THE_WAY] = {"blocked-on-the-way"},
    [HOME_30_IS_JUNCTION] = {"home-30-is-junction", MISSES, "home:30"},
    [BLOCKED_MOVE_PASSES] = {"blocked-move-passes"},
    [FINISHED_PIECE_PASSES] = {"finished-piece-passes", ALLOWS, "goal"},
    [GOAL_HOLDS_ONE] = {"goal-holds-one", MISSES, "goal"},
    [GOAL_NEEDS_EXACT_ROLL] = {"goal-needs-exact-roll", MISSES, "goal"},
    [PAST_GOAL_RESTARTS] = {"past-goal-restarts", MISSES, "goal"},
    [FORTY_IS_GOAL] = {"forty-is-goal", ALLOWS, "outer:40"},
    [THREE_PIECES] = {"three-pieces"},
    [TOO_FEW_ROLLS] = {"too-few-rolls"},
    [STOPS_AT_BLOCKED_PIECE] = {"stops-at-blocked-piece"},
    [STOPS_AT_FINISHED_PIECE] = {"stops-at-finished-piece"},
    [STOPS_AT_UNMOVABLE_PIECE] = {"stops-at-unmovable-piece"},
    [STOPS_AFTER_FINISHING] = {"stops-after-finishing"},
    [UNSEEN_AFTER_FINISHED] = {"unseen-after-finished"},
    [LATER_PIECES_UNSEEN] = {"later-pieces-unseen"},
    [FINISHED_PIECE_BLOCKS] = {"finished-piece-blocks"},
    [PIECE_UNSEEN] = {"piece-unseen"},
    [VISITED_IGNORES_SCORE] = {"visited-ignores-score"},
    [OCCUPANCY_BY_LABEL] = {"occupancy-by-label", ALLOWS, "outer:30 home:30"},
    [SQUARES_NEVER_FREED] = {"squares-never-freed"},
    [OCCUPANCY_NOT_RESTORED] = {"occupancy-not-restored"},
    [PRUNES_ON_SCORE] = {"prunes-on-score"},
    [TRIES_EVERY_LINE] = {"tries-every-line"},
    [BREAKS_ON_EMPTY_LINE] = {"breaks-on-empty-line"},
    [STATE_LEFT_OVER] = {"state-left-over"},
    [READS_A_FILE] = {"reads-a-file"},
    [IGNORES_INPUT] = {"ignores-input"},
    [EXPECTS_CASE_COUNT] = {"expects-case-count"},
    [SKIPS_CASE_COUNT] = {"skips-case-count"},
    [PRINTS_EXTRA_OUTPUT] = {"prints-extra-output"},
    [MISPRINTS_ANSWERS] = {"misprints-answers"},
    [MICROSOFT_ONLY] = {"microsoft-only"},
    [SLIP_MISSED] = {"slip-missed", MISSES},
    [SLIP_UNCHECKED] = {"slip-unchecked", ALLOWS},
    [SLIP_ELSEWHERE] = {"slip-elsewhere", MISSES},
    [SLIP_POINTS] = {"slip-points", MISSCORES},
    [SLIP_LINGERS] = {"slip-lingers", ALLOWS},
    [SLIP_SHIFTED] = {"slip-shifted", ALLOWS},
    [SLIP_TURN] = {"slip-turn", ALLOWS},
    [SLIP_UNKNOWN] = {"slip-unknown", MISSES},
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

slip_effect effect_of(mistake_kind kind) {
    return KINDS[kind].effect;
}

uint64_t squares_named(test_set set, const char *names) {
    uint64_t squares = 0;
    text list = {(char *)names, strlen(names)};
    token name;
    for (size_t at = 0; next_token(&list, &at, &name);) {
        int square = set == SET_DICE ? 0 : (int)strtol(name.start, NULL, 10);
        while (set == SET_DICE && !token_is(name, yut_dice_square_name(square))) square++;
        squares |= bit(square);
    }
    return squares;
}

uint64_t squares_of(test_set set, const mistake *one) {
    if (one->square != NO_SQUARE) return bit(one->square) | one->also;
    if (one->kind != SQUARES_STORED_PER_LANE)
        return KINDS[one->kind].squares ? squares_named(set, KINDS[one->kind].squares) : 0;
    uint64_t squares = 0;
    for (const uint8_t *shared = right_layout()->shared;
         shared < right_layout()->shared + SHARED_SQUARES; shared++)
        if (one->value & bit(yut_dice_square_points(*shared) / 5)) squares |= bit(*shared);
    return squares;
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
