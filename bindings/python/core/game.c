/* The base class of Game, which owns a yut_game, and what plays on it. */
#include "core.h"

typedef struct {
    PyObject base;
    yut_game *game; /* NULL until Game.__init__ has run */
    bool is_borrowed;
} game_state;

PyTypeObject *game_class;

int as_game(PyObject *value, void *game) {
    const game_state *own = (game_state *)value;
    if (!PyObject_TypeCheck(value, game_class) || !own->game)
        PyErr_Format(PyExc_TypeError, "expected a Game, not %.80S", Py_TYPE(value));
    else if (own->is_borrowed)
        PyErr_SetString(PyExc_RuntimeError, "another thread is playing this game");
    else
        *(yut_game **)game = own->game;
    return !PyErr_Occurred();
}

yut_game *borrow_game(PyObject *self) {
    yut_game *game = NULL;
    if (!as_game(self, &game)) return NULL;
    ((game_state *)Py_NewRef(self))->is_borrowed = true;
    return game;
}

void return_game(PyObject *self) {
    ((game_state *)self)->is_borrowed = false;
    Py_DECREF(self);
}

PyObject *take_game(yut_game *game, bool sound) {
    PyObject *self = sound ? PyType_GenericAlloc(game_class, 0) : NULL;
    if (self)
        ((game_state *)self)->game = game;
    else
        yut_game_free(game);
    return self;
}

PyObject *game_value(const yut_game *game) {
    yut_game *copy;
    return succeeded(yut_game_copy(game, &copy)) ? take_game(copy, true) : NULL;
}

static void release(PyObject *self) {
    yut_game_free(((game_state *)self)->game);
    free_instance(self);
}

static PyType_Slot slots[] = {{Py_tp_dealloc, release}, {0}};

PyType_Spec game_spec = {"yutnori._core.GameState", sizeof(game_state), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
                         slots};

bool read_players(PyObject *tuple, int teams, yut_player *players) {
    if (PyTuple_Size(tuple) != teams)
        PyErr_Format(PyExc_ValueError, "found %zd players; expected one for each of %d teams",
                     PyTuple_Size(tuple), teams);
    for (int i = 0; i < teams && !PyErr_Occurred(); i++)
        as_player(PyTuple_GetItem(tuple, i), &players[i]);
    return !PyErr_Occurred();
}

FUNCTION(begin_game) {
    game_state *own;
    const yut_position *start;
    PyObject *seed, *players;
    yut_game_header header = {0};
    if (!PyArg_ParseTuple(args, "O!O&OdO!", game_class, &own, as_position, &start, &seed,
                          &header.flat, &PyTuple_Type, &players))
        return NULL;
    if (own->game) return PyErr_Format(PyExc_TypeError, "the game has already begun");
    header.has_seed = seed != Py_None;
    header.has_players = PyTuple_Size(players) > 0;
    if ((header.has_seed && !as_count(seed, &header.seed)) ||
        (header.has_players && !read_players(players, yut_position_teams(start), header.players)))
        return NULL;
    return none_if(succeeded(yut_game_new(start, &header, &own->game)));
}

FUNCTION(game_names) {
    yut_game *game;
    if (!PyArg_ParseTuple(args, "O&", as_game, &game)) return NULL;
    const char *const *names = yut_game_names(game);
    PyObject *list = PyList_New(0);
    for (int team = 0; team < YUT_MAX_TEAMS && names[team]; team++)
        append(&list, decoded(names[team]));
    return list;
}

FUNCTION(game_header) {
    yut_game *game;
    if (!PyArg_ParseTuple(args, "O&", as_game, &game)) return NULL;
    const yut_game_header *header = yut_game_get_header(game);
    int teams = yut_position_teams(yut_game_position(game));
    PyObject *players = PyList_New(0);
    for (int team = 0; header->has_players && team < teams; team++)
        append(&players, PyUnicode_FromString(yut_player_name(header->players[team])));
    PyObject *seed =
        header->has_seed ? PyLong_FromUnsignedLongLong(header->seed) : Py_NewRef(Py_None);
    return Py_BuildValue("{sNsdsN}", "seed", seed, "flat", header->flat, "players", players);
}

/* The position after so many events, or without that number the position now. */
FUNCTION(game_position) {
    yut_game *game;
    uint64_t events = UINT64_MAX;
    if (!PyArg_ParseTuple(args, "O&|O&", as_game, &game, as_count, &events)) return NULL;
    return position_value(
        yut_game_position_after(game, (size_t)Py_MIN(events, yut_game_length(game))));
}

/* Those from number `first` on. */
FUNCTION(game_events) {
    yut_game *game;
    uint64_t first;
    if (!PyArg_ParseTuple(args, "O&O&", as_game, &game, as_count, &first)) return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = (size_t)first; list && i < yut_game_length(game); i++)
        append(&list, VIEWED(0, yut_view_event, game, i));
    return list;
}

static bool has_room(const yut_game *game) {
    if (yut_game_length(game) < YUT_MAX_EVENTS) return true;
    PyErr_Format(illegal_error, "a game holds at most %d throws and moves", YUT_MAX_EVENTS);
    return false;
}

FUNCTION(game_throw) {
    yut_game *game;
    PyObject *name;
    yut_throw thrown;
    if (!PyArg_ParseTuple(args, "O&O", as_game, &game, &name) || !has_room(game) ||
        !read_throw(name, yut_position_rules(yut_game_position(game)), &thrown))
        return NULL;
    yut_status status = yut_game_throw(game, thrown);
    return was_thrown(status, yut_game_position(game)) ? throw_value(&thrown) : NULL;
}

FUNCTION(game_seed) {
    yut_game *game;
    uint64_t seed;
    if (!PyArg_ParseTuple(args, "O&O&", as_game, &game, as_count, &seed)) return NULL;
    yut_game_header header = *yut_game_get_header(game);
    header.has_seed = true;
    header.seed = seed;
    return none_if(succeeded(yut_game_set_header(game, &header)));
}

FUNCTION(game_toss) {
    yut_game *game;
    yut_throw thrown;
    if (!PyArg_ParseTuple(args, "O&", as_game, &game) || !has_room(game)) return NULL;
    bool is_due = yut_position_throw_due(yut_game_position(game));
    yut_status status = is_due ? yut_game_toss(game, &thrown, NULL) : YUT_ERROR_ILLEGAL;
    return was_thrown(status, yut_game_position(game)) ? throw_value(&thrown) : NULL;
}

FUNCTION(game_play) {
    yut_game *game;
    yut_move move;
    return none_if(PyArg_ParseTuple(args, "O&O&", as_game, &game, as_move, &move) &&
                   has_room(game) && succeeded(yut_game_play(game, &move)));
}

FUNCTION(game_rewind) {
    yut_game *game;
    uint64_t events;
    return none_if(PyArg_ParseTuple(args, "O&O&", as_game, &game, as_count, &events) &&
                   succeeded(yut_game_rewind(game, (size_t)events)));
}

PyMethodDef game_functions[] = {LISTED(begin_game),
                                LISTED(game_names),
                                LISTED(game_header),
                                LISTED(game_position),
                                LISTED(game_events),
                                LISTED(game_throw),
                                LISTED(game_seed),
                                LISTED(game_toss),
                                LISTED(game_play),
                                LISTED(game_rewind),
                                {0}};
