/* Which of a fit's mistakes the evidence bears out. */
#include "judge/fit/inquiry.h"
#include "judge/models/witness.h"

#include <string.h>

enum { MOST_ALTERNATIVES = 5 };

/* How often the program did as predicted. */
typedef struct {
    size_t cases, agreeing;
} tally;

static void count_in(tally *counts, bool agrees) {
    counts->cases++;
    counts->agreeing += agrees;
}

static bool is_at_least(tally counts, size_t percent) {
    return 100 * counts.agreeing >= percent * counts.cases;
}

/* How a model fares on all the evidence. */
typedef struct {
    int *predicted; /* by observation */
    size_t misses;
} record;

static record check_record(const inquiry *q, const model *solver) {
    const observation_list *all = &q->known->all;
    record made = {allocate(all->count, sizeof *made.predicted)};
    for (size_t i = 0; i < all->count; i++) {
        const observation *seen = &all->items[i];
        if (!is_quick(&seen->question)) continue;
        made.predicted[i] = model_answer(solver, &seen->question);
        made.misses += made.predicted[i] != seen->given;
    }
    return made;
}

/* Some mistakes change only one or two answers in all. */
static size_t cases_needed(const inquiry *q, const model *solver, size_t usually) {
    return q->is_exhausted && solver->count == 1 && !is_table_entry(solver->mistakes) ? 1 : usually;
}

/* Of the wrong answers from before any probe, those that the other mistakes leave unexplained. */
static tally count_left_to_it(const inquiry *q, const model *without, const record *overall) {
    tally left = {0};
    for (size_t i = 0; i < q->unprompted; i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_wrong(seen) && is_quick(&seen->question) && !explains(without, seen))
            count_in(&left, overall->predicted[i] == seen->given);
    }
    return left;
}

/* Whether the program is mostly right where the model is, for YES and for NO alike. Only logs as
 * long as the mistake needs are a fair comparison. Probes gather round the rarest mistakes, so they
 * are not one for a general mistake. */
static bool is_right_elsewhere(const inquiry *q, const record *overall, int shortest,
                               bool is_general) {
    tally controls[2] = {{0}};
    for (size_t i = 0; i < (is_general ? q->unprompted : q->known->all.count); i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_quick(&seen->question) && log_length(&seen->question) >= shortest &&
            overall->predicted[i] == seen->right)
            count_in(&controls[!seen->right], !is_wrong(seen));
    }
    return is_at_least(controls[0], 75) && is_at_least(controls[1], 75);
}

/* Two mistakes that mostly cancel out can imitate a third. So the program must also go wrong on the
 * cases that this one would spoil by itself. */
static bool stands_alone(const inquiry *q, const model *solver, int index) {
    model right = right_model(q->set), alone = model_with(&right, &solver->mistakes[index]);
    tally spoilt = {0};
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_quick(&seen->question) && !model_answers(&alone, &seen->question, seen->right))
            count_in(&spoilt, is_wrong(seen));
    }
    return spoilt.agreeing >= cases_needed(q, solver, 2) && is_at_least(spoilt, 60);
}

/* The cases that a mistake decides, by whether it predicts NO and by the log's length. */
typedef struct {
    tally of[2][LONGEST_LOG + 1];
} telling_cases;

static telling_cases count_telling(const inquiry *q, const model *without, const record *overall) {
    telling_cases made = {0};
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        int predicted = overall->predicted[i];
        if (is_quick(&seen->question) && !model_answers(without, &seen->question, predicted))
            count_in(&made.of[!predicted][log_length(&seen->question)], predicted == seen->given);
    }
    return made;
}

static tally sum_up_to(const tally *by_length, int longest) {
    tally sum = {0};
    for (int length = 0; length <= longest; length++) {
        sum.cases += by_length[length].cases;
        sum.agreeing += by_length[length].agreeing;
    }
    return sum;
}

/* Another mistake may hide a general one on all logs from some length on. */
static bool nearly_always_agrees(const tally *by_length, bool is_general) {
    int longest = LONGEST_LOG;
    while (is_general && longest && !by_length[longest].agreeing) longest--;
    return is_at_least(sum_up_to(by_length, longest ? longest : LONGEST_LOG), 85);
}

/* Unless the model's record is perfect, the program has other mistakes too, and then:
 * - it must nearly always do as this one predicts, on many cases, for YES and for NO alike;
 * - it must mostly be right elsewhere, or answering NO to everything would match something;
 * - a mistake on one square must not be a small corner of some wider one. */
