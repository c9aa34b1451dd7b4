/* The console, which speaks UTF-16 or an old code page unless it is told otherwise. */
#ifndef YUT_SYSTEM_WINDOWS_CONSOLE_H
#define YUT_SYSTEM_WINDOWS_CONSOLE_H

#include "system/windows/win32.h"

bool is_console(HANDLE handle);

/* If it is standard output, has it take UTF-8 and escape sequences until the program ends. The
 * earlier programs of a pipeline leave it alone, or they would undo that when they end. */
void prepare_console(void);

/* The shell goes on using it, so it must be as it was found. An exit or a Ctrl-C calls this. */
void restore_console(void);

/* Shows UTF-8, whatever the code page. */
void write_console(HANDLE console, const char *text);

/* read_available for what is typed, as UTF-8. A line that starts with Ctrl-Z is the end. */
ptrdiff_t read_console(HANDLE console, void *buffer, size_t room);

#endif
