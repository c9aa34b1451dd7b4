/* Rule sets, the board, positions and legal moves. yut.h states the conventions for errors and
 * threads. */
#ifndef YUT_RULES_H
#define YUT_RULES_H

#include <yut/core.h>

/* Squares are 0 to YUT_SQUARES - 1, numbered as `yut board` draws them. A place is a square,
 * YUT_WAITING or YUT_FINISHED. */
enum { YUT_SQUARES = 29, YUT_WAITING = 29, YUT_FINISHED = 30, YUT_MAX_PIECES = 4 };

typedef enum yut_team { YUT_TEAM_A = 0, YUT_TEAM_B = 1 } yut_team;

/* Names, not counts of steps: ask yut_destinations where a throw leads. Nak is a throw that is void
 * because a stick left the mat. */
typedef enum yut_throw {
    YUT_DO = 0,
    YUT_GAE = 1,
    YUT_GUL = 2,
    YUT_YUT = 3,
    YUT_MO = 4,
    YUT_BACKDO = 5,
    YUT_NAK = 6,
    YUT_FORGOTTEN = 7 /* "?": only in the log of a board check */
} yut_throw;

/* What follows a move: the same team throws, it has won, or it spends another throw of its bank.
 * With none of these the turn passes. */
enum { YUT_MOVE_THROWS_AGAIN = 1, YUT_MOVE_WINS = 2, YUT_MOVE_MOVES_AGAIN = 4 };

/* A Backdo with no piece on the board goes from YUT_WAITING to YUT_WAITING, and carries none. */
typedef struct yut_move {
    yut_team team;
    yut_throw thrown;
    int from, to;   /* places */
    int carried;    /* pieces that move */
    int joined;     /* own pieces that stood on `to` already */
    int captured;   /* the other team's pieces sent back */
    unsigned flags; /* YUT_MOVE_* */
} yut_move;

/* Where to draw a square: x to the right and y downwards, both from 0 to YUT_GRID. */
enum { YUT_GRID = 120 };
typedef struct yut_point {
    int x, y;
} yut_point;

typedef struct yut_rules yut_rules;
typedef struct yut_position yut_position;

/* The choices that make a rule set. The contest's rules have none of them, and the family's all but
 * the last. */
typedef enum yut_rule {
    YUT_RULE_BACKDO = 0,         /* backdo=on */
    YUT_RULE_BANK = 1,           /* bank=on: throw first, then spend the throws in any order */
    YUT_RULE_FREE_SHORTCUTS = 2, /* shortcuts=free */
    YUT_RULE_BONUS_TWICE = 3     /* bonus=twice: a capture with Yut or Mo earns its own throw */
} yut_rule;

/* Rule sets are never freed, and equal ones have the same address. These two cannot fail. */
YUT_API const yut_rules *yut_rules_standard(void); /* the contest's */
YUT_API const yut_rules *yut_rules_family(void);

/* Each rule set in turn, from 0; NULL after the last. */
YUT_API const yut_rules *yut_rules_at(size_t index);

/* A rule set by any spelling of its name, such as "family,shortcuts=forced"; NULL if there is none.
 * yut_read_rules says what is wrong with a name. */
YUT_API const yut_rules *yut_rules_named(const char *name);

/* The canonical name: "contest", or "family" and the keys that differ. Cannot fail. */
YUT_API const char *yut_rules_name(const yut_rules *rules);

/* False for an unknown choice. */
YUT_API bool yut_rules_has(const yut_rules *rules, yut_rule choice);

/* The rule set that differs at most in one choice; NULL for an unknown choice. */
YUT_API const yut_rules *yut_rules_with(const yut_rules *rules, yut_rule choice, bool chosen);

/* The throws that the sticks can show, in an array that is never freed. Cannot fail. */
YUT_API const yut_throw *yut_rules_throws(const yut_rules *rules, size_t *count);

/* Whether a throw may be entered: one of those, or Nak under any rules but the contest's. */
YUT_API bool yut_rules_allow(const yut_rules *rules, yut_throw thrown);

/* The chance of a throw when each stick lands flat side up with chance `flat`; 0 for Nak, and for
 * one that the rules lack. */
YUT_API double yut_throw_chance(const yut_rules *rules, yut_throw thrown, double flat);

/* The next five store up to `room` items and return how many there are: 0 for a throw, place or
 * move that the rules lack. The array may be NULL if `room` is 0. */

/* The places that a throw can lead to, the shortcut first. */
YUT_API size_t yut_destinations(const yut_rules *rules, int from, yut_throw thrown, int *places,
                                size_t room);

/* The places that a move steps on, the destination last. Only its thrown, from and to are read. */
YUT_API size_t yut_move_route(const yut_rules *rules, const yut_move *move, int *places,
                              size_t room);