static bool is_borne_out(const inquiry *q, const finding *one, const model *without,
                         const telling_cases *telling, const record *overall) {
    bool is_general = one->what.square == NO_SQUARE;
    if (one->agreeing < 8) return false;
    int shortest = 0;
    while (!telling->of[0][shortest].agreeing && !telling->of[1][shortest].agreeing) shortest++;
    return nearly_always_agrees(telling->of[0], is_general) &&
           nearly_always_agrees(telling->of[1], is_general) &&
           is_right_elsewhere(q, overall, shortest, is_general) &&
           (is_general || is_at_least(count_left_to_it(q, without, overall), 75));
}

/* False if the evidence does not support the model's mistake at `index`. */
static bool weigh(const inquiry *q, const model *solver, int index, const record *overall,
                  finding *made) {
    model without = model_without(solver, index);
    telling_cases telling = count_telling(q, &without, overall);
    tally yes = sum_up_to(telling.of[0], LONGEST_LOG), no = sum_up_to(telling.of[1], LONGEST_LOG);
    *made = (finding){solver->mistakes[index], .telling = yes.cases + no.cases,
                      .agreeing = yes.agreeing + no.agreeing};
    turning_point point = find_turning_point(solver, &q->shrunk.question);
    if (causes_turn(solver->set, &made->what, &q->shrunk.question, &point)) made->where = point;
    if (!overall->misses) return made->agreeing >= cases_needed(q, solver, 3);
    return is_borne_out(q, made, &without, &telling, overall);
}

static bool have_one_name(test_set set, mistake first, mistake second) {
    char ids[2][MISTAKE_ID_ROOM];
    second.mover = first.mover, second.stander = first.stander, second.details = first.details;
    return strcmp(mistake_id(ids[0], set, &first), mistake_id(ids[1], set, &second)) == 0;
}

/* Rivals that differ only in their wrong value or their lanes are one mistake to the learner. */
static void add_with_rivals(test_set set, diagnosis *made, finding first,
                            const mistake_list *rivals) {
    size_t start = made->findings.count;
    APPEND(&made->findings, first);
    for (size_t i = 0; i < rivals->count; i++) {
        const mistake *rival = &rivals->items[i];
        bool is_new = true;
        for (size_t j = start; j < made->findings.count; j++)
            is_new &= !have_one_name(set, made->findings.items[j].what, *rival);
        if (is_new) APPEND(&made->findings, (finding){*rival, .is_alternative = true});
    }
    if (made->findings.count - start > 1 + MOST_ALTERNATIVES) made->findings.count = start;
}

/* Some mistakes together refuse every board, and would match a program that only prints NO. */
static bool answers_vary(const observation_list *all) {
    for (size_t i = 1; i < all->count; i++)
        if (all->items[i].given != all->items[0].given) return true;
    return false;
}

static bool outlasts_its_game(const model *right, const puzzle_case *one) {
    board_endings endings = find_endings(&right->board, one);
    free(endings.items);
    return !endings.count;
}

/* Programs play on after a win in too many ways to model. All of them accept some boards after a
 * log that no game lasts through, and with one piece go wrong on no other log. */
static void find_play_after_win(const inquiry *q, diagnosis *made) {
    model right = right_model(q->set);
    size_t overrun = 0, lasting = 0;
    if (q->set == SET_DICE || !outlasts_its_game(&right, &q->shrunk.question)) return;
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        if (seen->question.pieces > 1) continue;
        if (is_wrong(seen) && !outlasts_its_game(&right, &seen->question)) return;
        overrun += is_wrong(seen);
        lasting += seen->right;
    }
    if (overrun < 3 || lasting < 50) return;
    APPEND(&made->findings, (finding){{PLAYS_ON_AFTER_WIN, NO_SQUARE},
                                      .where = first_throw_too_many(&q->shrunk.question)});
    made->unexplained = 0;
}

/* The mistakes that matter to the shrunk case come first. Without one, nothing is named. */
static diagnosis weigh_fit(const inquiry *q, fit *found) {
    diagnosis made = {q->shrunk.question};
    for (int i = found->best.count - 1; i >= 0; i--)
        if (!stands_alone(q, &found->best, i)) drop_from_fit(found, i);
    if (!explains(&found->best, &q->shrunk) || !answers_vary(&q->known->all)) return made;
    record overall = check_record(q, &found->best);
    for (int pass = 0; pass == 0 || (pass == 1 && made.findings.count); pass++) {
        for (int i = 0; i < found->best.count; i++) {
            model without = model_without(&found->best, i);
            if (explains(&without, &q->shrunk) != (pass == 1)) continue;
            finding one;
            if (weigh(q, &found->best, i, &overall, &one))
                add_with_rivals(q->set, &made, one, &found->rivals[i]);
        }
    }
    made.unexplained = overall.misses;
    free(overall.predicted);
    return made;
}

diagnosis conclude(const inquiry *q, fit *found) {
    diagnosis made = weigh_fit(q, found);
    if (!made.findings.count) find_play_after_win(q, &made);
    return made;
}
