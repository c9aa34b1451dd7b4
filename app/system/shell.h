/* Commands for a person to paste into a shell. */
#ifndef YUT_SYSTEM_SHELL_H
#define YUT_SYSTEM_SHELL_H

/* The text as one word of a command: quoted, unless a shell would leave it as it is. The caller
 * frees it. NULL if memory is short. */
char *shell_word(const char *text);

#endif
