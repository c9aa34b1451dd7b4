/* The Yut board, positions and legal moves. yut.h states the conventions for errors and threads. */
#ifndef YUT_RULES_H
#define YUT_RULES_H

#include <yut/core.h>

/* Squares are 0 to YUT_SQUARES - 1, numbered as `yut board` draws them. A place is a square,
 * YUT_WAITING or YUT_FINISHED. */
enum { YUT_SQUARES = 29, YUT_WAITING = 29, YUT_FINISHED = 30, YUT_MAX_PIECES = 4 };

typedef enum yut_team { YUT_TEAM_A = 0, YUT_TEAM_B = 1 } yut_team;

/* Names, not counts of steps: ask yut_route where a throw leads. */
typedef enum yut_throw { YUT_DO = 0, YUT_GAE = 1, YUT_GUL = 2, YUT_YUT = 3, YUT_MO = 4 } yut_throw;

enum { YUT_MOVE_THROWS_AGAIN = 1, YUT_MOVE_WINS = 2 };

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

/* The contest's rules: no back-do, and each throw is played at once. Never freed. Cannot fail. */
YUT_API const yut_rules *yut_rules_standard(void);

/* The throws of these rules, in an array that is never freed. Cannot fail. */
YUT_API const yut_throw *yut_rules_throws(const yut_rules *rules, size_t *count);

/* The chance of a throw when each stick lands flat side up with chance `flat`; 0 if unknown. */
YUT_API double yut_throw_chance(const yut_rules *rules, yut_throw thrown, double flat);

/* The places that a move steps on, the destination last. Stores up to `room` and returns how many
 * there are: 0 for an unknown throw or place, or from YUT_FINISHED. */
YUT_API size_t yut_route(const yut_rules *rules, int from, yut_throw thrown, int *places,
                         size_t room);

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

/* These three cannot fail. `winner` may be NULL, and is set only when the game is over. */
YUT_API int yut_position_pieces(const yut_position *position);
YUT_API yut_team yut_position_turn(const yut_position *position);
YUT_API bool yut_position_over(const yut_position *position, yut_team *winner);

/* How many of a team's pieces are on a place; 0 for an unknown team or place. */
YUT_API int yut_position_count(const yut_position *position, yut_team team, int place);

/* Records the throw of the team whose turn it is.
 * Errors: YUT_ERROR_ARGUMENT for an unknown throw; YUT_ERROR_ILLEGAL if the game is over or a move
 * is due. */
YUT_API yut_status yut_position_throw(yut_position *position, yut_throw thrown);

/* Stores up to `room` legal moves and returns how many there are: 0 when a throw is due or the
 * game is over. `moves` may be NULL if `room` is 0. Cannot fail. */
YUT_API size_t yut_position_moves(const yut_position *position, yut_move *moves, size_t room);

/* Plays a move. Only its thrown, from and to are read.
 * Errors: YUT_ERROR_ILLEGAL if yut_position_moves does not list it. */
YUT_API yut_status yut_position_play(yut_position *position, const yut_move *move);

#endif
