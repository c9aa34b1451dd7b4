/* The chance of winning under best play. yut.h states the conventions for errors and threads.
 * `flat` is the chance that one stick lands flat side up, strictly between 0 and 1. */
#ifndef YUT_ODDS_H
#define YUT_ODDS_H

#include <yut/rules.h>

/* A source of chances for one game: a table, or an estimator. */
typedef struct yut_odds yut_odds;

/* Reads a table in place, so its bytes must outlive the handle. Only the header is checked here;
 * each look-up checks the block that it reads.
 * Errors: YUT_ERROR_TABLE, YUT_ERROR_VERSION, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_from_table(const void *table, size_t size, yut_odds **odds);

/* A small network under a short search, which needs no table and serves any number of teams. It
 * gives the same numbers on every system, and 0 or 1 only where the result is sure.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_estimator(const yut_rules *rules, int pieces, double flat,
                                      yut_odds **odds);

/* Frees a source of chances, but not a table's bytes. */
YUT_API void yut_odds_free(yut_odds *odds);

/* The rules that its chances are for. */
YUT_API const yut_rules *yut_odds_rules(const yut_odds *odds);

/* The pieces of each team. */
YUT_API int yut_odds_pieces(const yut_odds *odds);

/* The sticks' chance of landing flat side up. */
YUT_API double yut_odds_flat(const yut_odds *odds);

/* True for a table, and false for an estimator. */
YUT_API bool yut_odds_exact(const yut_odds *odds);

/* The sticks for which the estimator's accuracy has been measured. */
#define YUT_LEAST_MEASURED_FLAT 0.5
#define YUT_MOST_MEASURED_FLAT 0.65

/* True for an estimator with other sticks than those, whose chances are rougher. */
YUT_API bool yut_odds_rough(const yut_odds *odds);

/* How far the difference between two moves' chances may be off, so that a smaller one says nothing
 * about which is better. For a table it is a bound, and for an estimator it is seldom passed. */
YUT_API double yut_odds_error(const yut_odds *odds);

/* Stores each team's chance by its yut_team, and 0 for those that do not play. They add up to 1.
 * A throw or a move may be due. Each team plays for its own chance.
 * Errors: YUT_ERROR_ARGUMENT for other rules or pieces, or for a table and more than two teams;
 * YUT_ERROR_TABLE; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_wins(const yut_odds *odds, const yut_position *position,
                                 double wins[YUT_MAX_TEAMS]);

/* The chance of the team whose turn it is. Errors: as yut_odds_wins. */
YUT_API yut_status yut_odds_win(const yut_odds *odds, const yut_position *position, double *win);

typedef struct yut_choice {
    yut_move move;
    double win;                 /* for the team that moves */
    double wins[YUT_MAX_TEAMS]; /* as from yut_odds_wins */
} yut_choice;

/* Stores up to `room` of yut_position_moves, best first, and sets `count` to how many there are.
 * Errors: as yut_odds_wins. */
YUT_API yut_status yut_odds_rank(const yut_odds *odds, const yut_position *position,
                                 yut_choice *choices, size_t room, size_t *count);

/* One first throw of the next team, after a move that passes the turn. */
typedef struct yut_reply {
    yut_throw thrown;
    int captures;  /* the most of the mover's pieces that it could take, if it were played alone */
    double chance; /* of that throw */
    double win;    /* the mover's, once it is thrown */
} yut_reply;

/* No move has more replies. */
enum { YUT_MAX_REPLIES = 6 };

/* Stores up to `room` replies to a move, in the order of yut_rules_throws, and sets `count` to how
 * many there are: 0 unless the move passes the turn. Their weighted mean is the move's chance.
 * Errors: YUT_ERROR_ILLEGAL if yut_position_moves does not list the move; as yut_odds_wins. */
YUT_API yut_status yut_odds_replies(const yut_odds *odds, const yut_position *position,
                                    const yut_move *move, yut_reply *replies, size_t room,
                                    size_t *count);

typedef struct yut_rated_plan {
    yut_plan plan;
    double win;                 /* for the team that moves */
    double wins[YUT_MAX_TEAMS]; /* as from yut_odds_wins */
} yut_rated_plan;

/* Stores the best `room` of yut_position_plans, best first, and sets `count` to how many it stored.
 * The first starts with the best move and has its chance. All sure wins count as one.
 * Errors: as yut_odds_wins. */
YUT_API yut_status yut_odds_plans(const yut_odds *odds, const yut_position *position,
                                  yut_rated_plan *plans, size_t room, size_t *count);

#endif
