#include "judge/examine/test_file.h"

#include "base/macros.h"
#include "cli/io/input.h"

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

/* One thread, since the other cores are running the program under test. */
static int solve_case(const puzzle_case *one) {
    static yut_checker *checker; /* kept to the end, for its tables */
    yut_options options = YUT_OPTIONS_INIT;
    options.threads = 1;
    if (is_dice_case(one)) {
        int rolls[YUT_DICE_CONTEST_ROLLS];
        yut_dice_play best;
        library_rolls(one, rolls);
        require_ok(
            yut_dice_solve(YUT_DICE_CONTEST_PIECES, rolls, COUNT_OF(rolls), &options, &best));
        return best.score;
    }
    yut_throw throws[LONGEST_LOG];
    yut_case question = library_case(one, throws);
    bool possible;
    if (!checker) require_ok(yut_checker_new(yut_rules_standard(), &options, &checker));
    require_ok(yut_check(checker, &question, &possible));
    return possible;
}

void solve_file(const test_file *file, int answers[MOST_CASES]) {
    for (int i = 0; i < file->count; i++) answers[i] = solve_case(&file->cases[i]);
}

text answers_text(const test_file *file, const int *answers) {
    text out = {0};
    for (int i = 0; i < file->count; i++) {
        if (is_dice_case(&file->cases[i]))
            add_format(&out, "%d\n", answers[i]);
        else
            add_format(&out, "Case #%d: %s\n", i + 1, answers[i] ? "YES" : "NO");
    }
    return out;
}

text expected_text(const test_file *file) {
    int answers[MOST_CASES] = {0};
    solve_file(file, answers);
    return answers_text(file, answers);
}

/* Picks out the words that should be answers, then checks that they give the output back. */
bool read_answers(const test_file *file, const text *output, int answers[MOST_CASES]) {
    bool is_dice = is_dice_case(file->cases);
    size_t at = 0;
    for (int i = 0; i < file->count; i++) {
        token word;
        for (int words = is_dice ? 1 : 3; words > 0; words--) next_token(output, &at, &word);
        answers[i] = is_dice ? (int)strtol(word.start, NULL, 10) : token_is(word, "YES");
    }
    text rewritten = answers_text(file, answers);
    bool matches = same_tokens(&rewritten, output);
    free(rewritten.items);
    return matches;
}

static void require_within(const input *in, test_set set, const char *key, size_t found, int most) {
    if (found < 1 || found > (size_t)most)
        FAIL(EXIT_BAD_INPUT, key, in->name, SET_NAMES[set], NUMBER(found), NUMBER(most));
}

static bool read_case(const input *in, test_set set, puzzle_case *one) {
    *one = (puzzle_case){0};
    if (set == SET_DICE) {
        int rolls[YUT_DICE_CONTEST_ROLLS];
        if (!was_read(in, yut_read_dice_case(in->reader, rolls, COUNT_OF(rolls)))) return false;
        for (int i = 0; i < YUT_DICE_CONTEST_ROLLS; i++) insert_in_log(one, i, rolls[i]);
        return true;
    }
    yut_case question;
    if (!was_read(in, yut_read_case(in->reader, &question))) return false;
    require_within(in, set, "judge.input-pieces", (size_t)question.pieces, SET_LIMITS[set].pieces);
    require_within(in, set, "judge.input-throws", question.throw_count, SET_LIMITS[set].throws);
    one->pieces = question.pieces;
    one->board = question.board;
    for (size_t i = 0; i < question.throw_count; i++)
        insert_in_log(one, (int)i, steps_of(question.throws[i]));
    return true;
}

test_file read_test_file(test_set set, const char *path) {
    test_file file = {0};
    input in;
    open_input(&in, path);
    for (puzzle_case one; read_case(&in, set, &one); file.cases[file.count++] = one)
        if (file.count == SET_LIMITS[set].cases)
            FAIL(EXIT_BAD_INPUT, "judge.input-many", in.name, SET_NAMES[set], NUMBER(file.count));
    if (!file.count) FAIL(EXIT_BAD_INPUT, "judge.input-none", in.name);
    close_input(&in);
    return file;
}
