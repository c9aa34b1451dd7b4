/* Telling a built program from a command that was typed without its "--". */
#ifndef YUT_JUDGE_COMMAND_H
#define YUT_JUDGE_COMMAND_H

#include "cli/io/arguments.h"

/* A regular file that may be run. */
bool is_executable(const char *path);

/* Ends the program with the line to type, if the words after the set are such as "python3 a.py".
 * Call it before parsing, which would stumble on that command's own options. */
void refuse_bare_command(int argc, char **argv, const option_spec *specs);

#endif
