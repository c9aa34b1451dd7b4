/* The files of a solve: its table, and the checkpoint that lets it go on after an interruption. A
 * lock keeps two runs for one table apart. Each function ends the program with a message if it
 * fails. */
#ifndef YUT_CLI_TABLES_DESTINATION_H
#define YUT_CLI_TABLES_DESTINATION_H

#include "cli/io/saving.h"

typedef struct {
    file_claim table, checkpoint;
} destination;

/* Waits for any other run, and unless forced refuses to replace what is not of this game. */
destination claim_destination(const char *path, yut_table_info game, bool force);

/* Removes the checkpoint, and lets other runs start. */
void release_destination(destination *files);

/* Writes the solver's state to the table or to the checkpoint. */
void save_solver(yut_solver *solver, file_claim *file);

/* YUT_END if there is no checkpoint; otherwise as yut_solver_resume. */
yut_status load_checkpoint(const destination *files, yut_solver *solver);

#endif
