/* Makes the module: its functions, classes and constants. */
#include "core.h"

#include "encoding.h"

#define NUMBER(name)                                                                               \
    { #name, YUT_##name }

static const struct {
    const char *name;
    long value;
} NUMBERS[] = {NUMBER(GRID),
               NUMBER(STICKS),
               NUMBER(MAX_PIECES),
               NUMBER(MAX_TEAMS),
               NUMBER(MAX_RECORD),
               NUMBER(DICE_FACES),
               NUMBER(DICE_MAX_PIECES),
               NUMBER(DICE_CONTEST_ROLLS),
               {"ACTIONS", ACTIONS},
               {"NO_ACTION", NO_ACTION},
               {"NOBODY", NOBODY}};

/* The classes of the positions, moves and games that every function returns. Importing the package
 * calls this before anything else can run. */
FUNCTION(use_classes) {
    PyObject *position, *move, *game;
    if (!PyArg_ParseTuple(args, "O!O!O!", &PyType_Type, &position, &PyType_Type, &move,
                          &PyType_Type, &game))
        return NULL;
    position_class = (PyTypeObject *)Py_NewRef(position);
    move_class = (PyTypeObject *)Py_NewRef(move);
    game_class = (PyTypeObject *)Py_NewRef(game);
    return Py_NewRef(Py_None);
}

static bool add(PyObject *module, const char *name, PyObject *value) {
    bool added = value && PyModule_AddObjectRef(module, name, value) == 0;
    Py_XDECREF(value);
    return added;
}

static bool fill(PyObject *module) {
    PyMethodDef *const tables[] = {rules_functions,
                                   position_functions,
                                   odds_functions,
                                   table_functions,
                                   game_functions,
                                   record_functions,
                                   rating_functions,
                                   encoding_functions,
                                   batch_functions,
                                   puzzle_functions,
                                   NULL};
    for (size_t i = 0; tables[i]; i++)
        if (PyModule_AddFunctions(module, tables[i]) < 0) return false;
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (PyModule_AddIntConstant(module, NUMBERS[i].name, NUMBERS[i].value) < 0) return false;
    return add(module, "State", PyType_FromSpec(&state_spec)) &&
           add(module, "GameState", PyType_FromSpec(&game_spec)) &&
           add(module, "VERSION", PyUnicode_FromString(yut_version())) &&
           add(module, "DEFAULT_FLAT", PyFloat_FromDouble(YUT_DEFAULT_FLAT)) &&
           add(module, "PLACES", Py_NewRef(place_names)) &&
           add(module, "CLASSES", Py_NewRef(described_classes));
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    static PyMethodDef functions[] = {LISTED(use_classes), {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "yutnori._core", NULL, -1, functions};
    described_classes = PyDict_New();
    PyObject *module =
        load_errors() && load_names() && described_classes ? PyModule_Create(&definition) : NULL;
    if (module && !fill(module)) Py_CLEAR(module);
    return module;
}
