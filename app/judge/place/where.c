/* Turns a mistake, and those that the answers cannot tell from it, into a few squares. */
#include "judge/place/where.h"

#include "judge/board/layout.h"

static bool holds(const slip_place *place, int square) {
    for (int i = 0; i < place->count; i++)
        if (place->squares[i] == square) return true;
    return false;
}

bool do_overlap(const slip_place *first, const slip_place *second) {
    for (int i = 0; i < second->count; i++)
        if (holds(first, second->squares[i])) return true;
    return false;
}

static bool add_square(slip_place *place, int square) {
    if (!holds(place, square) && place->count < MOST_SQUARES)
        place->squares[place->count++] = square;
    return holds(place, square);
}

slip_place place_of(test_set set, const mistake *one) {
    slip_place place = {effect_of(one->kind),
                        .steps = one->details & BY_OVERSHOOT ? 0 : one->steps};
    if (!place.effect) return (slip_place){0};
    if (set != SET_DICE && one->square == YUT_WAITING && place.steps)
        add_square(&place, board_walk(right_arrows(), YUT_WAITING, place.steps));
    uint64_t squares = place.count ? 0 : squares_of(set, one);
    for (int square = 0; squares >> square; square++)
        if (squares & bit(square))
            add_square(&place, set == SET_DICE ? square : real_place(square));
    if (one->kind == FALSE_COLLISION && one->details & BOTH_WAYS) add_square(&place, one->value);
    return place;
}

/* A move named by its roll and its end is, but where lanes meet, one named by its roll and start.
 */
static bool repeats_move(const slip_place *place, const mistake *rival) {
    return rival->details & ON_LANDING && rival->steps &&
           (place->steps || rival->details & BY_OVERSHOOT);
}

bool widen_place(test_set set, slip_place *place, const mistake_list *rivals) {
    bool fits = true, is_any_steps = false;
    for (const mistake *rival = rivals->items; rival < END_OF(rivals); rival++) {
        slip_place other = place_of(set, rival);
        if (!other.count || !place->count || repeats_move(place, rival)) continue;
        if (!do_overlap(place, &other)) fits &= add_square(place, other.squares[0]);
        is_any_steps |= other.steps && other.steps != place->steps;
    }
    if (is_any_steps) place->steps = 0;
    return fits;
}

const char *effect_name(slip_effect effect) {
    static const char *const NAMES[] = {
        [MISSES] = "missed", [ALLOWS] = "illegal", [MISSCORES] = "points"};
    return NAMES[effect];
}
