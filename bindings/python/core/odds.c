/* Chances and best play, from a table or the estimator. */
#include "core.h"

static const char CAPSULE[] = "yutnori._core.Odds";

/* A table is read in place, so its bytes are held for as long as its odds. */
typedef struct {
    yut_odds *odds;
    Py_buffer table;
} source;

static void free_source(source *own) {
    yut_odds_free(own->odds);
    PyBuffer_Release(&own->table);
    PyMem_Free(own);
}

static void release(PyObject *capsule) {
    free_source(PyCapsule_GetPointer(capsule, CAPSULE));
}

static PyObject *take_source(source *own, bool sound) {
    PyObject *capsule = sound ? PyCapsule_New(own, CAPSULE, release) : NULL;
    if (!capsule) free_source(own);
    return capsule;
}

int as_odds(PyObject *value, void *odds) {
    const source *own = PyCapsule_GetPointer(value, CAPSULE);
    if (own) *(const yut_odds **)odds = own->odds;
    return own != NULL;
}

FUNCTION(open_table) {
    source *own = PyMem_Calloc(1, sizeof *own);
    if (!own) return PyErr_NoMemory();
    bool opened = PyArg_ParseTuple(args, "y*", &own->table) &&
                  UNLOCKED(yut_odds_from_table(own->table.buf, (size_t)own->table.len, &own->odds));
    return take_source(own, opened);
}

FUNCTION(estimator) {
    const yut_rules *rules;
    int pieces;
    double flat;
    if (!PyArg_ParseTuple(args, "O&id", as_rules, &rules, &pieces, &flat)) return NULL;
    source *own = PyMem_Calloc(1, sizeof *own);
    if (!own) return PyErr_NoMemory();
    return take_source(own, UNLOCKED(yut_odds_estimator(rules, pieces, flat, &own->odds)));
}

FUNCTION(game_of) {
    const yut_odds *odds;
    if (!PyArg_ParseTuple(args, "O&", as_odds, &odds)) return NULL;
    return Py_BuildValue("(sidN)", YUT_RULES_NAME(yut_odds_rules(odds)), yut_odds_pieces(odds),
                         yut_odds_flat(odds), PyBool_FromLong(yut_odds_exact(odds)));
}

static bool is_for(const yut_odds *odds, const yut_position *position) {
    const yut_rules *own = yut_odds_rules(odds), *other = yut_position_rules(position);
    if (own == other && yut_odds_pieces(odds) == yut_position_pieces(position)) return true;
    PyErr_Format(PyExc_ValueError,
                 "the position has rules='%s', pieces=%d, and the engine rules='%s', pieces=%d",
                 YUT_RULES_NAME(other), yut_position_pieces(position), YUT_RULES_NAME(own),
                 yut_odds_pieces(odds));
    return false;
}

FUNCTION(win) {
    const yut_odds *odds;
    const yut_position *at;
    double chance;
    if (!PyArg_ParseTuple(args, "O&O&", as_odds, &odds, as_position, &at) || !is_for(odds, at))
        return NULL;
    return UNLOCKED(yut_odds_win(odds, at, &chance)) ? PyFloat_FromDouble(chance) : NULL;
}

/* Stops at the first illegal position, with `done` short of `count`. */
static yut_status rate_all(const yut_odds *odds, const uint8_t *bytes, double *wins,
                           Py_ssize_t count, Py_ssize_t *done) {
    watch watching = {0};
    yut_position *at;
    int pieces = yut_odds_pieces(odds), places[2 * YUT_MAX_PIECES];
    yut_status status = yut_position_new(yut_odds_rules(odds), pieces, &at);
    for (*done = 0; *done < count && status == YUT_OK && goes_on(&watching, "", 0); ++*done) {
        for (int i = 0; i < 2 * pieces; i++) places[i] = *bytes++;
        if (yut_position_set(at, places, places + pieces, YUT_TEAM_A) != YUT_OK) break;
        status = yut_odds_win(odds, at, &wins[*done]);
    }
    yut_position_free(at);
    return status;
}

FUNCTION(win_many) {
    const yut_odds *odds;
    PyObject *bytes;
    Py_ssize_t done;
    if (!PyArg_ParseTuple(args, "O&S", as_odds, &odds, &bytes)) return NULL;
    const uint8_t *places = (const uint8_t *)PyBytes_AsString(bytes);
    Py_ssize_t count = PyBytes_Size(bytes) / 2 / yut_odds_pieces(odds);
    PyObject *wins = PyByteArray_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof(double));
    if (!wins) return NULL;
    void *room = PyByteArray_AsString(wins);
    if (UNLOCKED(rate_all(odds, places, room, count, &done)) && done < count)
        PyErr_Format(illegal_error,
                     "positions[%zd]: the teams share a square, or have both finished", done);
    if (PyErr_Occurred()) Py_CLEAR(wins);
    return wins;
}

FUNCTION(rank) {
    const yut_odds *odds;
    const yut_position *at;
    yut_choice choices[YUT_MAX_MOVES];
    size_t count;
    if (!PyArg_ParseTuple(args, "O&O&", as_odds, &odds, as_position, &at) || !is_for(odds, at) ||
        !UNLOCKED(yut_odds_rank(odds, at, choices, COUNT_OF(choices), &count)))
        return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, VIEWED(0, yut_view_choice, at, &choices[i]));
    return list;
}

FUNCTION(rated_plans) {
    const yut_odds *odds;
    const yut_position *at;
    uint64_t room;
    size_t count;
    if (!PyArg_ParseTuple(args, "O&O&O&", as_odds, &odds, as_position, &at, as_count, &room) ||
        !is_for(odds, at))
        return NULL;
    yut_rated_plan *plans = PyMem_Calloc((size_t)room, sizeof *plans);
    if (!plans) return PyErr_NoMemory();
    bool rated = UNLOCKED(yut_odds_plans(odds, at, plans, (size_t)room, &count));
    PyObject *list = rated ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < count; i++)
        append(&list, VIEWED(0, yut_view_rated_plan, at, &plans[i]));
    PyMem_Free(plans);
    return list;
}

FUNCTION(choose) {
    const yut_odds *odds;
    const yut_position *at;
    yut_player player;
    uint64_t seed;
    yut_move move;
    if (!PyArg_ParseTuple(args, "O&O&O&O&", as_odds, &odds, as_position, &at, as_player, &player,
                          as_count, &seed) ||
        !is_for(odds, at))
        return NULL;
    if (!yut_position_moves(at, NULL, 0))
        return PyErr_Format(illegal_error, "there is no move to choose: %s",
                            yut_position_throw_due(at) ? "a throw is due" : "the game is over");
    return UNLOCKED(yut_choose(odds, at, player, seed, &move)) ? move_value(&move) : NULL;
}

PyMethodDef odds_functions[] = {LISTED(open_table),  LISTED(estimator), LISTED(game_of),
                                LISTED(win),         LISTED(win_many),  LISTED(rank),
                                LISTED(rated_plans), LISTED(choose),    {0}};
