/* A judgement, for people and for scripts. */
#ifndef YUT_CLI_JUDGE_REPORT_H
#define YUT_CLI_JUDGE_REPORT_H

#include "cli/io/output.h"
#include "judge/run/submission.h"

/* "AC", "WA" and so on. */
const char *verdict_code(const submission *one);

/* The names that scripts see: "missing-tool", "java-package" and so on. */
const char *obstacle_name(const submission *one);
extern const char *const WARNING_NAMES[WARNINGS];

/* Rounded up. */
int mebibytes(memory_peak peak);

/* Unless it is `in_full`, it is kept to one screen. */
void print_report(const examination *plan, const submission *one, bool in_full);

void print_summary(test_set set, const submission *all, size_t count);
void print_csv_heading(const submission *all, size_t count);
void print_csv_row(test_set set, const submission *one);

/* Why a program got no verdict. */
#define OBSTACLE_TEXT(one) obstacle_text((char[LINE_ROOM]){0}, one)
const char *obstacle_text(char *out, const submission *one);

void print_report_json(const examination *plan, const submission *one);

/* In causes.c: what to bear in mind before the input, and the causes after it. */
void print_caveats(const diagnosis *found, bool in_full);
void print_mistakes(test_set set, const diagnosis *found, bool in_full);

#endif
