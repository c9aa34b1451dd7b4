/* The judge's marking and diagnosis, for the page. web/src/test/judge.ts is the other side. */
#include "judge/fit/diagnose.h"
#include "judge/report/describe.h"
#include "judge/suite/marking.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

typedef enum { TELLS_NAME, TELLS_PLACE, TELLS_ALTERNATIVE, TELLS_GUESS, TELLS_SIGN } sentence_kind;

void IMPORT(marked)(output_form form, const int *answers, size_t count, size_t fault_at);
void IMPORT(tell)(sentence_kind kind, const char *english, const char *korean);

/* The next place of the faulty move: a dice square's name, or else NULL and a number. */
void IMPORT(step_on)(const char *name, int place);

/* A case whose answer would tell more, with its right answer. */
void IMPORT(ask)(const char *log, int pieces, const int *a, int a_count, const int *b, int b_count,
                 int right);

void EXPORT(add_case)(int pieces, int answer);
void EXPORT(add_steps)(int steps);
void EXPORT(add_square)(yut_team team, int square);
size_t EXPORT(explain)(test_set set, size_t unprompted);
void EXPORT(mark)(bool is_dice, char *output, size_t size, size_t count);

/* The output has room for one more byte. */
void mark(bool is_dice, char *output, size_t size, size_t count) {
    int *given = allocate(count, sizeof *given);
    output[size] = '\0';
    marking read = read_answers(is_dice, &(text){output, size}, given, count);
    marked(read.form, given, read.count, (size_t)(read.fault.start - output));
    free(given);
}

/* An instance explains once, so nothing of that is freed. */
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

static void tell_findings(test_set set, const diagnosis *made) {
    char english[WORDS_ROOM], korean[WORDS_ROOM];
    for (size_t i = 0; i < made->findings.count; i++) {
        const finding *one = &made->findings.items[i];
        sentence_kind kind = has_name(one) ? TELLS_NAME : TELLS_PLACE;
        if (one->is_alternative) kind = one->is_guess ? TELLS_GUESS : TELLS_ALTERNATIVE;
        tell(kind, describe_finding(english, YUT_ENGLISH, set, one),
             describe_finding(korean, YUT_KOREAN, set, one));
    }
    for (sign which = 0; which < SIGNS; which++)
        if (made->shows[which])
            tell(TELLS_SIGN, describe_sign(english, YUT_ENGLISH, set, made, which),
                 describe_sign(korean, YUT_KOREAN, set, made, which));
}

static void trace_move(test_set set, const puzzle_case *shown, const turning_point *turn) {
    int from = turn->starts[turn->length - 1], steps = steps_at(shown, turn->length - 1);
    int end = set == SET_DICE ? GOAL : YUT_FINISHED;
    for (int walked = 0, place = from; walked <= steps && (!walked || place != end); walked++) {
        if (walked)
            place = set == SET_DICE ? dice_walk(right_layout(), from, walked)
                                    : real_place(board_walk(right_arrows(), from, walked));
        step_on(set == SET_DICE ? yut_dice_square_name(place) : NULL, place);
    }
}

/* Returns how many answers the findings leave unexplained. */
size_t explain(test_set set, size_t unprompted) {
    diagnosis made = diagnose_answers(set, cases.items, answers.items, cases.count, unprompted);
    model right = right_model(set);
    tell_findings(set, &made);
    const finding *placed = placed_finding(&made);
    if (placed && placed->turn.length) trace_move(set, &made.shown, &placed->turn);
    for (size_t i = 0; i < made.next_cases.count; i++) {
        const puzzle_case *one = &made.next_cases.items[i];
        const yut_board *board = &one->board;
        ask(one->log, one->pieces, board->squares[0], board->count[0], board->squares[1],
            board->count[1], model_answer(&right, one));
    }
    return made.unexplained;
}
