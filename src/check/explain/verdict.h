/* An answer with its explanation. */
#ifndef YUT_CHECK_EXPLAIN_VERDICT_H
#define YUT_CHECK_EXPLAIN_VERDICT_H

#include "check/explain/nearest.h"
#include "check/explain/replay.h"

struct yut_verdict {
    const yut_rules *rules;
    yut_reason reason;
    yut_replay game;
    yut_nearest nearest;
    const yut_rules *other_rules[RULE_KEYS * MOST_VALUES];
    size_t other_rule_count;
};

/* An empty verdict with room for a game of so many throws, or NULL if there is no memory. */
yut_verdict *yut_verdict_new(const yut_rules *rules, size_t throws);

#endif
