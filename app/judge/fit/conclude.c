/* Which of a fit's mistakes the evidence bears out. */
#include "judge/fit/inquiry.h"
#include "judge/model/witness.h"

#include <string.h>

enum { MOST_ALTERNATIVES = 5, MOST_GUESSES = 2 };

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
static size_t cases_needed(const fit *found, size_t usually) {
    bool is_lone = found->best.count == 1 && !found->misses;
    const standing *own = found->standings;
    return is_lone && own->is_exhausted && !own->has_open_rivals &&
                   !is_table_entry(found->best.mistakes)
               ? 1
               : usually;
}

/* Unless its record is perfect, the program has other mistakes too, and then:
 * - it must nearly always do as this one predicts, on many cases, for YES and for NO alike;
 * - it must mostly be right elsewhere, or answering NO to everything would match something. */
static bool is_borne_out(const finding *one, const tally telling[2], const record *overall) {
    for (int i = 0; i < 2; i++)
        if (!is_at_least(telling[i], 85) || !is_at_least(overall->controls[i], 75)) return false;
    return one->agreeing >= 8;
}

/* Two mistakes that mostly cancel out can imitate a third. So the program must also go wrong on the
 * cases that this one would spoil by itself. */
static bool stands_alone(const inquiry *q, const fit *found, int index) {
    const model *solver = &found->best;
    if (solver->count == 1) return true;
    model right = right_model(q->set), alone = model_with(&right, &solver->mistakes[index]);
    tally spoilt = {0};
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        if (is_quick(&seen->question) && !model_answers(&alone, &seen->question, seen->right))
            count_in(&spoilt, is_wrong(seen));
    }
    return spoilt.agreeing >= 2 && is_at_least(spoilt, 60);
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
    for (const observation *seen = q->known->all.items; seen < END_OF(&q->known->all); seen++)
        if (seen->given) longest = MAX(longest, log_length(&seen->question));
    return one->square == NO_SQUARE ? longest : LONGEST_LOG;
}

/* False if the evidence does not support the model's mistake at `index`. */
static bool weigh(const inquiry *q, const fit *found, int index, const record *overall,
                  finding *made) {
    const model *solver = &found->best;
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
    made->where = place_of(q->set, &made->what);
    if (!overall->misses)
        return made->agreeing >= cases_needed(found, is_slip(&made->what) ? 4 : 3);
    if (!is_borne_out(made, telling, overall)) return false;
    if (made->what.square == NO_SQUARE && !is_slip(&made->what)) return true;
    /* One on a square must not be a small corner of some wider fault. */
    return is_at_least(overall->wrong, 60) && copes_with_length(q, overall, shortest);
}

/* One mistake to the learner, though they may differ in their wrong value or their lanes. */
static bool are_alike(test_set set, mistake first, mistake second) {
    char ids[2][MISTAKE_ID_ROOM];
    if (first.kind == FALSE_COLLISION && second.kind == FALSE_COLLISION)
        return (first.square == second.square && first.value == second.value) ||
               (first.square == second.value && first.value == second.square);
    second.mover = first.mover;
    second.stander = first.stander;
    second.details = first.details;
    return first.steps == second.steps && first.also == second.also &&
           strcmp(mistake_id(ids[0], set, &first), mistake_id(ids[1], set, &second)) == 0;
}

/* Whether a rival that gives the very same answers tells another story of the code. A slip that
 * only puts a known mistake in other words does not. */
static bool contradicts(const mistake *best, const mistake *rival) {
    bool misses_one_move = rival->kind == SLIP_MISSED && rival->steps && !rival->mover &&
                           !(rival->details & ~COUNTS_DEAD_ENDS);
    if (!is_table_entry(best)) return !is_slip(best) && misses_one_move;
    return rival->kind != (best->kind == WRONG_SCORE ? SLIP_POINTS : SLIP_ELSEWHERE);
}

