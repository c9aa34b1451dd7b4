/* The rule sets, one key away, that allow a board which the checker's own refuse. */
#ifndef YUT_CHECK_EXPLAIN_OTHER_RULES_H
#define YUT_CHECK_EXPLAIN_OTHER_RULES_H

#include "check/explain/verdict.h"
#include "check/inquiry.h"

/* Lists in the verdict those under which a bounded effort finds a game. */
void yut_try_other_rules(yut_checker *checker, const yut_case *question, yut_verdict *verdict);

#endif
