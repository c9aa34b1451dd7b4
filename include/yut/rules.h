/* Rule sets, throws and the board. yut.h states the conventions for errors and threads. */
#ifndef YUT_RULES_H
#define YUT_RULES_H

#include <yut/core.h>

/* Squares are 0 to YUT_SQUARES - 1, numbered as `yut board` draws them. A place is a square,
 * YUT_WAITING or YUT_FINISHED. */
enum { YUT_SQUARES = 29, YUT_WAITING = 29, YUT_FINISHED = 30 };

enum { YUT_MAX_PIECES = 4, YUT_MAX_TEAMS = 4, YUT_STICKS = 4 };

/* In the order of play. */
typedef enum yut_team { YUT_TEAM_A = 0, YUT_TEAM_B = 1, YUT_TEAM_C = 2, YUT_TEAM_D = 3 } yut_team;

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

/* Under some rules a piece remembers the square that it came from, and Backdo takes it back there.
 * No piece ever remembers square 0. */
enum { YUT_NO_MEMORY = 0, YUT_MAX_MEMORIES = 7 };
typedef struct yut_memory {
    int square, came_from;
} yut_memory;

/* A Backdo that is lost goes from YUT_WAITING to YUT_WAITING, and carries no piece. */
typedef struct yut_move {
    yut_team team;
    yut_throw thrown;
    int from, to;    /* places */
    int carried;     /* pieces that move */
    int joined;      /* own pieces that stood on `to` already */
    int captured;    /* another team's pieces sent back */
    unsigned flags;  /* YUT_MOVE_* */
    yut_team victim; /* the team that is captured, if one is */
    int came_from;   /* what the stack on `to` then remembers, or YUT_NO_MEMORY */
} yut_move;

/* The keys of a rule set, which docs/rules.md explains. Each has values numbered from 0. */
typedef enum yut_rule {
    YUT_RULE_BACKDO = 0,         /* backdo: off, on */
    YUT_RULE_BANK = 1,           /* bank: off, on */
    YUT_RULE_FREE_SHORTCUTS = 2, /* shortcuts: forced, free */
    YUT_RULE_BONUS_TWICE = 3,    /* bonus: once, twice */
    YUT_RULE_WAY = 4,            /* where Backdo goes where two lines meet */
    YUT_RULE_ONE = 5,            /* where Backdo goes from square 1 */
    YUT_RULE_EMPTY = 6,          /* what Backdo does with no piece on the board */
    YUT_RULE_FINISH = 7,         /* finish: pass, reach */
    YUT_RULE_NAK = 8             /* nak: keeps, empties */
} yut_rule;

/* A key as a rule set's name spells it, such as "way"; NULL after the last key. */
YUT_API const char *yut_rule_name(yut_rule key);

/* One of a key's values, such as "remembered"; NULL after the last. */
YUT_API const char *yut_rule_value_name(yut_rule key, int value);

/* A rule set. Handles are never freed, and two are equal exactly when their rules are. */
typedef struct yut_rules yut_rules;

/* "common": the rules that most people play. */
YUT_API const yut_rules *yut_rules_common(void);

/* "family": the same, but the player chooses the way of a Backdo, and may throw one away. */
YUT_API const yut_rules *yut_rules_family(void);

/* "contest": the first puzzle's rules, with no Backdo and no bank. */
YUT_API const yut_rules *yut_rules_standard(void);

/* Each rule set in turn, from 0; NULL after the last. */
YUT_API const yut_rules *yut_rules_at(size_t index);

/* A rule set by any spelling of its name, such as "common,shortcuts=forced"; NULL if there is none.
 * In text.h, yut_read_rules says what is wrong with a name, and yut_write_rules gives one. */
YUT_API const yut_rules *yut_rules_named(const char *name);

/* A number above 0 that stands for the rule set in every release. */
YUT_API uint32_t yut_rules_id(const yut_rules *rules);

/* The rule set with that id; NULL if there is none. */
YUT_API const yut_rules *yut_rules_from_id(uint32_t id);

