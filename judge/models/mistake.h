/* The mistakes that the judge knows. Each has the message "mistake.NAME". */
#ifndef YUT_MODELS_MISTAKE_H
#define YUT_MODELS_MISTAKE_H

#include "judge/models/case.h"

typedef enum {
    /* One wrong entry in a table, in either puzzle. */
    WRONG_ARROW, /* `square` leads to `value` */
    WRONG_JUMP,  /* a move that starts on the junction `square` goes first to `value` */
    WRONG_MOVE,  /* a move of `steps` from `square` ends on `value` */
    WRONG_SCORE, /* `square` scores `value` */
    TURNS_WHEN_PASSING,

    /* The board check. */
    ROUTE_MISSES_CENTRE,
    RING_RUNS_INTO_20,
    CENTRE_HAS_TWO_NUMBERS,
    CENTRE_GOES_STRAIGHT,
    ZERO_IS_FINISHED,
    ZERO_IS_WAITING,
    ZERO_IS_OFF_BOARD,
    ZERO_DOES_NOT_FINISH,
    IGNORES_THROWS_AFTER_WIN,
    PLAYS_ON_AFTER_WIN, /* `value` is a winners_turn */
    REJECTS_FINAL_WIN,
    FIRST_FINISH_ENDS_GAME,
    UNLISTED_MEANS_WAITING,
    NEVER_CAPTURES,
    MISSED_CAPTURE,
    NO_CAPTURE_WITH_YUT_OR_MO,
    CAPTURES_ONE_OF_STACK,
    CAPTURES_FINISHED,
    TWO_EXTRA_THROWS,
    NO_THROW_AFTER_CAPTURE,
    NO_THROW_AFTER_YUT,
    NO_THROW_AFTER_MO,
    NEVER_STACKS,
    MISSED_STACK,
    WAITING_ENTER_TOGETHER,
    COMPARES_AS_SETS,
    ASSUMES_SORTED,
    ACCEPTS_SWAPPED_TEAMS,
    MEMO_WITHOUT_INDEX,
    MEMO_WITHOUT_TURN,

    /* Dice. */
    NEVER_COLLIDES,
    MISSED_COLLISION,
    HOME_STORED_PER_LANE, /* `value` is 1 if 40 is too */
    SQUARE_STORED_PER_LANE,
    LABELS_AS_SQUARES, /* in these three, `value` is 1 if a piece on 30 can block itself */
    LABEL_AS_SQUARE,
    HOME_30_IS_JUNCTION,
    BLOCKED_MOVE_PASSES,
    FINISHED_PIECE_PASSES,
    GOAL_HOLDS_ONE,
    THREE_PIECES,
    STOPS_AT_BLOCKED_PIECE,
    OCCUPANCY_NOT_RESTORED, /* `value` is an unrestored */
    PRUNES_ON_SCORE,        /* `value` is a pruning */

    /* These show in how a program runs and not in its answers, so no model has them. */
    TRIES_EVERY_LINE,
    BREAKS_ON_EMPTY_LINE,
    STATE_LEFT_OVER,
    MISTAKE_KINDS
} mistake_kind;
_Static_assert(MISTAKE_KINDS <= 64, "a set of kinds must fit in 64 bits");

typedef enum { WINNER_IS_STUCK, WINNER_PASSES, WINNER_IS_SKIPPED } winners_turn;
typedef enum { ORIGIN_STAYS_FREE, DESTINATION_STAYS_TAKEN } unrestored;
typedef enum { PRUNES_EQUAL, PRUNES_LOWER, PRUNES_NO_HIGHER } pruning;

enum { NO_SQUARE = -1, MISTAKE_ID_ROOM = 48 };

typedef struct {
    mistake_kind kind;
    int square, value, steps;
} mistake;

typedef LIST_OF(mistake) mistake_list;

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

/* Every modelled mistake of a set's puzzle, the general ones first. The caller frees the items. */
mistake_list list_mistakes(test_set set);

/* Whether it is one of the many possible wrong entries in a table. */
bool is_table_entry(const mistake *one);

const char *mistake_name(mistake_kind kind);

/* The name, then any square: "wrong-arrow:west:19". Scripts depend on these. */
const char *mistake_id(char out[MISTAKE_ID_ROOM], test_set set, const mistake *one);

#endif
