/* The library's small values to Python's and back. */
#include "core.h"

PyTypeObject *move_class;
PyObject *place_names;

/* An enum's values as a tuple of names, and a dict from name to value. */
typedef struct {
    const char *expected;
    PyObject *names, *numbers;
} vocabulary;

static vocabulary teams = {"a team: 'A', 'B', 'C' or 'D'"},
                  places = {"a place: 0 to 28, 'w' or 'f'"}, throws = {"a throw"},
                  players = {"'human' or a level"}, languages = {"a language: 'en' or 'ko'"},
                  media = {"a medium"};

static PyObject *move_fields;

/* There are only some thousands of moves, so each is made once. */
static PyObject *known_moves;

static bool learn(vocabulary *words, PyObject *list) {
    words->names = list ? PySequence_Tuple(list) : NULL;
    Py_XDECREF(list);
    words->numbers = words->names ? PyDict_New() : NULL;
    for (Py_ssize_t i = 0; words->numbers && i < PyTuple_Size(words->names); i++) {
        PyObject *number = PyLong_FromSsize_t(i);
        if (!number || PyDict_SetItem(words->numbers, PyTuple_GetItem(words->names, i), number) < 0)
            Py_CLEAR(words->numbers);
        Py_XDECREF(number);
    }
    return words->numbers != NULL;
}

bool load_names(void) {
    PyObject *place_list = PyList_New(0), *throw_list = PyList_New(0), *player_list = PyList_New(0);
    for (int square = 0; square < YUT_SQUARES; square++)
        append(&place_list, PyLong_FromLong(square));
    append(&place_list, PyUnicode_InternFromString("w"));
    append(&place_list, PyUnicode_InternFromString("f"));
    for (yut_throw thrown = YUT_DO; thrown <= YUT_NAK; thrown++)
        append(&throw_list, PyUnicode_InternFromString(yut_throw_name(YUT_ENGLISH, thrown)));
    for (yut_player player = YUT_PLAYER_HUMAN; yut_player_name(player); player++)
        append(&player_list, PyUnicode_FromString(yut_player_name(player)));
    known_moves = PyDict_New();
    move_fields = Py_BuildValue("(NNN)", PyUnicode_InternFromString("throw"),
                                PyUnicode_InternFromString("origin"),
                                PyUnicode_InternFromString("destination"));
    bool loaded = known_moves && move_fields && learn(&places, place_list) &&
                  learn(&throws, throw_list) && learn(&players, player_list) &&
                  learn(&teams, Py_BuildValue("[ssss]", "A", "B", "C", "D")) &&
                  learn(&languages, Py_BuildValue("[ss]", "en", "ko")) &&
                  learn(&media, Py_BuildValue("[sss]", "text", "coloured", "svg"));
    place_names = places.names;
    return loaded;
}

static int look_up(const vocabulary *words, PyObject *name, int *value) {
    PyObject *number = PyDict_GetItemWithError(words->numbers, name);
    if (number) *value = (int)PyLong_AsLong(number);
    if (!number && !PyErr_Occurred())
        PyErr_Format(PyExc_ValueError, "found %.80R; expected %s", name, words->expected);
    return number != NULL;
}

static PyObject *name_of(const vocabulary *words, int value) {
    return Py_XNewRef(PyTuple_GetItem(words->names, value));
}

int as_team(PyObject *value, void *team) {
    return look_up(&teams, value, team);
}

int as_place(PyObject *value, void *place) {
    return look_up(&places, value, place);
}

int as_player(PyObject *value, void *player) {
    return look_up(&players, value, player);
}

int as_language(PyObject *value, void *language) {
    return look_up(&languages, value, language);
}

int as_medium(PyObject *value, void *medium) {
    return look_up(&media, value, medium);
}

int as_threads(PyObject *value, void *threads) {
    if (PyArg_Parse(value, "i", threads) && *(int *)threads < 0)
        PyErr_Format(PyExc_ValueError, "threads must be 0 or more, not %S", value);
    return !PyErr_Occurred();
}

