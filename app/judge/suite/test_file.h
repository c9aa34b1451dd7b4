/* What one run is given: its cases, as the contest lays them out, and their answers. */
#ifndef YUT_JUDGE_SUITE_TEST_FILE_H
#define YUT_JUDGE_SUITE_TEST_FILE_H

#include "judge/base/case.h"
#include "judge/base/tokens.h"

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

/* Answers to its cases, as a program should print them. */
text answers_text(const test_file *file, const int *answers);

#endif
