/* What the tests of the board check's public functions share. `rules` is the rule set in use. */
#ifndef YUT_TESTS_CHECKING_H
#define YUT_TESTS_CHECKING_H

#include "support/cases.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const yut_rules *rules;
enum { ROOM = YUT_MAX_THROWS };
static yut_throw throws[ROOM];

static inline int use_contest_rules(void **unused __attribute__((unused))) {
    rules = yut_rules_standard();
    return 0;
}

/* Each letter of `steps` is a throw: 1 to 5, b for Backdo, n for Nak, or ?. The squares are as
 * `yut check --a` takes them. */
static inline yut_case typed_case(int pieces, const char *steps, const char *a, const char *b) {
    yut_case question = {pieces, strlen(steps), throws};
    static const char LETTERS[] = "12345bn?";
    for (size_t i = 0; steps[i]; i++) throws[i] = (yut_throw)(strchr(LETTERS, steps[i]) - LETTERS);
    for (int team = 0; team < 2; team++) {
        const char *text = team ? b : a;
        for (char *end; *text; text = end)
            question.board.squares[team][question.board.count[team]++] =
                (int)strtol(text, &end, 10);
    }
    return question;
}

static inline yut_status try_explain(const yut_case *question, yut_options options,
                                     yut_verdict **verdict) {
    yut_checker *checker;
    assert_ok(yut_checker_new(rules, &options, &checker));
    yut_status status = yut_check_explain(checker, question, verdict);
    yut_checker_free(checker);
    return status;
}

static inline void assert_replays(const yut_case *question, const yut_verdict *verdict) {
    size_t throw_count, move_count;
    const yut_throw *filled = yut_verdict_throws(verdict, &throw_count);
    const yut_move *moves = yut_verdict_moves(verdict, &move_count);
    bool possible = yut_verdict_reason(verdict) == YUT_REASON_NONE;
    assert_int_equal(throw_count, possible ? question->throw_count : 0);
    assert_true(possible ? log_replays(rules, question, filled, moves, move_count) : !move_count);
}

static inline yut_verdict *verdict_on(yut_case question) {
    yut_verdict *verdict;
    assert_ok(try_explain(&question, (yut_options)YUT_OPTIONS_INIT, &verdict));
    assert_replays(&question, verdict);
    return verdict;
}

static inline yut_reason reason_for(yut_case question) {
    yut_verdict *verdict = verdict_on(question);
    yut_reason reason = yut_verdict_reason(verdict);
    yut_verdict_free(verdict);
    return reason;
}

#endif
