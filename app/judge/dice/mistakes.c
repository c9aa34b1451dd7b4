/* Which mistakes the dice puzzle has. Of two that fit alike, the earlier is named first. */
#include "judge/dice/rules.h"
#include "judge/mistakes/lanes.h"

enum { SCORE_SLIP = 10, TOP_SCORE = 40 };

static void list_rules(mistake_list *list, const dice_layout *right) {
    static const mistake PLAIN[] = {{NEVER_COLLIDES},
                                    {HOME_STORED_PER_LANE},
                                    {HOME_STORED_PER_LANE, .value = 1},
                                    {TWO_FORTIES},
                                    {LABELS_AS_SQUARES},
                                    {LABELS_AS_SQUARES, .details = WITH_ITSELF},
                                    {HOME_30_IS_JUNCTION},
                                    {HOME_30_IS_JUNCTION, .details = WITH_ITSELF},
                                    {BLOCKS_ITSELF, .details = WITH_ITSELF},
                                    {OCCUPANCY_BY_LABEL, .details = FOR_ONE_MOVE},
                                    {INDEX_AS_SQUARE},
                                    {INDEX_AS_SQUARE, .value = 1},
                                    {MOVE_UNCHECKED},
                                    {BLOCKED_ON_THE_WAY},
                                    {BLOCKED_MOVE_PASSES},
                                    {FINISHED_PIECE_PASSES},
                                    {GOAL_HOLDS_ONE},
                                    {GOAL_NEEDS_EXACT_ROLL},
                                    {PAST_GOAL_RESTARTS},
                                    {FORTY_IS_GOAL},
                                    {THREE_PIECES}};
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        APPEND(list, PLAIN[i]);
        list->items[list->count - 1].square = NO_SQUARE;
    }
    for (int i = 0; i < INNER_LANES; i++)
        APPEND(list, (mistake){TURNS_WHEN_PASSING, right->junctions[i]});
    list_for_lanes(list, (mistake){HOME_30_IS_JUNCTION, NO_SQUARE}, lanes_to(right->shared[AT_30]));
}

static void add_fault(mistake_list *list, mistake_kind kind, int value, int details) {
    APPEND(list, (mistake){kind, NO_SQUARE, value, .details = details});
}

/* If any piece may enter, the best plan is also tried with the first to finish as the last piece.
 * Only a loop that stops at a piece that cannot move meets a dead end. */
static bool is_needless(mistake_kind kind, int order) {
    if (order == COUNTS_DEAD_ENDS) return kind > STOPS_AT_UNMOVABLE_PIECE;
    return kind == STOPS_AT_FINISHED_PIECE && order == ANY_ENTERS;
}

static void list_loop_faults(mistake_list *list) {
    static const int ORDERS[] = {ANY_ENTERS, ANY_ENTERS | FIRST_IS_FIXED, 0, COUNTS_DEAD_ENDS};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++)
        for (mistake_kind kind = STOPS_AT_BLOCKED_PIECE; kind <= LATER_PIECES_UNSEEN; kind++)
            if (!is_needless(kind, ORDERS[i])) add_fault(list, kind, 0, ORDERS[i]);
    for (int order = 0; order <= ANY_ENTERS; order += ANY_ENTERS) {
        add_fault(list, PIECE_UNSEEN, 1, order);
        add_fault(list, PIECE_UNSEEN, YUT_DICE_CONTEST_PIECES, order);
    }
    add_fault(list, FINISHED_PIECE_BLOCKS, 0, 0);
    for (int used = DICE_ROLLS - 1; used > 0; used--) add_fault(list, TOO_FEW_ROLLS, used, 0);
    add_fault(list, TOO_FEW_ROLLS, DICE_ROLLS - 1, DROPS_FIRST);
}

