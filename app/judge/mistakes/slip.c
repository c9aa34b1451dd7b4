/* Which moves a slip picks out, and which slips could pick out a move. */
#include "judge/mistakes/slip.h"

#include "judge/board/layout.h"
#include "judge/dice/layout.h"
#include "judge/mistakes/lanes.h"

enum { CONDITIONS = BY_A | BY_B | WHEN_CAPTURING | WITH_STACK };

static int overshoot_steps(const seen_move *move) {
    return move->to_finish ? 1 + move->steps - move->to_finish : 0;
}

bool slip_covers(const mistake *slip, const seen_move *move) {
    bool lands = slip->details & ON_LANDING;
    int steps = slip->details & BY_OVERSHOOT ? overshoot_steps(move) : move->steps;
    if (!has_square(slip, lands ? move->to : move->from)) return false;
    if (slip->steps && slip->steps != steps) return false;
    return holds_on(slip, lands ? move->lane_after : move->lane_before) &&
           !(slip->details & CONDITIONS & ~move->details);
}

/* Adds the set as it is, and narrowed by things that are true of the move. */
static void add_narrowed(mistake_list *sets, test_set set, mistake moves, const seen_move *move) {
    for (int conditions = 0; conditions <= CONDITIONS; conditions += BY_A) {
        mistake narrower = moves;
        narrower.details |= conditions;
        if (!(conditions & ~move->details)) APPEND(sets, narrower);
    }
    if (moves.square == NO_SQUARE || moves.also) return;
    uint64_t lanes = set == SET_DICE ? lanes_to(moves.square) : routes_to(moves.square);
    moves.mover = moves.details & ON_LANDING ? move->lane_after : move->lane_before;
    if (lanes & ~bit(moves.mover)) APPEND(sets, moves);
}

/* Programs often treat these squares in one branch: the junctions, and each stretch inside the
 * ring. */
static void add_regions(mistake_list *sets, test_set set, const seen_move *move) {
    static const char *const OF_DICE[] = {"outer:10 outer:20 outer:30", "west:13 west:16 west:19",
                                          "south:22 south:24",          "east:28 east:27 east:26",
                                          "home:25 home:30 home:35",    NULL};
    static const char *const OF_BOARD[] = {"5 10",  "5 10 22", "20 21", "23 24",
                                           "25 26", "27 28",   NULL};
    for (const char *const *region = set == SET_DICE ? OF_DICE : OF_BOARD; *region; region++) {
        uint64_t squares = squares_named(set, *region);
        int first = __builtin_ctzll(squares);
        mistake moves = {SLIP_MISSED, first, .also = (uint32_t)(squares & ~bit(first))};
        if (squares & bit(move->from)) add_narrowed(sets, set, moves, move);
        moves.details = ON_LANDING;
        if (squares & bit(move->to)) add_narrowed(sets, set, moves, move);
    }
}

/* Of two sets that fit alike, the one with the lower rank is told. */
static int rank(const mistake *moves) {
    int narrowings =
        !!moves->mover + !!moves->also + __builtin_popcount(moves->details & CONDITIONS);
    bool lands = moves->details & ON_LANDING;
    int indirectness = !lands ? !moves->steps : !moves->steps ? 0 : 3;
    if (moves->details & BY_OVERSHOOT) indirectness = 2;
    return 4 * narrowings + indirectness;
}

static int compare_sets(const void *first, const void *second) {
    const mistake *a = first, *b = second;
    const int differences[] = {rank(a) - rank(b),     a->details - b->details,
                               a->square - b->square, a->steps - b->steps,
                               a->mover - b->mover,   (a->also > b->also) - (a->also < b->also)};
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i]) return differences[i];
    return 0;
}

mistake_list move_sets_around(test_set set, const move_list *moves) {
    mistake_list sets = {0};
    for (const seen_move *move = moves->items; move < END_OF(moves); move++) {
        const mistake ways[] = {
            {SLIP_MISSED, move->from, .steps = move->steps},
            {SLIP_MISSED, move->from},
            {SLIP_MISSED, move->to, .details = ON_LANDING},
            {SLIP_MISSED, move->to, .steps = move->steps, .details = ON_LANDING},
            {SLIP_MISSED, NO_SQUARE, .steps = move->steps},
            {SLIP_MISSED, NO_SQUARE},
            {SLIP_MISSED, move->to, .steps = overshoot_steps(move),
             .details = ON_LANDING | BY_OVERSHOOT}};
        for (size_t i = 0; i < COUNT_OF(ways) - !move->to_finish; i++)
            add_narrowed(&sets, set, ways[i], move);
        add_regions(&sets, set, move);
    }
    sets.count = sort_distinct(sets.items, sets.count, sizeof *sets.items, compare_sets);
    return sets;
}
