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

/* `with_play` also draws the right play. */
void print_report(const examination *plan, const report *one, bool with_play);
void print_summary(const examination *plan, const report *reports, int count);
void print_report_json(const examination *plan, const report *one);

/* In report_mistakes.c. */
void print_mistakes(test_set set, const judgement *result);

#endif
