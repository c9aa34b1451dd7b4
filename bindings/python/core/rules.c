/* Rule sets, the board and the sticks. */
#include "core.h"

FUNCTION(about_rules) {
    const yut_rules *rules;
    if (!PyArg_ParseTuple(args, "O&", as_rules, &rules)) return NULL;
    return VIEWED(0, yut_view_rules, rules);
}

FUNCTION(all_rules) {
    if (!PyArg_ParseTuple(args, "")) return NULL;
    PyObject *list = PyList_New(0);
    const yut_rules *rules;
    for (size_t i = 0; list && (rules = yut_rules_at(i)); i++) append(&list, rules_value(rules));
    return list;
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

static PyObject *line_value(const void *item) {
    const yut_segment *line = item;
    yut_point from = yut_square_point(line->from), to = yut_square_point(line->to);
    return Py_BuildValue("{i(ii)i(ii)}", line->from, from.x, from.y, line->to, to.x, to.y);
}

/* For each line of the board, a dict of its two squares' points. */
FUNCTION(board_lines) {
    yut_segment lines[2 * YUT_SQUARES];
    if (!PyArg_ParseTuple(args, "")) return NULL;
    return LIST_OF(lines, yut_board_lines(yut_rules_standard(), lines, COUNT_OF(lines)),
                   line_value);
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

PyMethodDef rules_functions[] = {
    LISTED(about_rules), LISTED(all_rules),   LISTED(throw_chance), LISTED(destinations),
    LISTED(route),       LISTED(board_lines), LISTED(toss),         {0}};
