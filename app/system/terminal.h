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

/* fputs for a message. On Windows, only this is sure to show Korean on standard error. It takes no
 * memory, so a signal handler may use it. */
void print_text(FILE *stream, const char *text);

/* Whether standard input is a pipe from Windows PowerShell, which by default sends "?" in place of
 * each letter that is not ASCII. */
bool is_piped_by_powershell(void);

/* After a write has failed: whether that is because nothing reads the pipe any more. */
bool has_reader_left(void);

#endif
