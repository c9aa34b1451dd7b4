/* What one run is given: its cases, as the contest lays them out, and their answers. */
#ifndef YUT_JUDGE_TEST_FILE_H
#define YUT_JUDGE_TEST_FILE_H

#include "judge/models/case.h"
#include "judge/run/tokens.h"

/* All but the first are only for finding out why a program fails. */
typedef enum {
    STRICT,
    THROUGH_PIPE,
    WITHOUT_EMPTY_LINES,
    WITH_EXTRA_COUNT,
    WITHOUT_COUNT
} input_layout;

typedef struct {
    int count;
    puzzle_case cases[MOST_CASES];
    input_layout layout;
} test_file;

test_file file_of(const puzzle_case *cases, size_t count);

/* Orders files, the simpler first. */
int compare_files(const test_file *first, const test_file *second);

bool has_empty_line(const test_file *file);

/* The strict layout, with a line for each empty list. */
text input_text(const test_file *file);

/* The right answers, from the library. */
void solve_file(const test_file *file, int answers[MOST_CASES]);
text answers_text(const test_file *file, const int *answers);
text expected_text(const test_file *file);

/* False unless the output is one answer for each case, in the contest's form. */
bool read_answers(const test_file *file, const text *output, int answers[MOST_CASES]);

/* Reads a file as people type it. Ends the program if it is bad, or outside the set's limits. */
test_file read_test_file(test_set set, const char *path);

#endif
