/* Runs files by calling a function, on two workers that finish out of order. */
#include "stand_in.h"

#include "judge/board/one_piece.h"
#include "judge/dice/all.h"

#include <string.h>

enum { WORKERS = 2 };

double stand_in_seconds;

typedef struct {
    subject as_subject;
    const model *solver;
    answer_fn answer;
    test_file files[WORKERS]; /* empty for a free worker */
    int finished;
} stand_in;

static bool start(subject *self, int worker, const test_file *file, run_terms terms) {
    (void)terms;
    ((stand_in *)self)->files[worker] = *file;
    return true;
}

static int finish(subject *self, outcome *result) {
    stand_in *program = (stand_in *)self;
    int worker = program->finished++ % 3 == 0, answers[MOST_CASES];
    if (!program->files[worker].count) worker = !worker;
    test_file *file = &program->files[worker];
    for (int i = 0; i < file->count; i++)
        answers[i] = program->answer(program->solver, &file->cases[i]);
    *result = (outcome){VERDICT_AC, answers_text(file, answers), .seconds = stand_in_seconds};
    file->count = 0;
    return worker;
}

static void abandon(subject *self) {
    for (int worker = 0; worker < WORKERS; worker++) ((stand_in *)self)->files[worker].count = 0;
}

judgement examine_stand_in(const examination *plan, const model *solver, answer_fn answer) {
    stand_in program = {{WORKERS, start, finish, abandon}, solver, answer};
    return examine(plan, &program.as_subject);
}

examination suite_examination(test_set set) {
    examination plan = default_examination(set);
    plan.random_runs = 0;
    return plan;
}

bool is_harmless(const model *wrong) {
    static uint16_t right[YUT_DICE_ALL_COUNT];
    if (wrong->set == SET_SMALL) {
        case_list witnesses = one_piece_witnesses(wrong);
        free(witnesses.items);
        return !witnesses.count;
    }
    if (wrong->set != SET_DICE || !dice_can_sweep(&wrong->dice)) return false;
    if (!right[0]) require_library(yut_dice_all(YUT_DICE_CONTEST_PIECES, NULL, right));
    int16_t *answers = dice_all_answers(&wrong->dice);
    bool is_same = memcmp(answers, right, sizeof right) == 0;
    free(answers);
    return is_same;
}