/* The number of a key's value; 0 for an unknown key. */
YUT_API int yut_rules_value(const yut_rules *rules, yut_rule key);

/* Whether a key has another value than its first: backdo=on, bank=on, and so on. */
YUT_API bool yut_rules_has(const yut_rules *rules, yut_rule key);

/* Whether a key has a meaning. Those about Backdo have none under backdo=off. */
YUT_API bool yut_rules_use(const yut_rules *rules, yut_rule key);

/* The rule set with one key changed; NULL for an unknown key or value. A key with no meaning keeps
 * its first value. */
YUT_API const yut_rules *yut_rules_with(const yut_rules *rules, yut_rule key, int value);

/* The throws that the sticks can show, in an array that is never freed. */
YUT_API const yut_throw *yut_rules_throws(const yut_rules *rules, size_t *count);

/* Whether a throw may be entered: one of those, or Nak under any rules but the contest's. */
YUT_API bool yut_rules_allow(const yut_rules *rules, yut_throw thrown);

/* The usual chance that one stick lands flat side up. */
#define YUT_DEFAULT_FLAT 0.6

/* The chance of a throw when each stick lands flat side up with chance `flat`; 0 for Nak, and for
 * one that the rules lack. */
YUT_API double yut_throw_chance(const yut_rules *rules, yut_throw thrown, double flat);

/* Each memory that a piece can have. Stores up to `room`, and returns how many there are. */
YUT_API size_t yut_rules_memories(const yut_rules *rules, yut_memory *memories, size_t room);

/* The places that a throw can take a piece with no memory to, the shortcut first. Backdo leads from
 * YUT_WAITING only with no piece on the board. Stores up to `room`, and returns how many there are:
 * 0 for a throw or place that the rules lack. */
YUT_API size_t yut_destinations(const yut_rules *rules, int from, yut_throw thrown, int *places,
                                size_t room);

/* The places that a move steps on, the destination last. Only its thrown, from and to are read.
 * Stores up to `room`, and returns how many there are: 0 for a move that the rules lack. */
YUT_API size_t yut_move_route(const yut_rules *rules, const yut_move *move, int *places,
                              size_t room);

/* The places after `from` up to YUT_FINISHED, for a piece that never stops where lines part. Way 0
 * takes any shortcut that starts there, and way 1 goes straight on where the rules allow that.
 * Stores up to `room`, and returns how many there are: 0 for a way that the rules lack. */
YUT_API size_t yut_way(const yut_rules *rules, int from, size_t way, int *places, size_t room);

typedef struct yut_segment {
    int from, to;
    bool shortcut; /* it leaves the way of a piece that is only passing `from` */
} yut_segment;

/* The lines to draw: each pair of neighbouring squares once, in the direction of travel. Stores up
 * to `room`, and returns how many there are. */
YUT_API size_t yut_board_lines(const yut_rules *rules, yut_segment *lines, size_t room);

/* Where to draw a square: x to the right and y downwards, both from 0 to YUT_GRID. */
enum { YUT_GRID = 120 };
typedef struct yut_point {
    int x, y;
} yut_point;

/* A square's point, or (-1, -1) for anything else. */
YUT_API yut_point yut_square_point(int square);

/* Where every piece stands, whose turn it is, and the throws that this team holds or is owed. */
typedef struct yut_position yut_position;

/* The start of a game of two teams, with A to throw.
 * Errors: YUT_ERROR_ARGUMENT unless pieces is 1 to YUT_MAX_PIECES; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_position_new(const yut_rules *rules, int pieces, yut_position **position);

/* The same for 2 to YUT_MAX_TEAMS teams. */
YUT_API yut_status yut_position_new_teams(const yut_rules *rules, int teams, int pieces,
                                          yut_position **position);

/* A new position equal to another. Errors: YUT_ERROR_MEMORY. */
YUT_API yut_status yut_position_copy(const yut_position *position, yut_position **copy);

