/* The judge's naming of mistakes. web/src/work/judge.worker.ts is the other side. */
#include "judge/fit/diagnose.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

enum { SENTENCE_ROOM = 1024 };

void IMPORT(found)(const char *english, const char *korean, bool is_alternative);

/* A case whose answer would tell more, with its right answer. */
void IMPORT(ask)(const char *log, int pieces, const int *a, int a_count, const int *b, int b_count,
                 int right);

void EXPORT(add_case)(int pieces, int answer);
void EXPORT(add_steps)(int steps);
void EXPORT(add_square)(yut_team team, int square);
size_t EXPORT(name)(test_set set);

/* An instance is used once, so nothing is freed. */
static case_list cases;
static LIST_OF(int) answers;

void add_case(int pieces, int answer) {
    APPEND(&cases, (puzzle_case){.pieces = pieces});
    APPEND(&answers, answer);
}

/* These two add to the last case. */
void add_steps(int steps) {
    puzzle_case *last = &cases.items[cases.count - 1];
    insert_in_log(last, log_length(last), steps);
}

void add_square(yut_team team, int square) {
    yut_board *board = &cases.items[cases.count - 1].board;
    board->squares[team][board->count[team]++] = square;
}

/* Returns how many answers the mistakes leave unexplained. */
size_t name(test_set set) {
    diagnosis made = name_mistakes(set, cases.items, answers.items, cases.count);
    model right = right_model(set);
    for (size_t i = 0; i < made.findings.count; i++) {
        const finding *one = &made.findings.items[i];
        char english[SENTENCE_ROOM], korean[SENTENCE_ROOM];
        found(describe_finding(english, sizeof english, YUT_ENGLISH, set, one),
              describe_finding(korean, sizeof korean, YUT_KOREAN, set, one), one->is_alternative);
    }
    for (size_t i = 0; i < made.next_cases.count && !made.findings.count; i++) {
        const puzzle_case *one = &made.next_cases.items[i];
        const yut_board *board = &one->board;
        ask(one->log, one->pieces, board->squares[0], board->count[0], board->squares[1],
            board->count[1], model_answer(&right, one));
    }
    return made.unexplained;
}
