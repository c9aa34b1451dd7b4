/* Answers board checks with the last-resort stage alone. */
#include "check/bounds/relaxation.h"
#include "check/explain/difference.h"
#include "check/sweep/between.h"
#include "stdin_reader.h"

static bool sweep_finds(const yut_case *question) {
    yut_work work;
    yut_check_tables tables;
    yut_timeline timeline;
    const yut_rules *rules = yut_rules_standard();
    if (yut_shared_square(&question->board) >= 0) return false;
    if (yut_work_init(&work, NULL, UINT64_MAX) != YUT_OK ||
        !yut_check_tables_init(&tables, &work, rules, question->pieces) ||
        !yut_timeline_init(&timeline, &work, rules, question, true))
        abort();
    yut_search search = yut_search_start(&work, &tables, &timeline, &question->board);
    yut_exact ends = yut_exact_start(&search);
    yut_answer answer = yut_relax(&search, UINT64_MAX);
    if (search.is_relaxed) answer = yut_sweep_between(&ends, UINT64_MAX);
    if (answer == ANSWER_UNKNOWN) abort();
    yut_exact_free(&ends);
    yut_search_free(&search);
    yut_timeline_free(&timeline, &work);
    yut_check_tables_free(&tables, &work);
    return answer == ANSWER_YES;
}

int main(void) {
    return answer_checks(sweep_finds);
}
