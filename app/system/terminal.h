/* The standard streams, and whether a person is at their other end. */
#ifndef YUT_SYSTEM_TERMINAL_H
#define YUT_SYSTEM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* True for a terminal that understands escape sequences. */
bool is_terminal(FILE *stream);

/* True if standard output is such a terminal, and NO_COLOR is not set. */
bool use_colour(void);

/* Writes a few bytes to standard output, faster than fwrite. No other thread may be printing. */
void print_bytes(const char *bytes, size_t size);

#endif
