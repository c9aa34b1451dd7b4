/* Saving for a command: system/saving.h, with a message and an exit status for each error. */
#ifndef YUT_CLI_IO_SAVING_H
#define YUT_CLI_IO_SAVING_H

#include "cli/io/output.h"
#include "system/saving.h"

/* Ends the program with a message unless the status is SAVE_OK. Call it before errno changes. A
 * command that can say more about SAVE_OTHER_CONTENT does so first. */
void require_saved(save_status status, const char *path);

/* make_folders_for, or the end of the program. */
void require_folders_for(const char *path, unsigned mode);

#endif
