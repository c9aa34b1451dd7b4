/* Rule sets, the board and the sticks. */
#include "core.h"

FUNCTION(rules_name) {
    const yut_rules *rules;
    if (!PyArg_ParseTuple(args, "O&", as_rules, &rules)) return NULL;
    return PyUnicode_FromString(yut_rules_name(rules));
}

FUNCTION(rules_has) {
    const yut_rules *rules;
    int choice;
    if (!PyArg_ParseTuple(args, "O&i", as_rules, &rules, &choice)) return NULL;
    return PyBool_FromLong(yut_rules_has(rules, (yut_rule)choice));
}

FUNCTION(rules_throws) {
    const yut_rules *rules;
    size_t count;
    if (!PyArg_ParseTuple(args, "O&", as_rules, &rules)) return NULL;
    const yut_throw *throws = yut_rules_throws(rules, &count);
    return LIST_OF(throws, count, throw_value);
}

FUNCTION(throw_name) {
    const yut_rules *rules;
    PyObject *text;
    yut_throw thrown;
    if (!PyArg_ParseTuple(args, "O&O", as_rules, &rules, &text)) return NULL;
    return read_throw(text, rules, &thrown) ? throw_value(&thrown) : NULL;
}

FUNCTION(throw_chance) {
    const yut_rules *rules;
    PyObject *text;
    yut_throw thrown;
    double flat;
    if (!PyArg_ParseTuple(args, "O&Od", as_rules, &rules, &text, &flat) ||
        !read_throw(text, rules, &thrown))
        return NULL;
    return PyFloat_FromDouble(yut_throw_chance(rules, thrown, flat));
}

FUNCTION(destinations) {
    const yut_rules *rules;
    PyObject *text;
    yut_throw thrown;
    int from, places[YUT_SQUARES];
    if (!PyArg_ParseTuple(args, "O&O&O", as_rules, &rules, as_place, &from, &text) ||
        !read_throw(text, rules, &thrown))
        return NULL;
    size_t count = yut_destinations(rules, from, thrown, places, COUNT_OF(places));
    return LIST_OF(places, count, place_value);
}

FUNCTION(route) {
    const yut_rules *rules;
    yut_move move;
    int places[YUT_SQUARES];
    if (!PyArg_ParseTuple(args, "O&O&", as_rules, &rules, as_move, &move)) return NULL;
    size_t count = yut_move_route(rules, &move, places, COUNT_OF(places));
    return LIST_OF(places, count, place_value);
}

FUNCTION(toss) {
    const yut_rules *rules;
    double flat;
    uint64_t seed, index;
    unsigned sides;
    if (!PyArg_ParseTuple(args, "O&dO&O&", as_rules, &rules, &flat, as_count, &seed, as_count,
                          &index))
        return NULL;
    yut_throw thrown = yut_toss(rules, flat, seed, index, &sides);
    return Py_BuildValue("(NI)", throw_value(&thrown), sides);
}

PyMethodDef rules_functions[] = {LISTED(rules_name), LISTED(rules_has),    LISTED(rules_throws),
                                 LISTED(throw_name), LISTED(throw_chance), LISTED(destinations),
                                 LISTED(route),      LISTED(toss),         {0}};
