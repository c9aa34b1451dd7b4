/* Which mistakes the board check has, and what each does to the routes. */
#include "judge/models/board_rules.h"

#include <string.h>

typedef struct {
    uint8_t first[BOARD_PLACES]; /* for a move that starts here */
    uint8_t next[BOARD_PLACES];  /* for a move that passes through */
} arrows;

/* Read off the library's routes. Passing through a square differs from starting on it only where
 * some Gae shows that. */
static arrows right_arrows(void) {
    const yut_rules *rules = yut_rules_standard();
    arrows right = {.first[YUT_FINISHED] = YUT_FINISHED};
    int routes[YUT_FINISHED][2];
    for (int from = 0; from < YUT_FINISHED; from++) {
        routes[from][1] = YUT_FINISHED;
        yut_route(rules, from, YUT_GAE, routes[from], 2);
    }
    for (int from = 0; from < YUT_FINISHED; from++) {
        bool takes_shortcut = routes[from][0] == CENTRE && routes[from][1] == routes[CENTRE][0];
        right.first[from] = (uint8_t)(takes_shortcut ? TWIN : routes[from][0]);
    }
    right.first[TWIN] = right.first[CENTRE];
    memcpy(right.next, right.first, sizeof right.next);
    for (int from = 0; from < YUT_FINISHED; from++)
        if (routes[from][1] != CENTRE) right.next[right.first[from]] = (uint8_t)routes[from][1];
    return right;
}

static bool is_junction(const arrows *routes, int place) {
    return routes->first[place] != routes->next[place];
}

static int walk(const arrows *routes, int from, int steps) {
    int at = routes->first[from];
    while (--steps) at = routes->next[at];
    return at;
}

static void set_arrow(arrows *routes, int from, int to) {
    if (!is_junction(routes, from) && from != TWIN) routes->first[from] = (uint8_t)to;
    routes->next[from] = (uint8_t)to;
}

static void bend_arrows(arrows *routes, const mistake *one) {
    int square = one->square;
    switch (one->kind) {
    case WRONG_ARROW:
        set_arrow(routes, square, one->value);
        break;
    case WRONG_JUMP:
        routes->first[square] = (uint8_t)one->value;
        routes->first[TWIN] = routes->first[CENTRE];
        break;
    case TURNS_WHEN_PASSING:
        routes->next[square] = routes->first[square];
        break;
    case ROUTE_MISSES_CENTRE:
        set_arrow(routes, 26, 27);
        break;
    case RING_RUNS_INTO_20:
        set_arrow(routes, 19, 20);
        break;
    case CENTRE_GOES_STRAIGHT:
        routes->first[CENTRE] = routes->next[CENTRE];
        break;
    case ZERO_DOES_NOT_FINISH:
        routes->first[0] = routes->first[YUT_WAITING];
        break;
    default:
        break;
    }
}

static int landing(const board_rules *rules, int place) {
    if (place == 0 && board_has(rules, ZERO_IS_FINISHED)) return YUT_FINISHED;
    if (place == 0 && board_has(rules, ZERO_IS_WAITING)) return YUT_WAITING;
    if (board_has(rules, CENTRE_HAS_TWO_NUMBERS) || board_has(rules, CENTRE_GOES_STRAIGHT))
        return place;
    return real_place(place);
}

board_rules make_board_rules(const mistake *mistakes, int count) {
    board_rules rules = {0};
    arrows routes = right_arrows();
    for (int i = 0; i < count; i++) {
        const mistake *one = &mistakes[i];
        rules.kinds |= bit(one->kind);
        bend_arrows(&routes, one);
        if (one->kind == NEVER_CAPTURES) rules.no_capture = UINT64_MAX;
        if (one->kind == MISSED_CAPTURE) rules.no_capture |= bit(one->square);
        if (one->kind == NEVER_STACKS) rules.no_stack = UINT64_MAX;
        if (one->kind == MISSED_STACK) rules.no_stack |= bit(one->square);
        if (one->kind == PLAYS_ON_AFTER_WIN) rules.after_win = (winners_turn)one->value;
    }
    for (int from = 0; from < BOARD_PLACES; from++)
        for (int steps = 1; steps <= MOST_STEPS; steps++)
            rules.to[from][steps - 1] = (uint8_t)landing(&rules, walk(&routes, from, steps));
    for (int i = 0; i < count; i++)
        if (mistakes[i].kind == WRONG_MOVE)
            rules.to[mistakes[i].square][mistakes[i].steps - 1] = (uint8_t)mistakes[i].value;
    return rules;
}

static void list_arrows(mistake_list *list, const arrows *right, int from) {
    for (int to = 0; to <= YUT_FINISHED; to++) {
        if (to == YUT_WAITING) continue;
        if (to != real_place(right->next[from])) APPEND(list, (mistake){WRONG_ARROW, from, to});
        if (is_junction(right, from) && to != right->first[from])
            APPEND(list, (mistake){WRONG_JUMP, from, to});
    }
}

/* A move that ends one square short, or one too far. */
static void list_moves(mistake_list *list, const arrows *right, int from) {
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        for (int walked = MAX(steps - 1, 1); walked <= steps + 1; walked++) {
            int to = real_place(walk(right, from, walked));
            if (to != real_place(walk(right, from, steps)))
                APPEND(list, (mistake){WRONG_MOVE, from, to, steps});
        }
    }
}

mistake_list list_board_mistakes(void) {
    mistake_list list = {0};
    arrows right = right_arrows();
    for (mistake_kind kind = ROUTE_MISSES_CENTRE; kind <= MEMO_WITHOUT_TURN; kind++)
        if (kind != MISSED_CAPTURE && kind != MISSED_STACK)
            APPEND(&list, (mistake){kind, NO_SQUARE});
    APPEND(&list, (mistake){PLAYS_ON_AFTER_WIN, NO_SQUARE, WINNER_PASSES});
    APPEND(&list, (mistake){PLAYS_ON_AFTER_WIN, NO_SQUARE, WINNER_IS_SKIPPED});
    for (int square = 0; square < YUT_SQUARES; square++) {
        if (is_junction(&right, square)) APPEND(&list, (mistake){TURNS_WHEN_PASSING, square});
        APPEND(&list, (mistake){MISSED_CAPTURE, square});
        APPEND(&list, (mistake){MISSED_STACK, square});
    }
    for (int from = 0; from <= YUT_WAITING; from++) list_arrows(&list, &right, from);
    list_arrows(&list, &right, TWIN);
    for (int from = 0; from <= YUT_WAITING; from++) list_moves(&list, &right, from);
    return list;
}
