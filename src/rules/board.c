/* What callers may ask about a rule set's moves, with no position. */
#include "rules/board.h"

static bool is_landing(const yut_rules *rules, int place) {
    if (yut_backdo_landing(rules, YUT_RULE_ONE) == place) return true;
    if (yut_backdo_landing(rules, YUT_RULE_EMPTY) == place) return true;
    uint8_t to[MAX_WAYS];
    for (int way = yut_leads_to(rules, yut_memory_of(place), YUT_DO, to); way-- > 0;)
        if (to[way] == place) return true;
    return false;
}

bool yut_may_stand(const yut_rules *rules, int place) {
    if (place >= BARE_PLACES) return is_landing(rules, place);
    return yut_arrive(rules, place, false) == place;
}

size_t yut_rules_memories(const yut_rules *rules, yut_memory *memories, size_t room) {
    size_t count = 0;
    for (int place = BARE_PLACES; place < ALL_PLACES; place++) {
        if (!yut_may_stand(rules, place)) continue;
        if (count < room)
            memories[count] = (yut_memory){yut_square_of[place], yut_memory_of(place)};
        count++;
    }
    return count;
}

static size_t store_squares(const uint8_t *places, size_t count, int *squares, size_t room) {
    for (size_t i = 0; i < count && i < room; i++) squares[i] = yut_square_of[places[i]];
    return count;
}

size_t yut_destinations(const yut_rules *rules, int from, yut_throw thrown, int *places,
                        size_t room) {
    uint8_t to[MAX_WAYS];
    if ((unsigned)from >= BARE_PLACES || !yut_sticks_show(rules, thrown)) return 0;
    if (from == YUT_WAITING && thrown == YUT_BACKDO) {
        to[0] = yut_backdo_landing(rules, YUT_RULE_EMPTY);
        return store_squares(to, to[0] != YUT_WAITING, places, room);
    }
    return store_squares(to, (size_t)yut_leads_to(rules, from, thrown, to), places, room);
}

/* The squares after a way's first, up to `most` of them or to YUT_FINISHED. */
static size_t store_steps(const uint8_t *way, size_t most, int *places, size_t room) {
    size_t steps = 0;
    while (steps < most && way[steps] != YUT_FINISHED) steps++;
    return store_squares(way + 1, steps, places, room);
}

/* Whether a piece on a square may remember `came_from`, and so go back there. */
static bool may_remember(const yut_rules *rules, int square, int came_from) {
    int place = yut_place_at(square, came_from);
    return place >= BARE_PLACES && yut_may_stand(rules, place);
}

size_t yut_move_route(const yut_rules *rules, const yut_move *move, int *places, size_t room) {
    int to[MAX_WAYS];
    size_t way = 0, ways = yut_destinations(rules, move->from, move->thrown, to, MAX_WAYS);
    while (way < ways && to[way] != move->to) way++;
    if (move->thrown == YUT_BACKDO) {
        bool is_move = way < ways || may_remember(rules, move->from, move->to);
        if (is_move && room) places[0] = move->to;
        return is_move;
    }
    if (way == ways) return 0;
    size_t steps = move->to == YUT_FINISHED ? LONGEST_WAY : (size_t)yut_steps(move->thrown);
    return store_steps(yut_places[move->from].ahead[way], steps, places, room);
}

size_t yut_way(const yut_rules *rules, int from, size_t way, int *places, size_t room) {
    if (way >= yut_destinations(rules, from, YUT_DO, NULL, 0)) return 0;
    return store_steps(yut_places[from].ahead[way], LONGEST_WAY, places, room);
}
