/* What each mistake does to the board check's tables. */
#include "judge/board/rules.h"

#include "judge/mistakes/lanes.h"

static void set_arrow(arrows *routes, int from, int to) {
    if (!is_board_junction(routes, from) && from != TWIN) routes->first[from] = (uint8_t)to;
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
    if (place == 0 && rules->has[ZERO_IS_FINISHED]) place = YUT_FINISHED;
    if (place == 0 && rules->has[ZERO_IS_WAITING]) return YUT_WAITING;
    if (place == YUT_FINISHED && rules->has[FINISHED_IS_WAITING]) return YUT_WAITING;
    if (rules->has[CENTRE_HAS_TWO_NUMBERS] || rules->has[CENTRE_GOES_STRAIGHT]) return place;
    return real_place(place);
}

static void count_steps(uint8_t index[BOARD_PLACES], const arrows *along) {
    for (int steps = 1, at = along->first[YUT_WAITING]; at != YUT_FINISHED; at = along->next[at])
        index[at] = index[real_place(at)] = (uint8_t)steps++;
}

static void lay_route(board_rules *rules, int route, const mistake *mistakes, int count) {
    arrows along = arrows_along(route);
    arrows bent = rules->has[CAPTURED_KEEPS_ROUTE] ? along : *right_arrows();
    count_steps(rules->index[route], &along);
    for (int i = 0; i < count; i++)
        if (holds_on(&mistakes[i], route)) bend_arrows(&bent, &mistakes[i]);
    for (int from = 0; from < LOST; from++)
        for (int steps = 0; steps <= MOST_STEPS; steps++)
            rules->to[route][from][steps] = (uint8_t)landing(rules, board_walk(&bent, from, steps));
    for (int i = 0; i < count; i++)
        if (mistakes[i].kind == WRONG_MOVE)
            rules->to[route][mistakes[i].square][mistakes[i].steps] = (uint8_t)mistakes[i].value;
}

static void miss_meetings(board_rules *rules, const mistake *one) {
    bool both = one->kind == ROUTES_NEVER_MEET;
    bool captures = both || one->kind == NEVER_CAPTURES || one->kind == MISSED_CAPTURE;
    bool stacks = both || one->kind == NEVER_STACKS || one->kind == MISSED_STACK;
    if (!captures && !stacks) return;
    uint16_t pairs = 0;
    for (int mover = RING; mover <= LANES; mover++)
        for (int stander = RING; stander <= LANES; stander++)
            if (holds_between(one, mover, stander) && !(both && mover == stander))
                pairs |= route_pair(mover, stander);
    for (int place = 0; place < BOARD_PLACES; place++) {
        if (one->square != NO_SQUARE && one->square != real_place(place)) continue;
        if (captures) rules->no_capture[place] |= pairs;
        if (stacks) rules->no_stack[place] |= pairs;
    }
}

static void miscompare(board_rules *rules, const mistake *one) {
    bool is_unread = one->kind == SQUARE_LEFT_OUT && one->details & IN_THE_LIST;
    if (one->kind == ZERO_IS_OFF_BOARD || one->kind == ZERO_IS_WAITING) rules->ignored |= bit(0);
    if (is_unread) rules->ignored |= bit(one->square);
    if (one->kind == SQUARE_LEFT_OUT && !is_unread) rules->unseen |= bit(one->square);
    if (one->kind == TEAM_UNCHECKED) rules->ignores_team[one->value] = true;
    for (int route = RING; route <= LANES; route++)
        if (is_unread || (one->kind == SQUARE_NEVER_MATCHES && holds_on(one, route)))
            rules->unmatched[route] |= bit(one->square);
}

static void take_in(board_rules *rules, const mistake *one) {
    rules->has[one->kind] = true;
    rules->details |= one->details;
    rules->keeps_routes |= depends_on_lanes(one) || one->kind == ROUTES_NEVER_MEET ||
                           one->kind == CAPTURES_BY_INDEX || one->kind == CAPTURED_KEEPS_ROUTE;
    if (is_slip(one)) rules->slips[rules->slip_count++] = *one;
    if (one->kind == FINISHING_ENDS_TURN) rules->details |= FINISH_ENDS_TURN;
    if (one->kind == FINISHING_KEEPS_TURN) rules->details |= FINISH_KEEPS_TURN;
    if (one->kind == MISREAD_THROW) rules->misread[one->steps] = *one;
    if (one->kind == PLAYS_ON_AFTER_WIN) rules->after_win = (winners_turn)one->value;
    if (one->kind == CAPTURED_NEVER_RETURNS) rules->after_capture = (lost_piece)one->value;
    if (one->kind == CAPTURED_KEEPS_ROUTE) rules->turns_on_landing = one->value;
    miss_meetings(rules, one);
    miscompare(rules, one);
}

board_rules make_board_rules(const mistake *mistakes, int count) {
    board_rules rules = {0};
    for (int steps = 1; steps <= MOST_STEPS; steps++) rules.misread[steps].value = steps;
    for (int i = 0; i < count; i++) take_in(&rules, &mistakes[i]);
    for (int route = RING; route <= (rules.keeps_routes ? LANES : RING); route++)
        lay_route(&rules, route, mistakes, count);
    return rules;
}
