/* Whatever a program does on some moves, its answer lies between two bounds: the best play without
 * them, and the best if they were worth much more. The moves sought have every answer within their
 * bounds, and a wrong one most often where each best play needs them. */
#include "judge/place/bracket.h"

#include "judge/model/random_cases.h"
#include "judge/model/witness.h"
#include "judge/place/suspects.h"

/* A fault elsewhere that spoilt 45% of cases would pass this many controls once in a thousand
 * times. */
enum { FEWEST_CONTROLS = 12 };
enum { FEWEST_SPOILT = 6, CONTROL_TRIES = 3000, MOST_RIVALS = 6 };

typedef struct {
    mistake moves;
    mistake_list rivals;
    model low, high;       /* the two bounds; the board check has only the first */
    model test;            /* the low bound, or a close high one if no answer is too low */
    size_t needed, spoilt; /* facts whose answer the test changes, and the wrong among them */
    slip_effect effect;
} bracket;

static bool could_cause_all(const model *right, const mistake *moves,
                            const observation_list *facts) {
    for (const observation *fact = facts->items; fact < END_OF(facts); fact++)
        if (is_wrong(fact) && is_quick(&fact->question) && !could_cause(right, moves, fact))
            return false;
    return true;
}

/* The moves as unchecked, and worth the fewest extra points that reach every score given. */
static mistake least_gain(const model *right, const mistake *moves, const observation_list *facts) {
    mistake worth_more = slip_as(*moves, SLIP_UNKNOWN, 0);
    model high = model_with(right, &worth_more);
    for (const observation *fact = facts->items; fact < END_OF(facts); fact++) {
        while (fact->given > fact->right && model_answer(&high, &fact->question) < fact->given) {
            worth_more.value += 2;
            high = model_with(right, &worth_more);
        }
    }
    return worth_more;
}

static bracket make_bracket(const inquiry *q, const mistake *moves) {
    const observation_list *facts = &q->facts;
    model right = right_model(q->set);
    bracket made = {*moves, .low = model_with(&right, moves), right, .effect = MISSES};
    bool is_ever_low = false, is_ever_high = false;
    for (const observation *fact = facts->items; fact < END_OF(facts); fact++) {
        is_ever_low |= fact->given < fact->right;
        is_ever_high |= fact->given > fact->right && q->set == SET_DICE;
    }
    made.test = made.low;
    if (is_ever_high) {
        mistake worth_more = least_gain(&right, moves, facts);
        if (!is_ever_low) made.test = model_with(&right, &worth_more);
        if (!is_ever_low) made.effect = worth_more.value ? MISSCORES : ALLOWS;
        made.high = model_with(&right, &worth_more);
    }
    for (const observation *fact = facts->items; fact < END_OF(facts); fact++) {
        if (!fact->right || model_answers(&made.test, &fact->question, fact->right)) continue;
        made.needed++;
        made.spoilt += is_wrong(fact);
    }
    return made;
}

static long merit(const bracket *one) {
    return 2 * (long)one->spoilt - (long)(one->needed - one->spoilt);
}

/* A slip may hold only at times, or a piece that went astray may be captured and so hide it. A
 * junction must do better, or it would be blamed for any slip along its shortcut. */
static bool is_promising(test_set set, const bracket *one) {
    int square = one->moves.square;
    bool is_junction =
        square != NO_SQUARE && (set == SET_DICE ? is_dice_junction(right_layout(), square)
                                                : is_board_junction(right_arrows(), square));
    return one->spoilt && 100 * one->spoilt >= (is_junction ? 70 : 45) * one->needed;
}

/* False if no moves are promising. Otherwise the caller frees the rivals' items. */
static bool find_bracket(const inquiry *q, bracket *best) {
    model right = right_model(q->set);
    mistake_list suspects = suspect_moves(&right, &q->shrunk), rivals = {0};
    *best = (bracket){0};
    for (const mistake *moves = suspects.items; moves < END_OF(&suspects); moves++) {
        if (!could_cause_all(&right, moves, &q->facts)) continue;
        bracket one = make_bracket(q, moves);
        if (!is_promising(q->set, &one)) continue;
        if (merit(&one) == merit(best)) APPEND(&rivals, *moves);
        if (merit(&one) <= merit(best)) continue;
        *best = one;
        rivals.count = 0;
    }
    free(suspects.items);
    if (!best->spoilt) return false;
    best->rivals = rivals;
    return true;
}

