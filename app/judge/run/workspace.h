/* The temporary folder of one judging. However the judge ends, short of SIGKILL, its runs are
 * stopped and the folder is removed. */
#ifndef YUT_JUDGE_WORKSPACE_H
#define YUT_JUDGE_WORKSPACE_H

#include "judge/models/list.h"

void open_workspace(void);
void close_workspace(void);

/* An absolute path. */
const char *workspace_folder(void);

/* Writes a file there, or ends the program. The caller frees the path. */
text write_in_workspace(const char *name, const text *content);

/* Writes a whole file anywhere. False, with errno set, on failure. `flags` are added to open's. */
bool write_file(const char *path, const text *content, int flags);

#endif
