/* Answers board checks with the last-resort stage alone. */
#include "check/bridge.h"
#include "check/difference.h"
#include "stdin_reader.h"

static bool sweep_finds(const yut_case *question) {
    yut_work work;
    yut_check_tables tables;
    yut_search search;
    if (yut_shared_square(&question->board) >= 0) return false;
    if (yut_work_init(&work, NULL, UINT64_MAX) != YUT_OK ||
        !yut_check_tables_init(&tables, &work, yut_rules_standard(), question->pieces) ||
        !yut_search_init(&search, &work, &tables, question, &question->board))
        abort();
    yut_exact ends = yut_exact_start(&search);
    yut_answer answer = yut_bridge(&ends, UINT64_MAX);
    if (answer == ANSWER_UNKNOWN) abort();
    yut_exact_free(&ends);
    yut_search_free(&search);
    yut_check_tables_free(&tables, &work);
    return answer == ANSWER_YES;
}

int main(void) {
    return answer_checks(sweep_finds);
}
