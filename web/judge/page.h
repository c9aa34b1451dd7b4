/* What the parts of the judge's module share. web/src/test/judge.ts is the other side. */
#ifndef YUT_WEB_JUDGE_PAGE_H
#define YUT_WEB_JUDGE_PAGE_H

#include "judge/fit/diagnosis.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

/* The parts of a report that a sentence can go in. */
typedef enum { TELLS_STAGE, TELLS_REMARK, TELLS_CAUSE, TELLS_SIGN, TELLS_MOVE } sentence_kind;

/* One of report_messages, with up to two numbers. */
void tell_message(sentence_kind kind, const char *key, long first, long second);

/* A case with its right answer. */
void tell_case(const puzzle_case *one, int right);

/* Its sentences, and the move to draw. */
void tell_diagnosis(test_set set, const diagnosis *made);

#endif
