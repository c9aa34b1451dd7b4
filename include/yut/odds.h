/* The chance of winning under best play. yut.h states the conventions for errors and threads.
 * `flat` is the chance that one stick lands flat side up, strictly between 0 and 1. */
#ifndef YUT_ODDS_H
#define YUT_ODDS_H

#include <yut/rules.h>

#define YUT_DEFAULT_FLAT 0.6

/* Every table and checkpoint starts with these letters. */
#define YUT_TABLE_SIGNATURE "YUTTABLE"

/* The bytes of a table, and those that solving it takes besides; 0 for pieces out of range. The
 * memory is also 0 for the one kind of game that is too large: four pieces with bank=on and
 * bonus=twice. */
YUT_API uint64_t yut_table_size(const yut_rules *rules, int pieces);
YUT_API uint64_t yut_solver_memory(const yut_rules *rules, int pieces);

/* The more often Yut or Mo comes, the larger the banks that must be followed. These give the memory
 * for another `flat`, and roughly how many times longer each step takes; 0 for a bad argument. */
YUT_API uint64_t yut_solver_memory_for(const yut_rules *rules, int pieces, double flat,
                                       const yut_options *options);
YUT_API double yut_solver_effort(const yut_rules *rules, int pieces, double flat);

/* Solves the game into `table`, whose bytes may be stored and opened on any system.
 * Errors: YUT_ERROR_ARGUMENT for pieces, flat, or a size other than yut_table_size;
 * YUT_ERROR_MEMORY; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solve(const yut_rules *rules, int pieces, double flat,
                             const yut_options *options, void *table, size_t size);

/* The same in steps, for a table too large to hold twice or a solve too long to lose. */
typedef struct yut_solver yut_solver;

/* Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_solver_new(const yut_rules *rules, int pieces, double flat,
                                  const yut_options *options, yut_solver **solver);
YUT_API void yut_solver_free(yut_solver *solver);

/* Takes seconds at most, or minutes for four pieces under other rules than the contest's. Gives
 * YUT_END once the game is solved. Errors: YUT_ERROR_CANCELLED, after which the solver may go on.
 */
YUT_API yut_status yut_solver_step(yut_solver *solver);

/* Writes yut_table_size bytes: the table if the game is solved, and else a checkpoint.
 * Errors: YUT_ERROR_IO, YUT_ERROR_MEMORY, YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solver_write(yut_solver *solver, yut_write_fn write, void *context);

/* Goes on from a checkpoint. After an error the solver starts from the beginning.
 * Errors: YUT_ERROR_TABLE if it is damaged or for another game; YUT_ERROR_VERSION; YUT_ERROR_IO;
 * YUT_ERROR_MEMORY; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solver_resume(yut_solver *solver, yut_read_fn read, void *context);

/* The rules of the checkpoint last offered, taken or not; NULL if none could be read. */
YUT_API const yut_rules *yut_solver_resumed_rules(const yut_solver *solver);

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

/* Checks every checksum, and that every value agrees with its successors. Sets `residual` to the
 * largest disagreement seen. Takes yut_solver_memory.
 * Errors: YUT_ERROR_ARGUMENT for an estimator; YUT_ERROR_TABLE; YUT_ERROR_MEMORY;
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_odds_verify(const yut_odds *odds, const yut_options *options,
                                   double *residual);

#endif
