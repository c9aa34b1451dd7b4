/* The files of a test set, in the order that they are run. */
#ifndef YUT_JUDGE_SUITE_SUITE_H
#define YUT_JUDGE_SUITE_SUITE_H

#include "judge/suite/test_file.h"

typedef enum { STAGE_SAMPLE, STAGE_CHOSEN, STAGE_LARGEST, STAGE_RANDOM, STAGE_COUNT } suite_stage;
enum { DEFAULT_SEED = 1, MOST_RANDOM_RUNS = 100000000 };

/* The index of a stage's first file. Random files never end. */
size_t stage_start(test_set set, suite_stage which);
suite_stage stage_of(test_set set, size_t index);

/* Only random files depend on the seed. */
test_file suite_file(test_set set, uint64_t seed, size_t index);

#endif
