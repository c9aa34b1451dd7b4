/* Rule sets, and what follows from them alone. JavaScript names a rule set by its id. */
#include "take.h"

enum { LONGEST_LIST = 8 };

static void put_places(const int *places, size_t count) {
    yut_sink sink = host_sink();
    open_list("value");
    for (size_t i = 0; i < count; i++) yut_view_place(&sink, NULL, places[i]);
}

EXPORT(rules_describe)(uint32_t rules) {
    yut_status status = YUT_OK;
    PUT_VIEW(status, "value", yut_view_rules, yut_rules_from_id(rules));
    return status;
}

EXPORT(rules_all)(void) {
    const yut_rules *rules;
    open_list("value");
    for (size_t i = 0; (rules = yut_rules_at(i)); i++) put_number(NULL, yut_rules_id(rules));
    return YUT_OK;
}

EXPORT(rules_with)(uint32_t rules, yut_rule key, int value) {
    put_number("value", yut_rules_id(yut_rules_with(yut_rules_from_id(rules), key, value)));
    return YUT_OK;
}

EXPORT(rules_destinations)(uint32_t rules, int from, yut_throw thrown) {
    int places[LONGEST_LIST];
    put_places(places,
               yut_destinations(yut_rules_from_id(rules), from, thrown, places, LONGEST_LIST));
    return YUT_OK;
}

EXPORT(rules_route)(uint32_t rules, numbers *in) {
    int places[LONGEST_LIST];
    yut_move move = take_move(in);
    put_places(places, yut_move_route(yut_rules_from_id(rules), &move, places, LONGEST_LIST));
    return YUT_OK;
}

EXPORT(throw_chance)(uint32_t rules, yut_throw thrown, double flat) {
    put_number("value", yut_throw_chance(yut_rules_from_id(rules), thrown, flat));
    return YUT_OK;
}

EXPORT(toss)(uint32_t rules, double flat, uint64_t seed, double index) {
    unsigned flat_sides;
    yut_throw thrown = yut_toss(yut_rules_from_id(rules), flat, seed, (uint64_t)index, &flat_sides);
    put_toss(thrown, flat_sides);
    return YUT_OK;
}
