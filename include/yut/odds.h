/* The chance of winning under best play. yut.h states the conventions for errors and threads.
 * `flat` is the chance that one stick lands flat side up, strictly between 0 and 1. */
#ifndef YUT_ODDS_H
#define YUT_ODDS_H

#include <yut/rules.h>

#define YUT_DEFAULT_FLAT 0.6

/* A source of chances for one game: a table, or an estimator. */
typedef struct yut_odds yut_odds;

/* Reads a table in place, so its bytes must outlive the handle. Only the header is checked here;
 * each look-up checks the block that it reads.
 * Errors: YUT_ERROR_TABLE, YUT_ERROR_VERSION, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_from_table(const void *table, size_t size, yut_odds **odds);

/* A small network under a short search, which needs no table. It gives the same numbers on every
 * system, and 0 or 1 only where the result is sure.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_estimator(const yut_rules *rules, int pieces, double flat,
                                      yut_odds **odds);
YUT_API void yut_odds_free(yut_odds *odds);

/* These four cannot fail. A table is exact, and an estimator is not. */
YUT_API const yut_rules *yut_odds_rules(const yut_odds *odds);
YUT_API int yut_odds_pieces(const yut_odds *odds);
YUT_API double yut_odds_flat(const yut_odds *odds);
YUT_API bool yut_odds_exact(const yut_odds *odds);

/* The chance of the team whose turn it is, whether a throw or a move is due.
 * Errors: YUT_ERROR_ARGUMENT for other rules or pieces; YUT_ERROR_TABLE; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_odds_win(const yut_odds *odds, const yut_position *position, double *win);

typedef struct yut_choice {
    yut_move move;
    double win; /* for the team that moves */
} yut_choice;

/* Stores up to `room` of yut_position_moves, best first, and sets `count` to how many there are.
 * Errors: as yut_odds_win. */
YUT_API yut_status yut_odds_rank(const yut_odds *odds, const yut_position *position,
                                 yut_choice *choices, size_t room, size_t *count);

typedef struct yut_rated_plan {
    yut_plan plan;
    double win; /* for the team that moves */
} yut_rated_plan;

/* Stores the best `room` of yut_position_plans, best first, and sets `count` to how many it stored.
 * All sure wins count as one. Errors: as yut_odds_win. */
YUT_API yut_status yut_odds_plans(const yut_odds *odds, const yut_position *position,
                                  yut_rated_plan *plans, size_t room, size_t *count);

#endif
