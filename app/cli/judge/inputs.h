/* The files of --input and --save. Each function ends the program with a message if it fails. */
#ifndef YUT_CLI_JUDGE_INPUTS_H
#define YUT_CLI_JUDGE_INPUTS_H

#include "cli/io/saving.h"
#include "judge/suite/test_file.h"

/* Reads an input as people type it. It must be within the set's limits. */
test_file read_test_file(test_set set, const char *path);

/* Claims a file for a failing input. Unless forced, it must be new, or hold an input just as the
 * judge saves one. */
file_claim claim_input_file(test_set set, const char *path, bool force);

void save_test_file(file_claim *claim, const test_file *file);

#endif
