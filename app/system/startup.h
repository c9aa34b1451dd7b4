/* How the program was started, and for whom. */
#ifndef YUT_SYSTEM_STARTUP_H
#define YUT_SYSTEM_STARTUP_H

#include <stdbool.h>

/* Call it first. From then on the arguments are UTF-8, and the standard streams carry UTF-8 with
 * no change to the ends of lines. */
void start_up(int *argc, char ***argv);

/* The user's language, such as "ko-KR", where it is set apart from the environment; else "". */
const char *system_language(void);

/* Whether a window was opened for this program alone, and will close with it: a double click. */
bool has_own_window(void);

#endif
