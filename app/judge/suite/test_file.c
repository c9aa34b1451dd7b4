/* Lays out the input of a run, and finds its right answers. */
#include "judge/suite/test_file.h"

#include "judge/suite/marking.h"

#include <string.h>

test_file file_of(const puzzle_case *cases, size_t count) {
    test_file file = {(int)count};
    memcpy(file.cases, cases, count * sizeof *cases);
    return file;
}

int compare_files(const test_file *first, const test_file *second) {
    int order = first->count - second->count;
    for (int i = 0; first->count == second->count && i < first->count; i++)
        order += log_length(&first->cases[i]) - log_length(&second->cases[i]);
    for (int i = 0; !order && i < first->count; i++)
        order = compare_cases(&first->cases[i], &second->cases[i]);
    return order;
}

bool has_empty_line(const test_file *file) {
    for (const puzzle_case *one = file->cases; one < file->cases + file->count; one++)
        if (!is_dice_case(one) && !(one->board.count[0] && one->board.count[1])) return true;
    return false;
}

static void add_numbers(text *to, const int *numbers, int count) {
    for (int i = 0; i < count; i++) add_format(to, "%d%c", numbers[i], i + 1 < count ? ' ' : '\n');
}

static void add_board_case(text *to, const puzzle_case *one, bool without_empty_lines) {
    const yut_board *board = &one->board;
    add_numbers(to, (int[]){one->pieces, log_length(one), board->count[0], board->count[1]}, 4);
    for (int i = 0; one->log[i]; i++)
        add_format(to, "%s%c", yut_throw_name(YUT_ENGLISH, throw_of(steps_at(one, i))),
                   one->log[i + 1] ? ' ' : '\n');
    for (int team = 0; team < 2; team++) {
        add_numbers(to, board->squares[team], board->count[team]);
        if (!board->count[team] && !without_empty_lines) add_format(to, "\n");
    }
}

text input_text(const test_file *file) {
    text out = {0};
    if (file->layout == WITH_EXTRA_COUNT) add_format(&out, "1\n");
    if (is_dice_case(file->cases)) {
        int rolls[YUT_DICE_CONTEST_ROLLS];
        library_rolls(file->cases, rolls);
        add_numbers(&out, rolls, YUT_DICE_CONTEST_ROLLS);
        return out;
    }
    if (file->layout != WITHOUT_COUNT) add_numbers(&out, &file->count, 1);
    for (int i = 0; i < file->count; i++)
        add_board_case(&out, &file->cases[i], file->layout == WITHOUT_EMPTY_LINES);
    return out;
}

static int solve_case(const puzzle_case *one, yut_checker *checker, const yut_options *options) {
    if (is_dice_case(one)) return best_dice_play(one, options).score;
    yut_throw throws[LONGEST_LOG];
    yut_case question = library_case(one, throws);
    bool possible;
    require_library(yut_check(checker, &question, &possible));
    return possible;
}

/* On one thread, since the other cores are running the program under test. */
void solve_file(const test_file *file, int answers[MOST_CASES]) {
    yut_options options = YUT_OPTIONS_INIT;
    options.threads = 1;
    yut_checker *checker = NULL;
    if (!is_dice_case(file->cases))
        require_library(yut_checker_new(yut_rules_standard(), &options, &checker));
    for (int i = 0; i < file->count; i++)
        answers[i] = solve_case(&file->cases[i], checker, &options);
    yut_checker_free(checker);
}

text answers_text(const test_file *file, const int *answers) {
    return write_answers(is_dice_case(file->cases), answers, (size_t)file->count);
}
