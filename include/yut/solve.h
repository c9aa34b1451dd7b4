/* Solving a two-team game exactly, into a table that yut_odds_from_table opens. yut.h states the
 * conventions for errors and threads, and odds.h what `flat` is. */
#ifndef YUT_SOLVE_H
#define YUT_SOLVE_H

#include <yut/odds.h>

/* Why a game is too large to solve, or NULL if it is not. The reason is a key for yut_message, in
 * which {0} stands for the name of the rules. */
YUT_API const char *yut_solver_refusal(const yut_rules *rules, int pieces);

/* The bytes of a game's table, or of its checkpoint. 0 for pieces out of range, and for four that
 * can have memories. */
YUT_API uint64_t yut_table_size(const yut_rules *rules, int pieces);

/* The bytes that solving takes, besides the table. `options` may be NULL. 0 for a bad argument or a
 * game that is too large. */
YUT_API uint64_t yut_solver_memory(const yut_rules *rules, int pieces, double flat,
                                   const yut_options *options);

/* Roughly how many times longer solving takes than with YUT_DEFAULT_FLAT: the more often Yut or Mo
 * comes, the larger the banks that must be followed. 0 for a bad argument. */
YUT_API double yut_solver_effort(const yut_rules *rules, int pieces, double flat);

/* Solves the game into `table`, whose bytes may be stored and opened on any system.
 * Errors: YUT_ERROR_ARGUMENT for pieces, flat, a game that is too large, or a size other than
 * yut_table_size; YUT_ERROR_MEMORY; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solve(const yut_rules *rules, int pieces, double flat,
                             const yut_options *options, void *table, size_t size);

/* A solve in steps, for a table too large to hold twice or a solve too long to lose. */
typedef struct yut_solver yut_solver;

/* Takes all the memory that the solve needs, and makes no step yet.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_solver_new(const yut_rules *rules, int pieces, double flat,
                                  const yut_options *options, yut_solver **solver);

/* Frees a solver, whether or not it has finished. */
YUT_API void yut_solver_free(yut_solver *solver);

/* Makes one step, which takes seconds, or minutes for four pieces. Gives YUT_END once the game is
 * solved. Errors: YUT_ERROR_CANCELLED, after which the solver may go on. */
YUT_API yut_status yut_solver_step(yut_solver *solver);

/* Writes yut_table_size bytes: the table if the game is solved, and else a checkpoint.
 * Errors: YUT_ERROR_IO, YUT_ERROR_MEMORY, YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solver_write(yut_solver *solver, yut_write_fn write, void *context);

/* Goes on from a checkpoint. After an error the solver starts from the beginning.
 * Errors: YUT_ERROR_TABLE if it is damaged or for another game; YUT_ERROR_VERSION; YUT_ERROR_IO;
 * YUT_ERROR_MEMORY; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_solver_resume(yut_solver *solver, yut_read_fn read, void *context);

/* Every table and checkpoint starts with these letters, in a header of this many bytes. */
#define YUT_TABLE_SIGNATURE "YUTTABLE"
#define YUT_TABLE_HEADER_SIZE 64

/* The game that a table or a checkpoint is for. */
typedef struct yut_table_info {
    const yut_rules *rules;
    int pieces;
    double flat;
    bool solved; /* false for a checkpoint */
} yut_table_info;

/* Reads the header from a file's first `size` bytes. YUT_TABLE_HEADER_SIZE of them are enough.
 * Errors: YUT_ERROR_TABLE if they are no whole and sound header; YUT_ERROR_VERSION if a later
 * release wrote them. */
YUT_API yut_status yut_table_read_info(const void *start, size_t size, yut_table_info *info);

/* Checks every checksum of a table, and that every value agrees with its successors. Sets
 * `residual` to the largest disagreement seen. Takes yut_solver_memory.
 * Errors: YUT_ERROR_ARGUMENT for an estimator; YUT_ERROR_TABLE; YUT_ERROR_MEMORY;
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_odds_verify(const yut_odds *odds, const yut_options *options,
                                   double *residual);

#endif