int as_count(PyObject *value, void *uint64) {
    PyObject *number = PyNumber_Index(value);
    if (!number) return false;
    *(uint64_t *)uint64 = PyLong_AsUnsignedLongLong(number);
    Py_DECREF(number);
    if (!PyErr_Occurred()) return true;
    PyErr_Format(PyExc_ValueError, "expected a whole number from 0 to 2**64 - 1, not %S", value);
    return false;
}

int as_rules(PyObject *value, void *rules) {
    yut_reader *reader = open_reader(value);
    return reader && close_reader(reader, yut_read_rules(reader, rules), "rules");
}

bool read_throw(PyObject *text, const yut_rules *rules, yut_throw *thrown) {
    PyObject *number = PyUnicode_CheckExact(text) ? PyDict_GetItem(throws.numbers, text) : NULL;
    if (number) *thrown = (yut_throw)PyLong_AsLong(number);
    if (number && yut_rules_allow(rules, *thrown)) return true;
    size_t count;
    yut_reader *reader = open_reader(text);
    if (!reader) return false;
    yut_reader_set_rules(reader, rules);
    yut_status status = yut_read_throws(reader, thrown, 1, &count);
    return close_reader(reader, status == YUT_OK && !count ? YUT_END : status, "throw");
}

static bool read_field(PyObject *move, Py_ssize_t field, const vocabulary *words, int *value) {
    PyObject *name = PyObject_GetAttr(move, PyTuple_GetItem(move_fields, field));
    bool known = name && look_up(words, name, value);
    Py_XDECREF(name);
    return known;
}

int as_move(PyObject *value, void *move) {
    int thrown, from, to;
    if (!PyObject_TypeCheck(value, move_class)) {
        PyErr_Format(PyExc_TypeError, "expected a Move, not %.80R", value);
        return false;
    }
    if (!read_field(value, 0, &throws, &thrown) || !read_field(value, 1, &places, &from) ||
        !read_field(value, 2, &places, &to))
        return false;
    *(yut_move *)move = (yut_move){.thrown = (yut_throw)thrown, .from = from, .to = to};
    return true;
}

PyObject *rules_value(const yut_rules *rules) {
    return PyUnicode_FromString(YUT_RULES_NAME(rules));
}

PyObject *team_value(yut_team team) {
    return name_of(&teams, (int)team);
}

PyObject *place_value(const void *place) {
    return name_of(&places, *(const int *)place);
}

PyObject *throw_value(const void *thrown) {
    return name_of(&throws, (int)*(const yut_throw *)thrown);
}

static PyObject *new_move(const yut_move *move) {
    builder own = new_builder(0);
    own.sink.move = NULL;
    yut_view_move(&own.sink, NULL, NULL, move);
    return built(&own);
}

static PyObject *key_of(const yut_move *move) {
    const long long fields[] = {move->flags,   move->team,     move->captured, move->joined,
                                move->carried, move->thrown,   move->from,     move->to,
                                move->victim,  move->came_from};
    long long key = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) key = key * (YUT_FINISHED + 1) + fields[i];
    return PyLong_FromLongLong(key);
}

PyObject *move_value(const void *move) {
    PyObject *key = key_of(move);
    if (!key) return NULL;
    PyObject *value = Py_XNewRef(PyDict_GetItem(known_moves, key));
    if (!value && (value = new_move(move)) && PyDict_SetItem(known_moves, key, value) < 0)
        Py_CLEAR(value);
    Py_DECREF(key);
    return value;
}

PyObject *list_of(const void *items, size_t count, size_t size, value_fn value) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) append(&list, value((const char *)items + i * size));
    return list;
}

void append(PyObject **list, PyObject *item) {
    if (*list && (!item || PyList_Append(*list, item) < 0)) Py_CLEAR(*list);
    Py_XDECREF(item);
}
