/* Uses name_mistakes as a page would, on programs that are models, and prints what it names. */
#include "judge/fit/diagnose.h"
#include "judge/suite/stored.h"

#include <stdio.h>

typedef struct {
    model program;
    case_list cases;
    LIST_OF(int) answers;
} visitor;

static diagnosis answer(visitor *v, const puzzle_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        APPEND(&v->cases, cases[i]);
        APPEND(&v->answers, model_answer(&v->program, &cases[i]));
    }
    return name_mistakes(v->program.set, v->cases.items, v->answers.items, v->cases.count);
}

static void visit(test_set set, mistake made, yut_language language) {
    model right = right_model(set);
    visitor v = {model_with(&right, &made)};
    diagnosis found = answer(&v, CHOSEN_CASES[set].items, CHOSEN_CASES[set].count);
    while (!found.findings.count && found.next_cases.count) {
        diagnosis earlier = found;
        found = answer(&v, earlier.next_cases.items, earlier.next_cases.count);
        free_diagnosis(&earlier);
    }
    for (size_t i = 0; i < found.findings.count; i++) {
        const finding *one = &found.findings.items[i];
        char id[MISTAKE_ID_ROOM], words[1024];
        printf("%s %s\n", mistake_id(id, set, &one->what),
               describe_finding(words, sizeof words, language, set, one));
    }
    free_diagnosis(&found);
    free(v.cases.items);
    free(v.answers.items);
}

int main(void) {
    visit(SET_SMALL, (mistake){MISSED_CAPTURE, 7}, YUT_KOREAN);
    visit(SET_DICE, (mistake){FINISHED_PIECE_PASSES, NO_SQUARE}, YUT_ENGLISH);
    return 0;
}
