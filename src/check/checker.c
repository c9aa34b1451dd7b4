/* The public face of the board check: it puts to the stages the questions that an answer and its
 * explanation need. */
#include "check/explain/difference.h"
#include "check/explain/other_rules.h"

#include <stdlib.h>

/* Each leaves room under its round figure for the program and its input. */
static const uint64_t DEFAULT_MEMORY = 1900 * 1000 * 1000,
                      LARGER_DEFAULT_MEMORY = 3900 * 1000 * (uint64_t)1000;

yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                           yut_checker **checker) {
    yut_work work;
    *checker = NULL;
    if (!rules || yut_work_init(&work, options, DEFAULT_MEMORY) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    uint64_t replay_limit = work.options.max_memory ? work.limit : LARGER_DEFAULT_MEMORY;
    if (yut_has(rules, YUT_RULE_BANK) || yut_rules_memories(rules, NULL, 0))
        work.limit = replay_limit;
    *checker = malloc(sizeof **checker);
    if (!*checker) return YUT_ERROR_MEMORY;
    **checker = (yut_checker){rules, work, replay_limit};
    return YUT_OK;
}

void yut_checker_free(yut_checker *checker) {
    if (!checker) return;
    yut_forget_tables(checker);
    for (int i = 0; checker->helpers && i < checker->work.options.threads; i++)
        yut_checker_free(checker->helpers[i]);
    free(checker->helpers);
    free(checker);
}

yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible) {
    if (!yut_case_is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    yut_inquiry asked = {checker};
    checker->work.status = YUT_OK;
    bool found = yut_shared_square(&question->board) < 0 &&
                 yut_inquiry_begin(&asked, checker, checker->rules, question) &&
                 yut_has_game(&asked, &question->board, NULL);
    yut_inquiry_end(&asked);
    if (checker->work.status == YUT_OK) *possible = found;
    return checker->work.status;
}

static void explain(yut_inquiry *asked, const yut_case *question, yut_verdict *verdict) {
    yut_work *work = &asked->checker->work;
    bool shared = yut_shared_square(&question->board) >= 0;
    verdict->nearest.exact = true;
    /* A NO needs both answers, and a log that no game outlasts is as slow to refuse with a board.
     */
    bool lasts = yut_has_game(asked, NULL, NULL);
    if (lasts && !shared && yut_has_game(asked, &question->board, &verdict->game)) return;
    verdict->reason = lasts ? YUT_REASON_UNREACHABLE : YUT_REASON_GAME_OVER;
    if (shared) verdict->reason = YUT_REASON_SHARED_SQUARE;
    if (lasts && work->status == YUT_OK)
        verdict->nearest = yut_find_nearest(work, asked->tables, &asked->timeline);
}

yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                             yut_verdict **verdict) {
    *verdict = NULL;
    if (!yut_case_is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    yut_verdict *made = yut_verdict_new(checker->rules, question->throw_count);
    if (!made) return YUT_ERROR_MEMORY;
    yut_inquiry asked;
    checker->work.status = YUT_OK;
    if (yut_inquiry_begin(&asked, checker, checker->rules, question))
        explain(&asked, question, made);
    yut_inquiry_end(&asked);
    if (made->reason != YUT_REASON_NONE && made->reason != YUT_REASON_SHARED_SQUARE)
        yut_try_other_rules(checker, question, made);
    if (checker->work.status == YUT_OK)
        *verdict = made;
    else
        free(made);
    return checker->work.status;
}
