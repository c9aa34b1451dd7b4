/* Which mistakes the board check has. Of two that fit alike, the earlier is named first. */
#include "judge/board/rules.h"
#include "judge/mistakes/lanes.h"

static void list_misreadings(mistake_list *list, int steps) {
    static const int UNKNOWN_NAME[] = {IS_SKIPPED, IS_REFUSED, REPEATS_LAST};
    for (int value = 0; value <= MOST_STEPS; value++) {
        if (value != steps) APPEND(list, (mistake){MISREAD_THROW, NO_SQUARE, value, steps});
        if ((value >= 4) != (steps >= 4))
            APPEND(list,
                   (mistake){MISREAD_THROW, NO_SQUARE, value, steps, .details = DISTANCE_ONLY});
    }
    for (size_t i = 0; i < COUNT_OF(UNKNOWN_NAME); i++)
        APPEND(list, (mistake){MISREAD_THROW, NO_SQUARE, 0, steps, .details = UNKNOWN_NAME[i]});
}

static void list_general(mistake_list *list) {
    static const int FINISHES[] = {0, FINISH_ENDS_TURN, FINISH_KEEPS_TURN};
    for (mistake_kind kind = ROUTE_MISSES_CENTRE; kind < PLAYS_ON_AFTER_WIN; kind++)
        APPEND(list, (mistake){kind, NO_SQUARE});
    APPEND(list, (mistake){UNLISTED_UNCHECKED, NO_SQUARE, .details = EMPTY_LISTS_ONLY});
    for (size_t i = 0; i < COUNT_OF(FINISHES); i++)
        for (int turn = 0; turn <= WINNER_LOSES_TURN; turn++)
            APPEND(list, (mistake){PLAYS_ON_AFTER_WIN, NO_SQUARE, turn, .details = FINISHES[i]});
    for (int lost = 0; lost <= LOST_IS_FINISHED; lost++)
        APPEND(list, (mistake){CAPTURED_NEVER_RETURNS, NO_SQUARE, lost});
    for (int early = 0; early < 2; early++)
        APPEND(list, (mistake){CAPTURED_KEEPS_ROUTE, NO_SQUARE, early});
    for (int team = 0; team < 2; team++) APPEND(list, (mistake){TEAM_UNCHECKED, NO_SQUARE, team});
    for (int steps = 1; steps <= MOST_STEPS; steps++) list_misreadings(list, steps);
    APPEND(list, (mistake){ROUTES_NEVER_MEET, NO_SQUARE});
    APPEND(list, (mistake){ROUTES_NEVER_MEET, NO_SQUARE, 0, 0, RING, FROM_5, BOTH_WAYS});
    APPEND(list, (mistake){ROUTES_NEVER_MEET, NO_SQUARE, 0, 0, FROM_10, FROM_CENTRE, BOTH_WAYS});
}

static void list_for_square(mistake_list *list, int square) {
    uint64_t routes = routes_to(square);
    if (is_board_junction(right_arrows(), square))
        APPEND(list, (mistake){TURNS_WHEN_PASSING, square});
    APPEND(list, (mistake){MISSED_CAPTURE, square});
    APPEND(list, (mistake){MISSED_STACK, square});
    APPEND(list, (mistake){SQUARE_LEFT_OUT, square});
    if (square == 0) APPEND(list, (mistake){SQUARE_LEFT_OUT, square, .details = IN_THE_LIST});
    APPEND(list, (mistake){SQUARE_NEVER_MATCHES, square});
    list_for_lanes(list, (mistake){SQUARE_NEVER_MATCHES, square}, routes);
    list_for_pairs(list, (mistake){MISSED_CAPTURE, square}, routes);
    if (square != CENTRE) /* which is CENTRE_HAS_TWO_NUMBERS */
        list_for_pairs(list, (mistake){MISSED_CAPTURE, square, .details = BOTH_WAYS}, routes);
    list_for_pairs(list, (mistake){MISSED_STACK, square, .details = BOTH_WAYS}, routes);
}

static void list_arrows(mistake_list *list, const arrows *right, int from) {
    for (int to = 0; to <= YUT_FINISHED; to++) {
        if (to == YUT_WAITING) continue;
        if (to != real_place(right->next[from])) APPEND(list, (mistake){WRONG_ARROW, from, to});
        if (is_board_junction(right, from) && to != right->first[from])
            APPEND(list, (mistake){WRONG_JUMP, from, to});
    }
    if (board_walk(right, from, 2) == TWIN) APPEND(list, (mistake){WRONG_ARROW, from, TWIN});
    /* One route's own array leaves the next square out. */
    if (from != CENTRE && from != 0)
        list_for_lanes(list, (mistake){WRONG_ARROW, from, board_walk(right, from, 2)},
                       routes_to(from));
}

/* A move that ends one square short, or one too far. */
static void list_moves(mistake_list *list, const arrows *right, int from) {
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        for (int walked = MAX(steps - 1, 1); walked <= steps + 1; walked++) {
            int to = real_place(board_walk(right, from, walked));
            if (to != real_place(board_walk(right, from, steps)))
                APPEND(list, (mistake){WRONG_MOVE, from, to, steps});
        }
    }
}

mistake_list list_board_mistakes(void) {
    mistake_list list = {0};
    const arrows *right = right_arrows();
    list_general(&list);
    for (int square = 0; square < YUT_SQUARES; square++) list_for_square(&list, square);
    for (int from = 0; from <= YUT_WAITING; from++) list_arrows(&list, right, from);
    list_arrows(&list, right, TWIN);
    for (int from = 0; from <= YUT_WAITING; from++) list_moves(&list, right, from);
    return list;
}
