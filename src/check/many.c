/* Checks many cases at once. A small case cannot keep several threads busy, so each thread takes
 * whole cases, with a checker of its own. */
#include "base/parallel.h"
#include "check/inquiry.h"

#include <stdlib.h>

/* A helper reports no progress, so it takes only cases that are over in moments. */
enum { MOST_PIECES = 2, MOST_THROWS = 100, HELPER_MEMORY = 16 << 20, CASES_A_THREAD = 16 };

typedef struct {
    yut_checker *checker;
    const yut_case *questions;
    bool *possible, *is_decided;
} job;

static void decide_if_small(void *context, size_t index, int worker) {
    const job *all = context;
    const yut_case *question = &all->questions[index];
    yut_checker **helper = &all->checker->helpers[worker];
    yut_options options = {1, all->checker->work.options.vectors, HELPER_MEMORY};
    if (question->pieces > MOST_PIECES || question->throw_count > MOST_THROWS) return;
    if (!*helper && yut_checker_new(all->checker->rules, &options, helper) != YUT_OK) return;
    all->is_decided[index] = yut_check(*helper, question, &all->possible[index]) == YUT_OK;
}

/* Returns which cases the helpers have decided, for the caller to free; NULL if they took none. */
static bool *share_out(yut_checker *checker, const yut_case *questions, size_t count,
                       bool *possible) {
    yut_work team = checker->work;
    size_t threads = MIN((size_t)team.options.threads, count / CASES_A_THREAD);
    if (threads < 2 || team.options.max_memory) return NULL;
    if (!checker->helpers)
        checker->helpers = calloc((size_t)team.options.threads, sizeof(yut_checker *));
    job all = {checker, questions, possible, checker->helpers ? calloc(count, sizeof(bool)) : NULL};
    team.options.threads = (int)threads;
    if (all.is_decided) yut_parallel(&team, count, decide_if_small, &all);
    return all.is_decided;
}

yut_status yut_check_many(yut_checker *checker, const yut_case *questions, size_t count,
                          bool *possible, size_t *answered) {
    bool *is_decided = share_out(checker, questions, count, possible);
    yut_status status = YUT_OK;
    size_t i = 0;
    for (; i < count; i++) {
        if (!is_decided || !is_decided[i]) status = yut_check(checker, &questions[i], &possible[i]);
        if (status != YUT_OK) break;
    }
    free(is_decided);
    *answered = i;
    return status;
}