static void list_memory_faults(mistake_list *list, int home_30) {
    static const int KEYS[] = {0, KEEPS_LANES, SORTS_PIECES, SORTS_PIECES | KEEPS_LANES,
                               ANY_ENTERS};
    static const int ENDS[] = {0, CHECKS_LAST_TURN, CHECKS_LAST_TURN | COUNTS_DEAD_ENDS};
    for (size_t key = 0; key < COUNT_OF(KEYS); key++)
        for (size_t end = 0; end < COUNT_OF(ENDS); end++)
            add_fault(list, VISITED_IGNORES_SCORE, 0, KEYS[key] | ENDS[end]);
    for (int undoes = 0; undoes <= UNDOES_MARKS; undoes += UNDOES_MARKS) {
        add_fault(list, OCCUPANCY_BY_LABEL, 0, undoes);
        add_fault(list, OCCUPANCY_BY_LABEL, 0, undoes | EVERY_LABEL);
        add_fault(list, OCCUPANCY_BY_LABEL, home_30, undoes);
        add_fault(list, OCCUPANCY_BY_LABEL, first_with_label(home_30), undoes);
    }
    add_fault(list, SQUARES_NEVER_FREED, 0, 0);
    for (int how = 0; how <= DESTINATION_STAYS_TAKEN; how++)
        add_fault(list, OCCUPANCY_NOT_RESTORED, how, 0);
    for (int how = 0; how <= PRUNES_NO_HIGHER; how++) add_fault(list, PRUNES_ON_SCORE, how, 0);
}

/* One square, all four, and 25 to 35 have names of their own. */
static void list_copied_squares(mistake_list *list, const dice_layout *right) {
    for (int i = 0; i < SHARED_SQUARES; i++)
        APPEND(list, (mistake){SQUARE_STORED_PER_LANE, right->shared[i]});
    for (unsigned set = 0; set < bit(SHARED_SQUARES) - 1; set++)
        if (__builtin_popcount(set) > 1 && set != bit(AT_40) - 1)
            APPEND(list, (mistake){SQUARES_STORED_PER_LANE, NO_SQUARE, (int)set << 25 / 5});
}

/* TWO_FORTIES has a name of its own. */
static void list_missed_between_lanes(mistake_list *list, int square, int ways) {
    mistake_list pairs = {0};
    list_for_pairs(&pairs, (mistake){MISSED_COLLISION, square, .details = ways}, lanes_to(square));
    for (const mistake *one = pairs.items; one < END_OF(&pairs); one++)
        if (!ways || one->mover != OUTER || one->stander != OTHER_LANES) APPEND(list, *one);
    free(pairs.items);
}

static void list_missed_collisions(mistake_list *list, const dice_layout *right) {
    for (int square = YUT_DICE_START + 1; square < GOAL; square++)
        APPEND(list, (mistake){MISSED_COLLISION, square});
    APPEND(list, (mistake){MOVE_UNCHECKED, YUT_DICE_START});
    for (int i = 0; i < INNER_LANES; i++)
        APPEND(list, (mistake){MOVE_UNCHECKED, right->junctions[i]});
    for (int ways = 0; ways <= BOTH_WAYS; ways++) {
        for (int i = 0; i < SHARED_SQUARES; i++)
            list_missed_between_lanes(list, right->shared[i], ways);
        for (int spares = 0; spares <= SPARES_LAST; spares += SPARES_LAST)
            list_for_pairs(list, (mistake){LANES_NEVER_MEET, NO_SQUARE, .details = ways | spares},
                           lanes_to(right->shared[AT_25]));
    }
}

static void list_clashes_of_30(mistake_list *list, int home_30, int lane) {
    int outer_30 = first_with_label(home_30);
    for (int itself = 0; itself <= (lane == EAST ? WITH_ITSELF : 0); itself += WITH_ITSELF)
        for (int ways = 0; ways <= BOTH_WAYS; ways++)
            APPEND(list, (mistake){FALSE_COLLISION, home_30, outer_30, .mover = lane,
                                   .details = itself | ways});
    APPEND(list, (mistake){FALSE_COLLISION, outer_30, home_30, .stander = lane});
}

