/* Judging a program that the page cannot run, from output that its author pastes. */
#include "judge/fit/diagnose.h"
#include "judge/suite/marking.h"
#include "judge/suite/suite.h"
#include "page.h"

void IMPORT(take_marking)(output_form form, const int *answers, size_t count, size_t fault_at);

void EXPORT(tell_suite)(test_set set);
void EXPORT(mark)(bool is_dice, char *output, size_t size, size_t count);
void EXPORT(clear_cases)(void);
void EXPORT(add_case)(int pieces, int answer);
void EXPORT(add_steps)(int steps);
void EXPORT(add_square)(yut_team team, int square);
size_t EXPORT(simplest_case)(void);
void EXPORT(explain)(test_set set, size_t unprompted);

/* Board checks go from small to large, so that a slow program gets as far as it can. Dice cases
 * keep their order, which puts the most telling first. */
void tell_suite(test_set set) {
    case_list all = {0};
    for (size_t index = 0; index < stage_start(set, STAGE_RANDOM); index++) {
        test_file file = suite_file(set, DEFAULT_SEED, index);
        for (int i = 0; i < file.count; i++) APPEND(&all, file.cases[i]);
    }
    if (set != SET_DICE) sort_cases(&all);
    for (size_t i = 0; i < all.count; i++) {
        int right[MOST_CASES];
        test_file alone = file_of(&all.items[i], 1);
        solve_file(&alone, right);
        tell_case(alone.cases, right[0]);
    }
    free(all.items);
}

/* Frees the output. */
void mark(bool is_dice, char *output, size_t size, size_t count) {
    int *given = allocate(count, sizeof *given);
    marking read = read_answers(is_dice, &(text){output, size}, given, count);
    take_marking(read.form, given, read.count, (size_t)(read.fault.start - output));
    free(given);
    free(output);
}

static case_list cases;
static LIST_OF(int) answers;

void clear_cases(void) {
    cases.count = answers.count = 0;
}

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

size_t simplest_case(void) {
    size_t simplest = 0;
    for (size_t i = 1; i < cases.count; i++)
        if (compare_cases(&cases.items[i], &cases.items[simplest]) < 0) simplest = i;
    return simplest;
}

/* Tells the diagnosis, and the cases whose answers would tell more. */
void explain(test_set set, size_t unprompted) {
    diagnosis made = diagnose_answers(set, cases.items, answers.items, cases.count, unprompted);
    model right = right_model(set);
    tell_diagnosis(set, &made);
    for (size_t i = 0; i < made.next_cases.count; i++)
        tell_case(&made.next_cases.items[i], model_answer(&right, &made.next_cases.items[i]));
    free_diagnosis(&made);
}
