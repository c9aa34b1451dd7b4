/* The temporary folder of one judging. However the judge ends, short of SIGKILL, its runs are
 * stopped and the folder is removed. */
#ifndef YUT_JUDGE_WORKSPACE_H
#define YUT_JUDGE_WORKSPACE_H

#include "judge/run/text.h"

void open_workspace(void);
void close_workspace(void);

/* An absolute path. */
const char *workspace_folder(void);

/* Writes a file there, or ends the program. The caller frees the path. */
text write_in_workspace(const char *name, const text *content);

#endif
