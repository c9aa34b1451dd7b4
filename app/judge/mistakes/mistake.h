/* The mistakes that the judge knows. Each has the message "mistake.NAME". */
#ifndef YUT_JUDGE_MISTAKES_MISTAKE_H
#define YUT_JUDGE_MISTAKES_MISTAKE_H

#include "judge/base/case.h"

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
    REJECTS_FINAL_WIN,
    FIRST_FINISH_ENDS_GAME,
    FINISHED_IS_WAITING,
    FINISHED_SHOWS_ON_ZERO,
    FINISHED_PIECE_MOVES,
    FINISHING_ENDS_TURN,
    FINISHING_KEEPS_TURN,
    UNLISTED_MEANS_WAITING,
    UNLISTED_UNCHECKED,
    ACCEPTS_EARLIER_BOARD,
    NEVER_CAPTURES,
    NO_CAPTURE_WITH_YUT_OR_MO,
    CAPTURES_ONE_OF_STACK,
    CAPTURES_FINISHED,
    CAPTURED_STAYS,
    CAPTURED_GOES_TO_ZERO,
    CAPTURES_BY_INDEX,
    TWO_EXTRA_THROWS,
    NO_THROW_AFTER_CAPTURE,
    NO_THROW_AFTER_YUT,
    NO_THROW_AFTER_MO,
    NEVER_STACKS,
    STACK_MAY_SPLIT,
    WAITING_ENTER_TOGETHER,
    ONE_PIECE_ONLY,
    COMPARES_AS_SETS,
    ASSUMES_SORTED,
    ACCEPTS_SWAPPED_TEAMS,
    B_THROWS_FIRST,
    MEMO_WITHOUT_INDEX,
    MEMO_WITHOUT_TURN,
    /* Those above come in one form each, and these in several. */
    PLAYS_ON_AFTER_WIN,     /* `value` is a winners_turn */
    CAPTURED_NEVER_RETURNS, /* `value` is a lost_piece */
    CAPTURED_KEEPS_ROUTE,   /* `value` is 1 if a route is taken on landing at its junction */
    MISREAD_THROW,          /* the throw of `steps` counts as `value` */
    TEAM_UNCHECKED,         /* `value` is the team */
    MISSED_CAPTURE,
    MISSED_STACK,
    ROUTES_NEVER_MEET,
    SQUARE_LEFT_OUT,
    SQUARE_NEVER_MATCHES,

    /* Dice. */
    NEVER_COLLIDES,
    MISSED_COLLISION,
    LANES_NEVER_MEET,
    MOVE_UNCHECKED,       /* from `square`, or else from any junction */
    HOME_STORED_PER_LANE, /* `value` is 1 if 40 is too */
    SQUARE_STORED_PER_LANE,
    SQUARES_STORED_PER_LANE, /* `value` has a bit for each one's score, in fives */
    TWO_FORTIES,
    LABELS_AS_SQUARES,
    LABEL_AS_SQUARE,
    LABELS_CLASH,
    FALSE_COLLISION, /* a piece on `value` blocks `square` */
    INDEX_AS_SQUARE, /* `value` is 1 if an inner lane counts from its junction */
    BLOCKS_ITSELF,
    BLOCKED_ON_THE_WAY,
    HOME_30_IS_JUNCTION,
    BLOCKED_MOVE_PASSES,
    FINISHED_PIECE_PASSES,
    GOAL_HOLDS_ONE,
    GOAL_NEEDS_EXACT_ROLL,
    PAST_GOAL_RESTARTS,
    FORTY_IS_GOAL,
    THREE_PIECES,
    /* These depend on the order of the search, or on more than where the pieces stand. */
    TOO_FEW_ROLLS, /* `value` are used */
    STOPS_AT_BLOCKED_PIECE,
    STOPS_AT_FINISHED_PIECE,
    STOPS_AT_UNMOVABLE_PIECE,
    STOPS_AFTER_FINISHING,
    UNSEEN_AFTER_FINISHED,
    LATER_PIECES_UNSEEN,
    FINISHED_PIECE_BLOCKS,
    PIECE_UNSEEN, /* `value` counts from 1 */
    VISITED_IGNORES_SCORE,
    OCCUPANCY_BY_LABEL, /* a label's mark alone blocks the square `value`, unless that is 0 */
    SQUARES_NEVER_FREED,
    OCCUPANCY_NOT_RESTORED, /* `value` is an unrestored */
    PRUNES_ON_SCORE,        /* `value` is a pruning */

    /* These show in how a program runs and not in its answers, so no model has them. */
    TRIES_EVERY_LINE,
    BREAKS_ON_EMPTY_LINE,
    STATE_LEFT_OVER,
    READS_A_FILE,
    IGNORES_INPUT,
    EXPECTS_CASE_COUNT,
    SKIPS_CASE_COUNT,
    PRINTS_EXTRA_OUTPUT,
    MISPRINTS_ANSWERS,
    MICROSOFT_ONLY,

    /* Slips, which slip.h explains. They are made to measure, and no list has them. */
    SLIP_MISSED,    /* the move is never played */
    SLIP_UNCHECKED, /* it takes no notice of a piece where it lands */
    SLIP_ELSEWHERE, /* it ends on `value` */
    SLIP_POINTS,    /* dice: it scores `value` too many */
    SLIP_LINGERS,   /* dice: it reaches Goal, yet the piece can use up one more roll */
    SLIP_SHIFTED,   /* dice: from here on, a lane's pieces block as if `value` squares further on */
    SLIP_TURN,      /* the board check: `value` is a turn_slip */
    SLIP_UNKNOWN,   /* something goes wrong there, but no model says what */
    MISTAKE_KINDS
} mistake_kind;

