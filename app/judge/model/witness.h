/* Witnesses: cases on which two models give different answers. */
#ifndef YUT_JUDGE_MODEL_WITNESS_H
#define YUT_JUDGE_MODEL_WITNESS_H

#include "judge/model/model.h"

/* Adds the witnesses that have this case's log: for the board check, boards that only one of the
 * models accepts. Returns how many. */
size_t add_witnesses(const model *first, const model *second, const puzzle_case *one,
                     case_list *found);

/* Witnesses on up to `wanted` new logs, out of at most `tries`, or fewer for a slow model. It walks
 * out from the seeds, since a witness's neighbours are far more often witnesses than random cases
 * are. The caller frees the items. */
case_list witnesses_near(const model *first, const model *second, const case_list *seeds,
                         size_t wanted, int tries, uint64_t *random);

/* Two-piece logs up to this long are quick to solve under hundreds of models. */
enum { QUICK_THROWS = 16 };
bool is_quick(const puzzle_case *one);

#endif
