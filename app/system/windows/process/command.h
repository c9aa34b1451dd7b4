/* A launch in the forms that CreateProcess takes. */
#ifndef YUT_SYSTEM_WINDOWS_PROCESS_COMMAND_H
#define YUT_SYSTEM_WINDOWS_PROCESS_COMMAND_H

#include "system/process.h"

#include <wchar.h>

typedef struct {
    wchar_t *program, *line;
    wchar_t *folder; /* NULL for the current one */
    wchar_t *environment;
} windows_command;

/* False, with errno set, on failure: EINVAL for a word that a batch file cannot be given unchanged.
 * free_windows_command must follow either way. */
bool make_windows_command(windows_command *made, const launch *what);
void free_windows_command(windows_command *made);

#endif