/* Frees a position that the caller made, copied or read. */
YUT_API void yut_position_free(yut_position *position);

/* Puts every piece on a place, with no memory, and gives `turn` a fresh turn. `a` has a place for
 * each of A's pieces, and `others` for each of B's, then C's and D's.
 * Errors: YUT_ERROR_ARGUMENT for an unknown place or team; YUT_ERROR_ILLEGAL if teams share a
 * square, two have finished, or a piece is on 0 under finish=reach. */
YUT_API yut_status yut_position_set(yut_position *position, const int *a, const int *others,
                                    yut_team turn);

/* Gives the stack on a square a memory, or YUT_NO_MEMORY.
 * Errors: YUT_ERROR_ARGUMENT for an unknown square; YUT_ERROR_ILLEGAL if no piece is there, or the
 * rules cannot give it that memory. */
YUT_API yut_status yut_position_remember(yut_position *position, int square, int came_from);

/* The most throws that a bank holds. */
enum { YUT_MAX_BANK = 10000 };

/* Gives the team whose turn it is a bank, and `owed` throws still to make.
 * Errors: YUT_ERROR_ARGUMENT for a throw that the sticks cannot show; YUT_ERROR_ILLEGAL if the game
 * is over, or no turn leads to that. */
YUT_API yut_status yut_position_set_bank(yut_position *position, const yut_throw *bank,
                                         size_t count, int owed);

/* The rules that it is played under. */
YUT_API const yut_rules *yut_position_rules(const yut_position *position);

/* How many teams play. */
YUT_API int yut_position_teams(const yut_position *position);

/* How many pieces each team has. */
YUT_API int yut_position_pieces(const yut_position *position);

/* The team that throws or moves next. */
YUT_API yut_team yut_position_turn(const yut_position *position);

/* Whether a throw comes next. While the game goes on, a move is due whenever a throw is not. */
YUT_API bool yut_position_throw_due(const yut_position *position);

/* The throws that the team whose turn it is has yet to make. */
YUT_API int yut_position_owed(const yut_position *position);

/* How many of a throw that team holds, made but not yet spent. */
YUT_API int yut_position_banked(const yut_position *position, yut_throw thrown);

/* Whether a team has brought all its pieces home. If so it is stored in `winner`, or that is NULL.
 */
YUT_API bool yut_position_over(const yut_position *position, yut_team *winner);

/* How many of a team's pieces are on a place; 0 for an unknown team or place. */
YUT_API int yut_position_count(const yut_position *position, yut_team team, int place);

/* Stores the place of each of a team's pieces, in the same order for equal positions, and returns
 * how many there are: 0 for an unknown team. */
YUT_API size_t yut_position_places(const yut_position *position, yut_team team,
                                   int places[YUT_MAX_PIECES]);

/* The square that the stack on `square` remembers, or YUT_NO_MEMORY. */
YUT_API int yut_position_came_from(const yut_position *position, int square);

/* Whether two positions are the same in every way. */
YUT_API bool yut_position_equal(const yut_position *first, const yut_position *second);

/* Records the throw of the team whose turn it is.
 * Errors: YUT_ERROR_ARGUMENT unless yut_rules_allow it; YUT_ERROR_ILLEGAL if no throw is due, or
 * the bank is full. */
YUT_API yut_status yut_position_throw(yut_position *position, yut_throw thrown);

/* No position has more legal moves. */
enum { YUT_MAX_MOVES = 48 };

/* Stores up to `room` legal moves and returns how many there are: 0 when a throw is due or the
 * game is over. */
YUT_API size_t yut_position_moves(const yut_position *position, yut_move *moves, size_t room);

/* Plays a move. Only its thrown, from and to are read.
 * Errors: YUT_ERROR_ILLEGAL if yut_position_moves does not list it. */
YUT_API yut_status yut_position_play(yut_position *position, const yut_move *move);

/* No bank can be spent in more moves, since the team would have won before. */
enum { YUT_MAX_PLAN = 64 };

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
