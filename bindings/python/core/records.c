/* Games as text, and saving them. */
#include "core.h"

FUNCTION(read_record) {
    PyObject *text;
    const char *source;
    yut_game *game;
    if (!PyArg_ParseTuple(args, "Oy", &text, &source)) return NULL;
    yut_reader *reader = open_reader(text);
    if (!reader) return NULL;
    bool sound = close_reader(reader, yut_read_record(reader, &game), source);
    return take_game(game, sound);
}

FUNCTION(write_record) {
    yut_game *game;
    return PyArg_ParseTuple(args, "O&", as_game, &game) ? WRITTEN(yut_write_record, game) : NULL;
}

static PyObject *read_into_game(PyObject *args, yut_status (*read)(yut_reader *, yut_game *),
                                const char *source) {
    yut_game *game;
    PyObject *text;
    if (!PyArg_ParseTuple(args, "O&O", as_game, &game, &text)) return NULL;
    yut_reader *reader = open_reader(text);
    return none_if(reader && close_reader(reader, read(reader, game), source));
}

FUNCTION(read_events) {
    return read_into_game(args, yut_read_events, "events");
}

FUNCTION(read_names) {
    return read_into_game(args, yut_read_names, "names");
}

FUNCTION(game_continues) {
    yut_game *later, *earlier;
    if (!PyArg_ParseTuple(args, "O&O&", as_game, &later, as_game, &earlier)) return NULL;
    return PyBool_FromLong(yut_game_continues(later, earlier));
}

/* Gives a file's bytes to a Python function. No record is longer than what it gets. */
static bool ask_about(void *continues, FILE *old) {
    char *bytes = PyMem_Malloc(YUT_MAX_RECORD + 1);
    if (!bytes) return succeeded(YUT_ERROR_MEMORY);
    size_t size = fread(bytes, 1, YUT_MAX_RECORD + 1, old);
    PyObject *answer =
        PyObject_CallFunction(continues, "N", PyBytes_FromStringAndSize(bytes, (Py_ssize_t)size));
    PyMem_Free(bytes);
    bool agrees = answer == Py_True && !ferror(old);
    Py_XDECREF(answer);
    return agrees;
}

FUNCTION(save) {
    const char *path, *refusal;
    PyObject *content, *continues;
    file_claim claim;
    if (!PyArg_ParseTuple(args, "ySOs", &path, &content, &continues, &refusal)) return NULL;
    const char *bytes = PyBytes_AsString(content);
    size_t size = (size_t)PyBytes_Size(content);
    save_status status = claim_file(path, ask_about, continues, &claim);
    PyThreadState *thread = PyEval_SaveThread();
    if (status == SAVE_OK) status = save_bytes(&claim, bytes, size);
    PyEval_RestoreThread(thread);
    bool done = saved(status, path, refusal);
    release_claim(&claim);
    return none_if(done);
}

PyMethodDef record_functions[] = {LISTED(read_record),
                                  LISTED(write_record),
                                  LISTED(read_events),
                                  LISTED(read_names),
                                  LISTED(game_continues),
                                  LISTED(save),
                                  {0}};
