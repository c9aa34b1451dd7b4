/* Mistakes in how a program is built, reads, prints and searches. No model has them, so each has an
 * experiment. Each function is false unless it shows one to be the cause. */
#ifndef YUT_JUDGE_HABITS_H
#define YUT_JUDGE_HABITS_H

#include "judge/examine/session.h"
#include "judge/fit/diagnose.h"

static inline bool blame(finding *found, mistake_kind kind) {
    *found = (finding){{kind, NO_SQUARE}};
    return true;
}

/* From the compiler's complaint. */
bool find_building_habit(const outcome *failure, finding *found);

/* Those that spoil nearly every run. They may make results vary, so look before repeating any. */
bool find_reading_habit(session *s, const trial *failure, finding *found);

bool find_printing_habit(session *s, const trial *failure, finding *found);

/* The rest, which need a shrunk failure. */
bool find_habit(session *s, const trial *failure, finding *found);

/* How many of the published cases, each alone and in this layout, get the right answer somewhere in
 * the output. It gives up at 0 once half cannot be reached. */
size_t samples_answered(session *s, input_layout layout);

#endif
