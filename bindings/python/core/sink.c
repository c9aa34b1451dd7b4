/* Builds Python objects from the library's descriptions (yut/view.h). Each kind of object becomes
 * the class that is registered for it, with an attribute for each field, or else a dict. Each list
 * becomes a tuple. */
#include "core.h"

#include <string.h>

PyObject *described_classes;

static builder *builder_of(yut_sink *sink) {
    return (builder *)sink;
}

/* "from" is a keyword in Python. */
static const char *attribute_for(const char *key) {
    if (strcmp(key, "from") == 0) return "origin";
    return strcmp(key, "to") == 0 ? "destination" : key;
}

/* Goes round __setattr__, which these classes refuse. */
static void set_field(PyObject *object, const char *key, PyObject *value) {
    PyObject *name = PyUnicode_InternFromString(attribute_for(key));
    if (name) PyObject_GenericSetAttr(object, name, value);
    Py_XDECREF(name);
}

/* Takes over `value`, which is NULL after a failure. */
static void put(yut_sink *sink, const char *key, PyObject *value) {
    builder *own = builder_of(sink);
    if (!value) return;
    if (own->depth == 0) {
        own->result = value;
        return;
    }
    PyObject *parent = own->open[own->depth - 1].value;
    if (PyList_Check(parent))
        PyList_Append(parent, value);
    else if (PyDict_Check(parent))
        PyDict_SetItemString(parent, key, value);
    else
        set_field(parent, key, value);
    Py_DECREF(value);
}

/* The library's calls go on after a failure, while nothing more may be asked of Python. */
#define PUT(value) put(sink, key, PyErr_Occurred() ? NULL : (value))

static void put_whole(yut_sink *sink, const char *key, uint64_t value) {
    PUT(PyLong_FromUnsignedLongLong(value));
}

static void put_chance(yut_sink *sink, const char *key, double value) {
    PUT(PyFloat_FromDouble(value));
}

static void put_flag(yut_sink *sink, const char *key, bool value) {
    PUT(PyBool_FromLong(value));
}

static void put_name(yut_sink *sink, const char *key, const char *name) {
    PUT(PyUnicode_InternFromString(name));
}

static void put_text(yut_sink *sink, const char *key, const char *text) {
    PUT(decoded(text));
}

static void put_position(yut_sink *sink, const char *key, const yut_position *position) {
    PUT(position_value(position));
}

static void put_move(yut_sink *sink, const char *key, const yut_move *move) {
    PUT(move_value(move));
}

static void put_game(yut_sink *sink, const char *key, const yut_game *game) {
    PUT(game_value(game));
}

static PyObject *new_object(const char *kind) {
    PyObject *class = PyDict_GetItemString(described_classes, kind);
    return class ? PyType_GenericAlloc((PyTypeObject *)class, 0) : PyDict_New();
}

static void open_value(yut_sink *sink, const char *key, const char *kind) {
    builder *own = builder_of(sink);
    if (own->depth == COUNT_OF(own->open)) Py_FatalError("a description is nested too deeply");
    own->open[own->depth].key = key;
    own->open[own->depth++].value = PyErr_Occurred() ? NULL
                                    : kind           ? new_object(kind)
                                                     : PyList_New(0);
}

static void close_value(yut_sink *sink) {
    builder *own = builder_of(sink);
    const char *key = own->open[--own->depth].key;
    PyObject *value = own->open[own->depth].value;
    PUT(PyList_Check(value) ? PyList_AsTuple(value) : Py_NewRef(value));
    Py_XDECREF(value);
}

builder new_builder(unsigned parts) {
    return (builder){.sink = {.whole = put_whole,
                              .chance = put_chance,
                              .flag = put_flag,
                              .name = put_name,
                              .text = put_text,
                              .open = open_value,
                              .close = close_value,
                              .position = put_position,
                              .move = put_move,
                              .game = put_game,
                              .parts = parts}};
}

PyObject *built(builder *own) {
    if (!succeeded(own->sink.status)) Py_CLEAR(own->result);
    return own->result;
}
