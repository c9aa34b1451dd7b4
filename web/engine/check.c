/* The board check: one case explained, or a whole file answered. */
#include "values.h"

static yut_status put_game(int pieces, const yut_verdict *verdict) {
    size_t count;
    const yut_move *moves = yut_verdict_moves(verdict, &count);
    yut_position *position;
    yut_status status = yut_position_new(yut_rules_standard(), pieces, &position);
    if (status) return status;
    put_position("start", position);
    open_list("turns");
    for (size_t i = 0; i < count && !status; i++) {
        status = yut_position_throw(position, moves[i].thrown);
        if (!status) status = yut_position_play(position, &moves[i]);
        open_object(NULL);
        put_move("move", &moves[i]);
        put_position("after", position);
        close_value();
    }
    close_value();
    yut_position_free(position);
    return status;
}

static yut_status put_verdict(const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    yut_reason reason = yut_verdict_reason(verdict);
    put_flag("possible", reason == YUT_REASON_NONE);
    PUT_SENTENCE("reason", yut_describe_reason, question, reason);
    put_flag("nearestExact", yut_verdict_nearest_exact(verdict));
    open_list("nearest");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_board("board", &nearest[i]);
        PUT_SENTENCE("sentence", yut_describe_difference, yut_rules_standard(), &question->board,
                     &nearest[i]);
        close_value();
    }
    close_value();
    return put_game(question->pieces, verdict);
}

EXPORT(check)(int pieces, const bytes *thrown, const bytes *a, const bytes *b, double max_memory) {
    static yut_throw throws[YUT_MAX_THROWS];
    yut_case question = {pieces, thrown->size, throws, {.count = {(int)a->size, (int)b->size}}};
    if (thrown->size > YUT_MAX_THROWS ||
        !take_numbers(a, question.board.squares[YUT_TEAM_A], YUT_MAX_PIECES) ||
        !take_numbers(b, question.board.squares[YUT_TEAM_B], YUT_MAX_PIECES))
        return YUT_ERROR_ARGUMENT;
    for (size_t i = 0; i < thrown->size; i++) throws[i] = (yut_throw)thrown->at[i];

    yut_options options = page_options(max_memory);
    yut_checker *checker;
    yut_verdict *verdict = NULL;
    yut_status status = yut_checker_new(yut_rules_standard(), &options, &checker);
    if (!status) status = yut_check_explain(checker, &question, &verdict);
    if (!status) status = put_verdict(&question, verdict);
    yut_verdict_free(verdict);
    yut_checker_free(checker);
    return status;
}

typedef struct {
    size_t answered, count;
} file_progress;

static bool report_file_progress(void *context, const char *stage, double done) {
    const file_progress *file = context;
    report_progress(stage, ((double)file->answered + done) / (double)file->count);
    return true;
}

/* Answers the first `count` cases, which read_cases has found to be well formed. It stops early at
 * a case that needs too much memory, so that the answers before it are kept. */
EXPORT(check_file)(const bytes *text, size_t count, double max_memory) {
    file_progress file = {0, count};
    yut_options options = page_options(max_memory);
    options.progress = report_file_progress;
    options.context = &file;
    yut_checker *checker;
    yut_reader *reader = NULL;
    yut_status status = yut_checker_new(yut_rules_standard(), &options, &checker);
    if (!status) status = yut_reader_from_text(text->at, text->size, NULL, &reader);
    open_list("answers");
    for (; !status && file.answered < count; file.answered++) {
        yut_case question;
        bool possible;
        report_file_progress(&file, "page.stage.cases", 0);
        status = yut_read_case(reader, &question);
        if (!status) status = yut_check(checker, &question, &possible);
        if (!status) put_flag(NULL, possible);
    }
    close_value();
    yut_reader_free(reader);
    yut_checker_free(checker);
    return status == YUT_ERROR_MEMORY ? YUT_OK : status;
}
