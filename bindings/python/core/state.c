/* The base class of Position. It owns a yut_position, which never changes. */
#include "core.h"

typedef struct {
    PyObject base;
    yut_position *position;
} state;

PyTypeObject *position_class;

static const yut_position *held(PyObject *self) {
    return ((state *)self)->position;
}

int as_position(PyObject *value, void *position) {
    if (!PyObject_TypeCheck(value, position_class)) {
        PyErr_Format(PyExc_TypeError, "expected a Position, not %.80R", value);
        return false;
    }
    *(const yut_position **)position = held(value);
    return true;
}

bool has_team(const yut_position *position, yut_team team) {
    int teams = yut_position_teams(position);
    if ((int)team >= teams)
        PyErr_Format(PyExc_ValueError, "a game of %d teams has no team %s", teams,
                     yut_team_name(NULL, team));
    return (int)team < teams;
}

PyObject *take_position(yut_position *position, bool sound) {
    PyObject *self = sound ? PyType_GenericAlloc(position_class, 0) : NULL;
    if (self)
        ((state *)self)->position = position;
    else
        yut_position_free(position);
    return self;
}

PyObject *position_value(const yut_position *position) {
    yut_position *copy;
    return succeeded(yut_position_copy(position, &copy)) ? take_position(copy, true) : NULL;
}

