/* Which file a command's first word stands for, on Windows. */
#ifndef YUT_SYSTEM_WINDOWS_PROCESS_PROGRAMS_H
#define YUT_SYSTEM_WINDOWS_PROCESS_PROGRAMS_H

#include <stdbool.h>

/* A bare name is looked for on PATH, and a relative path in `folder`, unless that is NULL. The
 * ending may be left out. The caller frees it; NULL if there is no such file. */
char *find_program(const char *name, const char *folder);

bool is_batch_file(const char *path);

#endif