typedef enum { WINNER_IS_STUCK, WINNER_PASSES, WINNER_IS_SKIPPED, WINNER_LOSES_TURN } winners_turn;
typedef enum { ALWAYS_PASSES, ALWAYS_KEEPS, NOT_FOR_CAPTURE } turn_slip;
typedef enum { LOSER_IS_STUCK, LOSER_PASSES, LOST_IS_FINISHED } lost_piece;
typedef enum { ORIGIN_STAYS_FREE, DESTINATION_STAYS_TAKEN } unrestored;
typedef enum { PRUNES_EQUAL, PRUNES_LOWER, PRUNES_NO_HIGHER } pruning;

/* Details in which programs with the same mistake differ. */
enum {
    BOTH_WAYS = 1 << 0,      /* the two pieces may also change roles */
    WITH_ITSELF = 1 << 1,    /* a piece on outer 30 also blocks its own move to home 30 */
    SPARES_LAST = 1 << 2,    /* but for 40 among the shared squares, or 30 among the labels */
    EVERY_LABEL = 1 << 3,    /* and not only 30 */
    FOR_ONE_MOVE = 1 << 4,   /* a mark is missing only during the move that wipes it */
    UNDOES_MARKS = 1 << 5,   /* in place of copying them */
    ANY_ENTERS = 1 << 6,     /* each piece on Start is tried, and not only the first */
    FIRST_IS_FIXED = 1 << 7, /* but the first roll goes to the first piece */
    COUNTS_DEAD_ENDS = 1 << 8,
    SORTS_PIECES = 1 << 9, /* these three describe a visited set */
    KEEPS_LANES = 1 << 10,
    CHECKS_LAST_TURN = 1 << 11,
    DROPS_FIRST = 1 << 12,   /* the unused roll is the first */
    DISTANCE_ONLY = 1 << 13, /* a misread throw keeps or passes the turn as it should */
    IS_SKIPPED = 1 << 14,
    IS_REFUSED = 1 << 15,
    REPEATS_LAST = 1 << 16,
    FINISH_ENDS_TURN = 1 << 17,
    FINISH_KEEPS_TURN = 1 << 18,
    IN_THE_LIST = 1 << 19, /* a square is left out of the listed board, and not of the game's */
    EMPTY_LISTS_ONLY = 1 << 20,

    /* These narrow down a slip's moves. */
    ON_LANDING = 1 << 21, /* `square` is where they end, and not where they start */
    BY_OVERSHOOT =
        1 << 22, /* `steps` is 1 if they finish exactly, 2 with one to spare, and so on */
    BY_A = 1 << 23,
    BY_B = 1 << 24,
    WHEN_CAPTURING = 1 << 25,
    WITH_STACK = 1 << 26,
};

/* The way that a piece came: in dice its lane, and in the board check its route. */
enum { ANY_LANE, OUTER, WEST, SOUTH, EAST, OTHER_LANES, LANES = EAST };
enum { RING = OUTER, FROM_5, FROM_10, FROM_CENTRE };

enum { NO_SQUARE = -1, MOST_MISTAKES = 4, MISTAKE_ID_ROOM = 64 };

typedef struct {
    mistake_kind kind;
    int square, value, steps;
    int mover, stander; /* it shows only for a moving and a standing piece of these lanes */
    int details;
    uint32_t also; /* for a slip: a bit for each further square, beside `square` */
} mistake;

typedef LIST_OF(mistake) mistake_list;

/* A legal move is never made, a forbidden one is, or a move scores wrongly. */
typedef enum { NO_EFFECT, MISSES, ALLOWS, MISSCORES } slip_effect;

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

/* Every modelled mistake of a set's puzzle, the general ones first. The caller frees the items. */
mistake_list list_mistakes(test_set set);

/* Whether it is one of the many possible wrong entries in a table. */
bool is_table_entry(const mistake *one);

const char *mistake_name(mistake_kind kind);

/* NO_EFFECT if it lies on no particular square. */
slip_effect effect_of(mistake_kind kind);

/* A bit for each square that it lies on: its own, or its kind's, as two-forties lies on outer 40.
 */
uint64_t squares_of(test_set set, const mistake *one);

/* A bit for each square in a list such as "outer:10 west:13" or "5 10". */
uint64_t squares_named(test_set set, const char *names);

const char *lane_name(test_set set, int lane);

/* The name, then any squares and lanes: "wrong-arrow:west:19". Scripts depend on these. */
const char *mistake_id(char out[MISTAKE_ID_ROOM], test_set set, const mistake *one);

#endif
