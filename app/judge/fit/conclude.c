/* Which of a fit's mistakes the evidence bears out. */
#include "judge/fit/inquiry.h"
#include "judge/model/witness.h"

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
    tally wrong;       /* the wrong answers from before any probe */
    tally controls[2]; /* where it predicts the right answer, by whether that is NO */
} record;

static record check_record(const inquiry *q, const model *solver) {
    const observation_list *all = &q->known->all;
    record made = {allocate(all->count, sizeof *made.predicted)};
    for (size_t i = 0; i < all->count; i++) {
        const observation *seen = &all->items[i];
        if (!is_quick(&seen->question)) continue;
        made.predicted[i] = model_answer(solver, &seen->question);
        bool agrees = made.predicted[i] == seen->given;
        made.misses += !agrees;
        if (i < q->unprompted && is_wrong(seen)) count_in(&made.wrong, agrees);
        if (made.predicted[i] == seen->right) count_in(&made.controls[!seen->right], agrees);
    }
    return made;
}

/* Some mistakes change only one or two answers in all. */
static size_t cases_needed(const inquiry *q, const model *solver, size_t usually) {
    return q->is_exhausted && solver->count == 1 && !is_table_entry(solver->mistakes) ? 1 : usually;
}

/* Unless its record is perfect, the program has other mistakes too, and then:
 * - it must nearly always do as this one predicts, on many cases, for YES and for NO alike;
 * - it must mostly be right elsewhere, or answering NO to everything would match something;
 * - a mistake on one square must not be a small corner of some wider one. */
static bool is_borne_out(const finding *one, const tally telling[2], const record *overall) {
    for (int i = 0; i < 2; i++)
        if (!is_at_least(telling[i], 85) || !is_at_least(overall->controls[i], 75)) return false;
    return one->agreeing >= 8 && (one->what.square == NO_SQUARE || is_at_least(overall->wrong, 75));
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

/* A rare square may show only on long logs, and then it may be the length that the program cannot
 * cope with. So it must be seen to accept other logs that are as long. */
static bool copes_with_length(const inquiry *q, const record *overall, int length) {
    tally accepted = {0};
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_quick(&seen->question) && log_length(&seen->question) >= length && seen->right &&
            overall->predicted[i] == seen->right)
            count_in(&accepted, !is_wrong(seen));
    }
    return accepted.agreeing >= 3 && is_at_least(accepted, 75);
}

/* Another mistake may refuse all logs from some length on. Those say nothing of a general one. */
static int longest_testable(const inquiry *q, const mistake *one) {
    int longest = 0;
    for (const observation *seen = q->known->all.items;
         seen < q->known->all.items + q->known->all.count; seen++)
        if (seen->given) longest = MAX(longest, log_length(&seen->question));
    return one->square == NO_SQUARE ? longest : LONGEST_LOG;
}

/* False if the evidence does not support the model's mistake at `index`. */
static bool weigh(const inquiry *q, const model *solver, int index, const record *overall,
                  finding *made) {
    model without = model_without(solver, index);
    tally telling[2] = {{0}}; /* by whether the prediction is NO */
    int shortest = LONGEST_LOG,
        longest = overall->misses ? longest_testable(q, &solver->mistakes[index]) : LONGEST_LOG;
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        int predicted = overall->predicted[i];
        if (log_length(&seen->question) > longest || !is_quick(&seen->question) ||
            model_answers(&without, &seen->question, predicted))
            continue;
        count_in(&telling[!predicted], predicted == seen->given);
        if (predicted == seen->given) shortest = MIN(shortest, log_length(&seen->question));
    }
    *made = (finding){solver->mistakes[index], .telling = telling[0].cases + telling[1].cases,
                      .agreeing = telling[0].agreeing + telling[1].agreeing};
    turning_point point = find_turning_point(solver, &q->shrunk.question);
    if (causes_turn(solver->set, &made->what, &q->shrunk.question, &point)) made->where = point;
    if (!overall->misses) return made->agreeing >= cases_needed(q, solver, 3);
    return is_borne_out(made, telling, overall) &&
           (made->what.square == NO_SQUARE || copes_with_length(q, overall, shortest));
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
