/* Hands cases and diagnoses to the page, in the sentences that `yut judge` prints. */
#include "judge/report/describe.h"
#include "page.h"

#include <stdio.h>

enum { NUMBER_ROOM = 24 };

void IMPORT(take_sentence)(sentence_kind kind, const char *english, const char *korean);

/* The next place of the faulty move: a dice square's name, or else NULL and a number. */
void IMPORT(take_place)(const char *name, int place);

void IMPORT(take_case)(const char *log, int pieces, const int *a, int a_count, const int *b,
                       int b_count, int right);

static void tell(sentence_kind kind, const char *key, const char *english, const char *korean,
                 const char *second) {
    static const yut_message_entry *const LISTS[] = {report_messages, NULL};
    char words[2][2 * WORDS_ROOM];
    yut_format(words[0], sizeof words[0], YUT_ENGLISH, yut_message_from(LISTS, YUT_ENGLISH, key),
               (const char *[]){english, second}, 2);
    yut_format(words[1], sizeof words[1], YUT_KOREAN, yut_message_from(LISTS, YUT_KOREAN, key),
               (const char *[]){korean, second}, 2);
    take_sentence(kind, words[0], words[1]);
}

void tell_message(sentence_kind kind, const char *key, long first, long second) {
    char numbers[2][NUMBER_ROOM];
    snprintf(numbers[0], NUMBER_ROOM, "%ld", first);
    snprintf(numbers[1], NUMBER_ROOM, "%ld", second);
    tell(kind, key, numbers[0], numbers[0], numbers[1]);
}

void tell_case(const puzzle_case *one, int right) {
    const yut_board *board = &one->board;
    take_case(one->log, one->pieces, board->squares[0], board->count[0], board->squares[1],
              board->count[1], right);
}

static void tell_finding(test_set set, const finding *one) {
    char english[WORDS_ROOM], korean[WORDS_ROOM], line[NUMBER_ROOM];
    tell(TELLS_CAUSE, heading_of(one), describe_finding(english, YUT_ENGLISH, set, one),
         describe_finding(korean, YUT_KOREAN, set, one), "");
    snprintf(line, sizeof line, "%d", one->line);
    if (one->line) tell(TELLS_CAUSE, "judge.source-line", line, line, one->quote);
}

static void tell_signs(test_set set, const diagnosis *made) {
    char english[WORDS_ROOM], korean[WORDS_ROOM];
    int told = 0;
    for (sign which = 0; which < SIGNS; which++) {
        if (!made->shows[which]) continue;
        if (!told++) tell_message(TELLS_CAUSE, "judge.no-cause", 0, 0);
        take_sentence(TELLS_SIGN, describe_sign(english, YUT_ENGLISH, set, made, which),
                      describe_sign(korean, YUT_KOREAN, set, made, which));
    }
}

static void tell_move(test_set set, const puzzle_case *shown, const turning_point *turn) {
    int from = turn->starts[turn->length - 1], steps = steps_at(shown, turn->length - 1);
    int end = set == SET_DICE ? GOAL : YUT_FINISHED;
    tell_message(TELLS_MOVE, heading_of_turn(turn), turn->length, 0);
    for (int walked = 0, place = from; walked <= steps && (!walked || place != end); walked++) {
        if (walked)
            place = set == SET_DICE ? dice_walk(right_layout(), from, walked)
                                    : real_place(board_walk(right_arrows(), from, walked));
        take_place(set == SET_DICE ? yut_dice_square_name(place) : NULL, place);
    }
}

void tell_diagnosis(test_set set, const diagnosis *made) {
    const finding *all = made->findings.items;
    if (made->was_cut_short) tell_message(TELLS_REMARK, "judge.cut-short", 0, 0);
    if (made->rare_tries)
        tell_message(TELLS_REMARK, "judge.rare", (long)made->rare_changes, (long)made->rare_tries);
    if (made->unexplained)
        tell_message(TELLS_REMARK, "judge.unexplained", (long)made->unexplained, 0);
    for (size_t i = 0; i < made->findings.count; i++) tell_finding(set, &all[i]);
    tell_signs(set, made);
    if (made->findings.count && all->turn.length) tell_move(set, &made->shown, &all->turn);
}
