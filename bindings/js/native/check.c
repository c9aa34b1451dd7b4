/* The board check. */
#include "take.h"

#include <string.h>

typedef struct {
    yut_checker *checker;
    const yut_rules *rules;
    double max_memory;
} kept_checker;

/* Its move tables serve the next case too. A call takes it away while it runs, since a progress
 * callback may start another. */
static kept_checker idle;

static yut_status borrow(kept_checker *wanted) {
    if (idle.checker && idle.rules == wanted->rules && idle.max_memory == wanted->max_memory) {
        wanted->checker = idle.checker;
        idle.checker = NULL;
        return YUT_OK;
    }
    yut_options options = options_with(wanted->max_memory);
    return yut_checker_new(wanted->rules, &options, &wanted->checker);
}

static void keep(kept_checker used) {
    yut_checker_free(idle.checker);
    idle = used;
}

static yut_status take_board(numbers *in, yut_board *board) {
    for (int team = 0; team < 2; team++) {
        size_t count;
        const int *squares = take_list(in, &count);
        if (count > YUT_MAX_PIECES) return YUT_ERROR_ARGUMENT;
        board->count[team] = (int)count;
        memcpy(board->squares[team], squares, count * sizeof *squares);
    }
    return YUT_OK;
}

static yut_status take_case(numbers *in, yut_case *question) {
    question->pieces = take(in);
    question->throws = (const yut_throw *)take_list(in, &question->throw_count);
    return take_board(in, &question->board);
}

EXPORT(draw_board)(numbers *in) {
    yut_board board;
    yut_status status = take_board(in, &board);
    PUT_WRITTEN(status, "value", yut_draw_board, &(yut_drawing){0}, &board);
    return status;
}

static yut_status put_explanation(yut_checker *checker, const yut_case *question) {
    yut_verdict *verdict;
    yut_status status = yut_check_explain(checker, question, &verdict);
    PUT_VIEW(status, "value", yut_view_verdict, question, verdict);
    yut_verdict_free(verdict);
    return status;
}

static yut_status put_answer(yut_checker *checker, const yut_case *question) {
    bool possible = false;
    yut_status status = yut_check(checker, question, &possible);
    put_flag("value", possible);
    return status;
}

EXPORT(check)(uint32_t rules, numbers *in, double max_memory, bool explain) {
    yut_case question = {0};
    kept_checker mine = {NULL, yut_rules_from_id(rules), max_memory};
    yut_status status = take_case(in, &question);
    if (!status) status = borrow(&mine);
    if (!status) status = (explain ? put_explanation : put_answer)(mine.checker, &question);
    keep(mine);
    return status;
}
