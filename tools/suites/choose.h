/* The searches behind the stored suites. Each returns a list whose items the caller frees. */
#ifndef YUT_SUITES_CHOOSE_H
#define YUT_SUITES_CHOOSE_H

#include "judge/model/model.h"

/* A model with one mistake, and how many more cases should expose it. */
typedef struct {
    model wrong;
    int wanted;
    case_list witnesses;
} target;
typedef LIST_OF(target) target_list;

/* Each wants one case. */
target_list list_targets(test_set set);
void free_targets(target_list *targets);

/* How many of the targets that want a case this one exposes. `take` counts it towards them. */
int count_exposed(target_list *targets, const puzzle_case *one, bool take);

/* Says on standard error which mistakes nothing exposed. */
void report_unexposed(const target_list *targets);

/* Drops each case that the others make needless, for targets that want this many. */
void drop_needless(test_set set, case_list *cases, int (*wanted)(const mistake *one));

/* Puts first, again and again, the case that exposes most of what is still unexposed. */
void order_by_catch(test_set set, case_list *cases);

case_list choose_dice_cases(void);
case_list choose_board_cases(test_set set);
case_list choose_largest_cases(test_set set);

#endif
