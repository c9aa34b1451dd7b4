/* The cases that every judging starts with. */
#ifndef YUT_JUDGE_SUITE_STORED_H
#define YUT_JUDGE_SUITE_STORED_H

#include "judge/base/case.h"

typedef struct {
    const puzzle_case *items;
    size_t count;
} case_span;

/* The puzzles' published samples. Small leaves out the two cases that have two pieces. */
extern const case_span SAMPLE_CASES[SET_COUNT];

/* Cases that expose the modelled mistakes, those that expose most first. */
extern const case_span CHOSEN_CASES[SET_COUNT];

/* Cases of the largest size, with the most lines of play. */
extern const case_span LARGEST_CASES[SET_COUNT];

#endif