/* Marks what the rivals leave open. */
static void heed_rivals(test_set set, finding *one, const standing *own) {
    const mistake *what = &one->what;
    for (const mistake *rival = own->rivals.items; rival < END_OF(&own->rivals); rival++) {
        if (are_alike(set, *what, *rival)) {
            one->has_open_value |= rival->value != what->value && what->kind != FALSE_COLLISION;
            one->has_open_lanes |= own->has_open_rivals &&
                                   (rival->mover != what->mover || rival->stander != what->stander);
        } else if (own->has_open_rivals) {
            one->is_vague |= is_slip(rival) || what->square != NO_SQUARE;
        } else {
            one->is_vague |= contradicts(what, rival);
        }
    }
}

/* Other general mistakes that fit as well are alternatives. Where only the place is settled, each
 * known mistake that fits is a guess. */
static void add_alternative(test_set set, diagnosis *made, size_t start, const mistake *other,
                            const standing *own) {
    const finding *first = &made->findings.items[start];
    bool is_guess = first->is_vague;
    if (is_slip(other) ||
        (!is_guess && (other->square != NO_SQUARE || first->what.square != NO_SQUARE)))
        return;
    for (size_t i = start + is_guess; i < made->findings.count; i++)
        if (are_alike(set, made->findings.items[i].what, *other)) return;
    finding added = {*other, .is_alternative = true, .is_guess = is_guess};
    heed_rivals(set, &added, own);
    added.is_vague = false;
    APPEND(&made->findings, added);
}

static void add_with_rivals(test_set set, diagnosis *made, finding first, const standing *own) {
    heed_rivals(set, &first, own);
    bool is_placed = widen_place(set, &first.where, &own->rivals) && first.where.count;
    if (first.is_vague && !is_placed) return;
    size_t start = made->findings.count;
    APPEND(&made->findings, first);
    add_alternative(set, made, start, &first.what, own);
    for (size_t i = 0; i < own->rivals.count; i++)
        add_alternative(set, made, start, &own->rivals.items[i], own);
    size_t others = made->findings.count - start - 1;
    if (first.is_vague && (others > MOST_GUESSES || own->has_open_rivals))
        made->findings.count = start + 1;
    if (!first.is_vague && others > MOST_ALTERNATIVES) made->findings.count = start;
}

/* Some mistakes together refuse every board, and would match a program that only prints NO. */
static bool answers_vary(const observation_list *all) {
    for (size_t i = 1; i < all->count; i++)
        if (all->items[i].given != all->items[0].given) return true;
    return false;
}

/* Drops the least supported mistake, if any is unsupported. Otherwise it fills in the findings. */
static bool drop_unsupported(const inquiry *q, fit *found, finding findings[MOST_MISTAKES]) {
    record overall = check_record(q, &found->best);
    int weakest = -1;
    for (int i = 0; i < found->best.count; i++) {
        bool is_supported = weigh(q, found, i, &overall, &findings[i]) && stands_alone(q, found, i);
        if (!is_supported && (weakest < 0 || findings[i].agreeing <= findings[weakest].agreeing))
            weakest = i;
    }
    found->misses = overall.misses;
    free(overall.predicted);
    if (weakest >= 0) drop_from_fit(found, weakest);
    return weakest >= 0;
}

/* The mistakes that matter to the shrunk case come first. */
void conclude(const inquiry *q, fit *found, diagnosis *made) {
    finding findings[MOST_MISTAKES];
    if (!answers_vary(&q->known->all)) return;
    while (found->best.count && drop_unsupported(q, found, findings)) continue;
    const puzzle_case *shown = &q->shrunk.question;
    bool is_shown_explained = explains(&found->best, &q->shrunk);
    turning_point turn =
        is_shown_explained ? find_turning_point(&found->best, shown) : (turning_point){0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < found->best.count; i++) {
            model without = model_without(&found->best, i);
            bool matters = is_shown_explained && !explains(&without, &q->shrunk);
            if (matters != (pass == 0)) continue;
            finding *one = &findings[i];
            if (turn.length && causes_turn(q->set, &one->what, shown, &turn)) one->turn = turn;
            /* Beside another fault, a square's mistake is told in detail only if it never fails. */
            one->is_vague = one->agreeing < one->telling && one->what.square != NO_SQUARE;
            add_with_rivals(q->set, made, *one, &found->standings[i]);
        }
    }
    made->unexplained = made->findings.count ? found->misses : 0;
}
