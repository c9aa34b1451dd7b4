/* Editing, ordering and converting cases. */
#include "judge/base/case.h"

#include <string.h>

const set_limits SET_LIMITS[SET_COUNT] = {[SET_SMALL] = {MOST_CASES, 1, 20},
                                          [SET_LARGE] = {MOST_CASES, MOST_PIECES, LONGEST_LOG},
                                          [SET_DICE] = {1, 0, YUT_DICE_CONTEST_ROLLS}};

const char *const SET_NAMES[] = {"small", "large", "dice", NULL};

_Thread_local uint64_t effort_spent;

static const yut_throw BY_STEPS[MOST_STEPS] = {YUT_DO, YUT_GAE, YUT_GUL, YUT_YUT, YUT_MO};

int log_length(const puzzle_case *one) {
    return (int)strlen(one->log);
}

void remove_from_log(puzzle_case *one, int index, int count) {
    const char *rest = one->log + index + count;
    memmove(one->log + index, rest, strlen(rest) + 1);
}

void insert_in_log(puzzle_case *one, int index, int steps) {
    char *rest = one->log + index;
    memmove(rest + 1, rest, strlen(rest) + 1);
    *rest = (char)('0' + steps);
}

bool next_log(puzzle_case *one) {
    for (int i = log_length(one) - 1; i >= 0; i--) {
        if (++one->log[i] <= '0' + MOST_STEPS) return true;
        one->log[i] = '1';
    }
    return false;
}

puzzle_case first_log(int pieces, int length) {
    puzzle_case one = {.pieces = pieces};
    memset(one.log, '1', (size_t)length);
    return one;
}

static int total_steps(const puzzle_case *one) {
    int total = 0;
    for (int i = 0; one->log[i]; i++) total += steps_at(one, i);
    return total;
}

static int compare_boards(const yut_board *a, const yut_board *b) {
    int order = a->count[0] + a->count[1] - b->count[0] - b->count[1];
    if (!order) order = b->count[0] - a->count[0];
    for (int team = 0; team < 2; team++)
        for (int i = 0; !order && i < a->count[team]; i++)
            order = a->squares[team][i] - b->squares[team][i];
    return order;
}

int compare_cases(const void *first, const void *second) {
    const puzzle_case *a = first, *b = second;
    int order = log_length(a) - log_length(b);
    if (!order) order = a->pieces - b->pieces;
    if (!order) order = total_steps(a) - total_steps(b);
    if (!order) order = strcmp(a->log, b->log);
    return order ? order : compare_boards(&a->board, &b->board);
}

void sort_cases(case_list *cases) {
    cases->count = sort_distinct(cases->items, cases->count, sizeof *cases->items, compare_cases);
}

yut_throw throw_of(int steps) {
    return BY_STEPS[steps - 1];
}

int steps_of(yut_throw thrown) {
    int steps = 1;
    while (steps < MOST_STEPS && throw_of(steps) != thrown) steps++;
    return steps;
}

yut_case library_case(const puzzle_case *one, yut_throw throws[LONGEST_LOG]) {
    for (int i = 0; one->log[i]; i++) throws[i] = throw_of(steps_at(one, i));
    return (yut_case){one->pieces, strlen(one->log), throws, one->board};
}

void library_rolls(const puzzle_case *one, int rolls[YUT_DICE_CONTEST_ROLLS]) {
    for (int i = 0; i < YUT_DICE_CONTEST_ROLLS; i++) rolls[i] = steps_at(one, i);
}

yut_dice_play best_dice_play(const puzzle_case *one, const yut_options *options) {
    int rolls[YUT_DICE_CONTEST_ROLLS];
    yut_dice_play best;
    library_rolls(one, rolls);
    require_library(
        yut_dice_solve(YUT_DICE_CONTEST_PIECES, rolls, COUNT_OF(rolls), options, &best));
    return best;
}

yut_verdict *explain_board(const yut_case *question) {
    yut_checker *checker;
    yut_verdict *verdict;
    require_library(yut_checker_new(yut_rules_standard(), NULL, &checker));
    require_library(yut_check_explain(checker, question, &verdict));
    yut_checker_free(checker);
    return verdict;
}

void require_library(yut_status status) {
    if (status != YUT_OK) on_no_memory();
}