static void list_clashes_of_labels(mistake_list *list, int home_30) {
    for (int square = YUT_DICE_START + 1; square < GOAL; square++) {
        int outer = first_with_label(square);
        if (outer == square) continue;
        APPEND(list, (mistake){LABEL_AS_SQUARE, square});
        APPEND(list, (mistake){FALSE_COLLISION, square, outer});
        APPEND(list, (mistake){FALSE_COLLISION, outer, square});
    }
    APPEND(list, (mistake){LABEL_AS_SQUARE, home_30, .details = WITH_ITSELF});
    for (int lane = WEST; lane <= EAST; lane++) {
        list_clashes_of_30(list, home_30, lane);
        /* But for 30, the west lane has only one such label. */
        for (int spares = 0; spares <= (lane == WEST ? 0 : SPARES_LAST); spares += SPARES_LAST) {
            APPEND(list, (mistake){LABELS_CLASH, NO_SQUARE, 0, 0, lane, OUTER, spares});
            APPEND(list, (mistake){LABELS_CLASH, NO_SQUARE, 0, 0, OUTER, lane, spares});
            APPEND(list, (mistake){LABELS_CLASH, NO_SQUARE, 0, 0, lane, OUTER, spares | BOTH_WAYS});
        }
    }
}

/* Every piece follows the first two arrows. Some wrong ones give every input the same answer, and
 * so leave nothing to tell them by. */
static bool stops_all_play(int from, int to) {
    if (from == YUT_DICE_START) return to == from || to > MOST_STEPS;
    return from == YUT_DICE_START + 1 && (to == from || to == GOAL);
}

static void add_entry(mistake_list *list, mistake entry, bool for_each_lane) {
    APPEND(list, entry);
    if (for_each_lane) list_for_lanes(list, entry, lanes_to(entry.square));
}

static void list_routes(mistake_list *list, const dice_layout *right, int from) {
    for (int to = YUT_DICE_START; to <= GOAL; to++) {
        if (stops_all_play(from, to)) continue;
        if (to != right->next[from])
            add_entry(list, (mistake){WRONG_ARROW, from, to}, to == dice_walk(right, from, 2));
        if (is_dice_junction(right, from) && to != right->first[from])
            APPEND(list, (mistake){WRONG_JUMP, from, to});
    }
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        for (int walked = MAX(steps - 1, 1); walked <= steps + 1; walked++) {
            int to = dice_walk(right, from, walked);
            if (to != dice_walk(right, from, steps))
                add_entry(list, (mistake){WRONG_MOVE, from, to, steps}, true);
        }
    }
}

static void list_scores(mistake_list *list, int square) {
    int points = yut_dice_square_points(square);
    for (int value = 0; value <= TOP_SCORE + SCORE_SLIP; value++) {
        bool likely = !value || abs(value - points) <= SCORE_SLIP;
        if (value != points && (likely || (square == GOAL && value == TOP_SCORE)))
            add_entry(list, (mistake){WRONG_SCORE, square, value}, square != GOAL);
    }
}

static void list_clashes_of_indexes(mistake_list *list) {
    for (int from_junction = 0; from_junction < 2; from_junction++)
        for (int lane = WEST; lane <= EAST; lane++)
            for (int other = OUTER; other < lane; other++)
                APPEND(list, (mistake){INDEX_AS_SQUARE, NO_SQUARE, from_junction, 0, lane, other,
                                       BOTH_WAYS});
}

mistake_list list_dice_mistakes(void) {
    mistake_list list = {0};
    const dice_layout *right = right_layout();
    list_rules(&list, right);
    list_copied_squares(&list, right);
    list_missed_collisions(&list, right);
    list_clashes_of_labels(&list, right->shared[AT_30]);
    list_clashes_of_indexes(&list);
    list_loop_faults(&list);
    list_memory_faults(&list, right->shared[AT_30]);
    for (int square = YUT_DICE_START; square < GOAL; square++) {
        list_routes(&list, right, square);
        list_scores(&list, square + 1);
    }
    return list;
}
