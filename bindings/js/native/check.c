/* The board check. */
#include "values.h"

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

static yut_status take_case(numbers *in, yut_case *question) {
    question->pieces = take(in);
    question->throws = (const yut_throw *)take_list(in, &question->throw_count);
    for (int team = 0; team < 2; team++) {
        size_t count;
        const int *squares = take_list(in, &count);
        if (count > YUT_MAX_PIECES) return YUT_ERROR_ARGUMENT;
        question->board.count[team] = (int)count;
        memcpy(question->board.squares[team], squares, count * sizeof *squares);
    }
    return YUT_OK;
}

static yut_status replay(const yut_verdict *verdict, yut_history *history) {
    size_t throws_left, moves_left;
    const yut_throw *throws = yut_verdict_throws(verdict, &throws_left);
    const yut_move *moves = yut_verdict_moves(verdict, &moves_left);
    yut_status status = YUT_OK;
    while (!status) {
        bool throw_due = yut_position_throw_due(yut_history_now(history));
        if (!(throw_due ? throws_left-- : moves_left--)) break;
        status =
            throw_due ? yut_history_throw(history, *throws++) : yut_history_play(history, moves++);
    }
    return status;
}

static yut_status put_game(int pieces, const yut_verdict *verdict) {
    yut_position *start;
    yut_history *history = NULL;
    yut_status status = yut_position_new(yut_verdict_rules(verdict), pieces, &start);
    if (!status) status = yut_history_new(start, &history);
    if (!status) status = replay(verdict, history);
    open_object("game");
    if (!status) put_history(history);
    close_value();
    yut_history_free(history);
    yut_position_free(start);
    return status;
}

static void put_alternatives(const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_rules *rules = yut_verdict_rules(verdict);
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    put_flag("nearestExact", yut_verdict_nearest_exact(verdict));
    open_list("nearest");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_squares(&nearest[i]);
        PUT_SENTENCE("description", yut_describe_difference, rules, &question->board, &nearest[i]);
        close_value();
    }
    close_value();
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    open_list("otherRules");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_name("rules", yut_rules_name(others[i]));
        PUT_SENTENCE("description", yut_describe_other_rules, rules, others[i]);
        close_value();
    }
    close_value();
}

static yut_status put_explanation(yut_checker *checker, const yut_case *question) {
    static const char *const REASONS[] = {[YUT_REASON_SHARED_SQUARE] = "shared-square",
                                          [YUT_REASON_GAME_OVER] = "game-over",
                                          [YUT_REASON_UNREACHABLE] = "unreachable"};
    yut_verdict *verdict;
    yut_status status = yut_check_explain(checker, question, &verdict);
    if (status) return status;
    yut_reason reason = yut_verdict_reason(verdict);
    put_flag("possible", reason == YUT_REASON_NONE);
    PUT_SENTENCE("description", yut_describe_reason, question, reason);
    put_alternatives(question, verdict);
    if (reason == YUT_REASON_NONE)
        status = put_game(question->pieces, verdict);
    else
        put_name("reason", REASONS[reason]);
    yut_verdict_free(verdict);
    return status;
}

static yut_status put_answer(yut_checker *checker, const yut_case *question) {
    bool possible = false;
    yut_status status = yut_check(checker, question, &possible);
    put_flag("possible", possible);
    return status;
}

EXPORT(check)(size_t rules, numbers *in, double max_memory, bool explain) {
    yut_case question = {0};
    kept_checker mine = {NULL, yut_rules_at(rules), max_memory};
    yut_status status = take_case(in, &question);
    if (!status) status = borrow(&mine);
    if (!status) status = (explain ? put_explanation : put_answer)(mine.checker, &question);
    keep(mine);
    return status;
}
