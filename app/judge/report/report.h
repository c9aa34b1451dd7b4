/* A judgement, for people and for scripts. */
#ifndef YUT_JUDGE_REPORT_H
#define YUT_JUDGE_REPORT_H

#include "judge/examine/examine.h"
#include "judge/run/program.h"

typedef struct {
    const char *name;
    run_limits limits;
    judgement result;
} report;

/* "AC", "WA" and so on. */
const char *verdict_code(verdict which);

/* Unless it is `in_full`, it is kept to one screen. */
void print_report(const examination *plan, const report *one, bool in_full);
void print_summary(const examination *plan, const report *reports, int count);
void print_report_json(const examination *plan, const report *one);

/* In report_mistakes.c: what to bear in mind before the input, and the causes after it. */
void print_caveats(const diagnosis *found, bool in_full);
void print_mistakes(test_set set, const diagnosis *found, bool in_full);

#endif