bool blames_a_move(const inquiry *q) {
    bracket best;
    if (!find_bracket(q, &best)) return false;
    bool has_controls = false;
    for (size_t i = 0; i < q->facts.count && !has_controls; i++)
        has_controls =
            model_answers(&best.low, &q->facts.items[i].question, q->facts.items[i].right);
    free(best.rivals.items);
    return has_controls;
}

/* A case on which both bounds are the right answer, so that the program must give it. */
static bool is_control(const bracket *tested, const puzzle_case *one, int right) {
    return right && model_answers(&tested->low, one, right) &&
           model_answers(&tested->high, one, right);
}

static size_t count_controls(const inquiry *q, const bracket *tested) {
    size_t controls = 0;
    for (const observation *fact = q->facts.items; fact < END_OF(&q->facts); fact++)
        controls += is_probe(q, fact) && is_control(tested, &fact->question, fact->right);
    return controls;
}

/* Controls are as like the failures as can be, so that any other cause would spoil them too. */
static void add_controls(inquiry *q, const bracket *tested, const case_list *failures) {
    model right = right_model(q->set);
    size_t wanted = FEWEST_CONTROLS * (q->set == SET_DICE ? 1 : 4);
    size_t controls = count_controls(q, tested);
    for (int tries = 0; failures->count && tries < CONTROL_TRIES && controls < wanted; tries++) {
        puzzle_case one = failures->items[random_below(&q->random, (int)failures->count)];
        int longest = one.pieces == 2 ? QUICK_THROWS : SET_LIMITS[q->set].throws;
        for (int changes = 1 + tries / 500; changes > 0; changes--)
            disturb_log(&one, longest, &q->random);
        if (q->set != SET_DICE) play_at_random(&one, &q->random);
        if (is_control(tested, &one, model_answer(&right, &one))) controls += add_probe(q, &one);
    }
}

void probe_bracket(inquiry *q) {
    bracket best;
    if (!find_bracket(q, &best)) return;
    model right = right_model(q->set);
    case_list needing, failures = {0};
    for (size_t i = 0; i < q->facts.count && is_wrong(&q->facts.items[i]); i++)
        APPEND(&failures, q->facts.items[i].question);
    add_controls(q, &best, &failures);
    probe_difference(q, &best.test, &right, &needing);
    size_t most_probes = q->probes.count + MOST_RIVALS;
    for (size_t i = 0; i < best.rivals.count && q->probes.count < most_probes; i++) {
        bracket rival = make_bracket(q, &best.rivals.items[i]);
        probe_rival(q, &best.test, &rival.test, &needing);
    }
    free(needing.items);
    free(failures.items);
    free(best.rivals.items);
}

/* Where the shown case meets the moves. A board that is wrongly accepted has no play of its own, so
 * another board for the same throws stands in. */
static turning_point find_turn(const inquiry *q, const bracket *found) {
    const puzzle_case *shown = &q->shrunk.question;
    if (q->shrunk.given < q->shrunk.right) return find_turning_point(&found->low, shown);
    if (q->set == SET_DICE) return find_turning_point(&found->high, shown);
    model right = right_model(q->set);
    case_list boards = {0};
    turning_point turn = {0};
    if (add_witnesses(&right, &found->low, shown, &boards))
        turn = find_turning_point(&found->low, boards.items);
    turn.is_right_play = false;
    free(boards.items);
    return turn;
}

void conclude_bracket(const inquiry *q, diagnosis *made) {
    bracket best;
    if (!find_bracket(q, &best)) return;
    model right = right_model(q->set);
    finding one = {slip_as(best.moves, SLIP_UNKNOWN, 0), .telling = best.needed,
                   .agreeing = best.spoilt};
    one.where = place_of(q->set, &one.what);
    one.where.effect = best.effect;
    if (widen_place(q->set, &one.where, &best.rivals) && best.spoilt >= FEWEST_SPOILT &&
        count_controls(q, &best) >= FEWEST_CONTROLS &&
        could_cause_all(&right, &best.moves, &q->known->all)) {
        one.turn = find_turn(q, &best);
        APPEND(&made->findings, one);
    }
    free(best.rivals.items);
}
