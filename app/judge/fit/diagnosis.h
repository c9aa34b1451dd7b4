/* What the judge has found out about a wrong program. */
#ifndef YUT_JUDGE_FIT_DIAGNOSIS_H
#define YUT_JUDGE_FIT_DIAGNOSIS_H

#include "judge/model/turning_point.h"
#include "judge/place/where.h"

enum { QUOTE_ROOM = 120 };

/* One fault: a known mistake, or a slip that has only a place. */
typedef struct {
    mistake what;
    bool is_alternative; /* no input tried tells it from the one before */
    bool is_guess;       /* an alternative that is only one way to make the slip before it */

    /* What the answers leave open is not told: anything but the place, or one detail. */
    bool is_vague, has_open_value, has_open_lanes;

    /* Of the cases tried whose answer this mistake changes, how many the program answered so. Both
     * are 0 for a mistake in how the program runs. */
    size_t telling, agreeing;
    slip_place where;
    turning_point turn; /* in the case that is shown */

    char quote[QUOTE_ROOM]; /* the program's own text that shows it, if any */
    int line;               /* of the source, or 0 */
} finding;

static inline bool has_name(const finding *one) {
    return !is_slip(&one->what) && !one->is_vague && !one->is_guess;
}

/* What the wrong answers have in common. YES is higher than NO. */
typedef enum {
    SAME_ANSWER, /* to every input */
    SAME_GAP,    /* between each wrong score and the right one */
    TOO_LOW,
    TOO_HIGH,
    LOW_AND_HIGH,
    ZERO_SCORE,
    NO_ONE_MOVE, /* too low, with no move to blame: that points to the search */
    SIGNS
} sign;

typedef struct {
    puzzle_case shown; /* the wrong answer that is explained first */
    LIST_OF(finding) findings;
    size_t unexplained; /* answers that the findings together do not account for */

    /* If they change few answers: on how many random cases, and of how many. */
    size_t rare_changes, rare_tries;

    bool shows[SIGNS]; /* only if nothing is found */
    int gap;
    bool was_cut_short;   /* the program was too slow to be asked all that was wanted */
    case_list next_cases; /* those whose answers would tell more */
} diagnosis;

/* The first finding that has a place, or NULL. */
const finding *placed_finding(const diagnosis *made);

void free_diagnosis(diagnosis *made);

#endif
