/* Writing files so that nothing is lost. Each function ends the program with a message if it fails.
 */
#ifndef YUT_CLI_FILES_H
#define YUT_CLI_FILES_H

#include "cli/output.h"

/* Renaming would replace a link or a device, so links are followed, even to a file that is yet to
 * be made, and a device is refused. The caller frees the result. */
char *regular_path(const char *option, const char *path);

/* Makes the folders that lead to a file. */
void make_folders_for(const char *path, unsigned mode);

/* Closes `file`, which was opened as `partial`, and gives it the name `path` for good. */
void put_in_place(FILE *file, const char *partial, const char *path);

#endif