/* yut_move_route for the first of yut_destinations. */
YUT_API size_t yut_route(const yut_rules *rules, int from, yut_throw thrown, int *places,
                         size_t room);

/* The places after `from` up to YUT_FINISHED, for a piece that never stops where lines part. Way 0
 * takes any shortcut that starts there, and way 1 goes straight on where the rules allow that. */
YUT_API size_t yut_way(const yut_rules *rules, int from, size_t way, int *places, size_t room);

/* The lines to draw: each pair of neighbouring squares once, in the direction of travel. */
typedef struct yut_segment {
    int from, to;
    bool shortcut; /* it leaves the way of a piece that is only passing `from` */
} yut_segment;
YUT_API size_t yut_board_lines(const yut_rules *rules, yut_segment *lines, size_t room);

/* A square's point, or (-1, -1) for anything else. */
YUT_API yut_point yut_square_point(int square);

/* The start of a game, with A to throw.
 * Errors: YUT_ERROR_ARGUMENT unless pieces is 1 to YUT_MAX_PIECES; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_position_new(const yut_rules *rules, int pieces, yut_position **position);

/* Errors: YUT_ERROR_MEMORY. */
YUT_API yut_status yut_position_copy(const yut_position *position, yut_position **copy);
YUT_API void yut_position_free(yut_position *position);

/* Puts every piece on a place, one for each piece in `a` and in `b`, with `turn` to throw.
 * Errors: YUT_ERROR_ARGUMENT for an unknown place or team; YUT_ERROR_ILLEGAL if the teams share a
 * square or both have finished. */
YUT_API yut_status yut_position_set(yut_position *position, const int *a, const int *b,
                                    yut_team turn);

/* The most throws that a bank holds. */
enum { YUT_MAX_BANK = 10000 };

/* Gives the team whose turn it is a bank, and `owed` throws still to make.
 * Errors: YUT_ERROR_ARGUMENT for a throw that the sticks cannot show; YUT_ERROR_ILLEGAL if the game
 * is over, or no turn leads to that. */
YUT_API yut_status yut_position_set_bank(yut_position *position, const yut_throw *bank,
                                         size_t count, int owed);

/* These eight cannot fail. `winner` may be NULL, and is set only when the game is over. While the
 * game goes on, a move is due whenever a throw is not. */
YUT_API const yut_rules *yut_position_rules(const yut_position *position);
YUT_API bool yut_position_equal(const yut_position *first, const yut_position *second);
YUT_API bool yut_position_throw_due(const yut_position *position);
YUT_API int yut_position_owed(const yut_position *position);
YUT_API int yut_position_banked(const yut_position *position, yut_throw thrown);
YUT_API int yut_position_pieces(const yut_position *position);
YUT_API yut_team yut_position_turn(const yut_position *position);
YUT_API bool yut_position_over(const yut_position *position, yut_team *winner);

/* How many of a team's pieces are on a place; 0 for an unknown team or place. */
YUT_API int yut_position_count(const yut_position *position, yut_team team, int place);

/* Records the throw of the team whose turn it is.
 * Errors: YUT_ERROR_ARGUMENT unless yut_rules_allow it; YUT_ERROR_ILLEGAL if no throw is due, or
 * the bank is full. */
YUT_API yut_status yut_position_throw(yut_position *position, yut_throw thrown);

/* No position has more legal moves. */
enum { YUT_MAX_MOVES = 48 };

/* Stores up to `room` legal moves and returns how many there are: 0 when a throw is due or the
 * game is over. `moves` may be NULL if `room` is 0. Cannot fail. */
YUT_API size_t yut_position_moves(const yut_position *position, yut_move *moves, size_t room);

/* Plays a move. Only its thrown, from and to are read.
 * Errors: YUT_ERROR_ILLEGAL if yut_position_moves does not list it. */
YUT_API yut_status yut_position_play(yut_position *position, const yut_move *move);

/* No bank can be spent in more moves, since the team would have won before. */
enum { YUT_MAX_PLAN = 48 };

/* Moves up to the next throw, or to the end of the game. */
typedef struct yut_plan {
    size_t move_count;
    yut_move moves[YUT_MAX_PLAN];
} yut_plan;

/* Calls `visit` with one plan for each position that spending the bank can end on, until it returns
 * false. All wins count as one. A large bank has many thousands. Errors: YUT_ERROR_MEMORY. */
typedef bool (*yut_plan_fn)(void *context, const yut_plan *plan, const yut_position *after);
YUT_API yut_status yut_position_plans(const yut_position *position, yut_plan_fn visit,
                                      void *context);

#endif
