/* Whether a person is at the other end of a stream. */
#ifndef YUT_SYSTEM_TERMINAL_H
#define YUT_SYSTEM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* True for a terminal that understands escape sequences. */
bool is_terminal(FILE *stream);

/* True if standard output is such a terminal, and NO_COLOR is not set. */
bool use_colour(void);

#endif