void free_instance(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static void release(PyObject *self) {
    yut_position_free(((state *)self)->position);
    free_instance(self);
}

bool was_thrown(yut_status status, const yut_position *position) {
    if (status != YUT_ERROR_ILLEGAL) return succeeded(status);
    const char *cause = yut_position_throw_due(position) ? "the bank is full" : "a move is due";
    PyErr_Format(illegal_error, "nothing can be thrown now: %s",
                 yut_position_over(position, NULL) ? "the game is over" : cause);
    return false;
}

static PyObject *throw(PyObject * self, PyObject *name) {
    yut_throw thrown;
    yut_position *after;
    if (!read_throw(name, yut_position_rules(held(self)), &thrown) ||
        !succeeded(yut_position_copy(held(self), &after)))
        return NULL;
    return take_position(after, was_thrown(yut_position_throw(after, thrown), after));
}

static PyObject *moves(PyObject *self, PyObject *Py_UNUSED(nothing)) {
    yut_move legal[YUT_MAX_MOVES];
    size_t count = yut_position_moves(held(self), legal, COUNT_OF(legal));
    return LIST_OF(legal, count, move_value);
}

/* NULL with no exception if the move is illegal. */
static PyObject *after_move(PyObject *self, PyObject *value) {
    yut_move move;
    yut_position *after;
    if (!as_move(value, &move) || !succeeded(yut_position_copy(held(self), &after))) return NULL;
    return take_position(after, yut_position_play(after, &move) == YUT_OK);
}

/* Position.move reads text, and says what is wrong with anything but a legal move. */
static PyObject *play(PyObject *self, PyObject *move) {
    PyObject *after = PyObject_TypeCheck(move, move_class) ? after_move(self, move) : NULL;
    if (after || PyErr_Occurred()) return after;
    PyObject *legal = PyObject_CallMethod(self, "move", "(O)", move);
    if (legal) after = after_move(self, legal);
    Py_XDECREF(legal);
    return after;
}

static PyObject *as_tuple(PyObject *list) {
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

static PyObject *places(PyObject *self, PyObject *name) {
    yut_team team;
    if (!as_team(name, &team) || !has_team(held(self), team)) return NULL;
    PyObject *list = PyList_New(0);
    for (int place = 0; place <= YUT_FINISHED; place++)
        for (int n = yut_position_count(held(self), team, place); n > 0; n--)
            append(&list, place_value(&place));
    return as_tuple(list);
}

#define GETTER(name) static PyObject *name(PyObject *self, void *Py_UNUSED(closure))

GETTER(bank) {
    PyObject *list = PyList_New(0);
    for (yut_throw thrown = YUT_DO; thrown < YUT_NAK; thrown++)
        for (int n = yut_position_banked(held(self), thrown); n > 0; n--)
            append(&list, throw_value(&thrown));
    return as_tuple(list);
}

GETTER(turn) {
    return team_value(yut_position_turn(held(self)));
}

GETTER(throw_due) {
    return PyBool_FromLong(yut_position_throw_due(held(self)));
}

GETTER(winner) {
    yut_team team;
    return yut_position_over(held(self), &team) ? team_value(team) : Py_NewRef(Py_None);
}

GETTER(pieces) {
    return PyLong_FromLong(yut_position_pieces(held(self)));
}

GETTER(teams) {
    return PyLong_FromLong(yut_position_teams(held(self)));
}

GETTER(owed) {
    return PyLong_FromLong(yut_position_owed(held(self)));
}

GETTER(rules) {
    return rules_value(yut_position_rules(held(self)));
}

static PyObject *text(PyObject *self) {
    return WRITTEN(yut_write_full_position, held(self));
}

/* Positions that differ only in their memories are rare, and may share a hash. */
static Py_hash_t hash(PyObject *self) {
    const size_t prime = 1000003;
    int at[YUT_MAX_PIECES];
    size_t sum =
        yut_position_turn(held(self)) + YUT_MAX_TEAMS * (size_t)yut_position_owed(held(self));
    for (yut_throw thrown = YUT_DO; thrown < YUT_NAK; thrown++)
        sum = sum * prime + (size_t)yut_position_banked(held(self), thrown);
    for (yut_team team = YUT_TEAM_A; (int)team < yut_position_teams(held(self)); team++)
        for (size_t i = yut_position_places(held(self), team, at); i--;)
            sum = sum * prime + (size_t)at[i];
    return (Py_hash_t)(sum & PY_SSIZE_T_MAX); /* never -1, which means an error */
}

static PyObject *compare(PyObject *self, PyObject *other, int operation) {
    if ((operation != Py_EQ && operation != Py_NE) || !PyObject_TypeCheck(other, position_class))
        return Py_NewRef(Py_NotImplemented);
    return PyBool_FromLong(yut_position_equal(held(self), held(other)) == (operation == Py_EQ));
}

static PyMethodDef methods[] = {
    {"throw", throw, METH_O,
     "throw($self, throw, /)\n--\n\nThe position after a throw, such as \"Gae\" or \"개\"."},
    {"moves", moves, METH_NOARGS,
     "moves($self, /)\n--\n\nThe legal moves: none if a throw is due or the game is over."},
    {"play", play, METH_O, "play($self, move, /)\n--\n\nThe position after a legal move."},
    {"places", places, METH_O,
     "places($self, team, /)\n--\n\nThe place of each of a team's pieces."},
    {0}};

static PyGetSetDef getters[] = {
    {"turn", turn, NULL, "The team whose turn it is."},
    {"throw_due", throw_due, NULL,
     "Whether a throw comes next. If not, a move does, unless the game is over."},
    {"winner", winner, NULL, "The team that has won, or None."},
    {"pieces", pieces, NULL, "The pieces a team."},
    {"teams", teams, NULL, "How many teams play."},
    {"bank", bank, NULL, "The throws made and not yet spent."},
    {"owed", owed, NULL, "The throws still to be made."},
    {"_rules", rules},
    {0}};

static PyType_Slot slots[] = {{Py_tp_dealloc, release},
                              {Py_tp_methods, methods},
                              {Py_tp_getset, getters},
                              {Py_tp_str, text},
                              {Py_tp_hash, hash},
                              {Py_tp_richcompare, compare},
                              {0}};

/* Only take_position makes one, so none is ever empty. */
PyType_Spec state_spec = {"yutnori._core.State", sizeof(state), 0,
                          Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE |
                              Py_TPFLAGS_DISALLOW_INSTANTIATION,
                          slots};
