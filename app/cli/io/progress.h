/* A progress bar on standard error, shown on a terminal once work has taken a second. */
#ifndef YUT_CLI_IO_PROGRESS_H
#define YUT_CLI_IO_PROGRESS_H

#include "system/clock.h"

#include <stdbool.h>

/* A yut_progress_fn that needs no context and never cancels. */
bool show_progress(void *context, const char *stage, double done);

/* Erases the bar. Call it before printing. */
void clear_progress(void);

/* The same, and the next piece of work gets its own quiet second. */
void end_progress(void);

#endif
