/* The files of a solve. A table or a checkpoint only ever appears whole, by renaming, and a lock
 * keeps two runs for one table apart. Each function ends the program with a message if it fails. */
#ifndef YUT_CLI_DESTINATION_H
#define YUT_CLI_DESTINATION_H

#include "cli/output.h"

typedef struct {
    char *table, *checkpoint, *partial, *lock;
    int lock_file;
} destination;

/* Waits for any other run, and unless forced refuses to replace what no solve wrote. There is one
 * destination, since a signal must find it to tidy up. */
const destination *claim_destination(const char *path, bool force);
void release_destination(void);

/* Bytes that may be written beside the table. */
uint64_t free_disk(const destination *files);

/* Writes the solver's state to `path`, which is the table or the checkpoint. */
void save_solver(const destination *files, yut_solver *solver, const char *path);

/* YUT_END if there is no checkpoint; otherwise as yut_solver_resume. */
yut_status load_checkpoint(const destination *files, yut_solver *solver);

/* NULL if there is no checkpoint that can be read. */
const yut_rules *checkpoint_rules(const destination *files);

#endif
