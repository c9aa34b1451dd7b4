/* Errors, text, and calls that take long. */
#include "core.h"

#include "system/clock.h"

#include <errno.h>
#include <string.h>

/* Taking the lock can mean waiting for another thread, so it is not done at every chance. */
static const double SECONDS_BETWEEN_LOOKS = 0.05;

PyObject *illegal_error;
static PyObject *input_error, *table_error;

bool load_errors(void) {
    PyObject *errors = PyImport_ImportModule("yutnori._errors");
    input_error = errors ? PyObject_GetAttrString(errors, "InputError") : NULL;
    illegal_error = input_error ? PyObject_GetAttrString(errors, "IllegalError") : NULL;
    table_error = illegal_error ? PyObject_GetAttrString(errors, "TableError") : NULL;
    Py_XDECREF(errors);
    return table_error != NULL;
}

static PyObject *exception_for(yut_status status) {
    if (status == YUT_ERROR_ILLEGAL) return illegal_error;
    if (status == YUT_ERROR_TABLE || status == YUT_ERROR_VERSION) return table_error;
    return status == YUT_ERROR_MEMORY ? PyExc_MemoryError : PyExc_ValueError;
}

bool succeeded(yut_status status) {
    if (PyErr_Occurred()) return false;
    if (status != YUT_OK) PyErr_SetString(exception_for(status), yut_status_text(status));
    return status == YUT_OK;
}

PyObject *none_if(bool done) {
    return done ? Py_NewRef(Py_None) : NULL;
}

bool raise_with(PyObject *exception, PyObject *message) {
    if (message) PyErr_SetObject(exception, message);
    Py_XDECREF(message);
    return false;
}

/* OSError makes itself the subclass for the number, such as FileExistsError. */
static bool refuse_file(int number, const char *cause, const char *advice, const char *path) {
    return raise_with(PyExc_OSError,
                      Py_BuildValue("(iNN)", number, PyUnicode_FromFormat("%s%s", cause, advice),
                                    PyUnicode_DecodeFSDefault(path)));
}

bool saved(save_status status, const char *path, const char *other_content) {
    static const char ADVICE[] = ". Give another path, or force=True to replace this file";
    int number = errno;
    if (PyErr_Occurred()) return false;
    switch (status) {
    case SAVE_OK:
        return true;
    case SAVE_NOT_A_FILE:
        return refuse_file(EINVAL, "Not an ordinary file", "", path);
    case SAVE_READ_ONLY:
        return refuse_file(EACCES, "The file is read-only", "", path);
    case SAVE_OTHER_CONTENT:
        return refuse_file(EEXIST, other_content, ADVICE, path);
    case SAVE_CHANGED:
        return refuse_file(EEXIST, "Someone has changed it meanwhile", ADVICE, path);
    default:
        return refuse_file(number, strerror(number), "", path);
    }
}

PyObject *decoded(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

PyObject *take_text(char *text) {
    PyObject *value = text ? decoded(text) : PyErr_NoMemory();
    PyMem_Free(text);
    return value;
}

static size_t valid_bytes(const char *text, size_t size) {
    Py_ssize_t valid = (Py_ssize_t)size;
    PyObject *value = PyUnicode_DecodeUTF8(text, valid, NULL), *kind, *trace;
    if (!value) {
        PyErr_Fetch(&kind, &value, &trace);
        if (kind == PyExc_UnicodeDecodeError) PyUnicodeDecodeError_GetStart(value, &valid);
        Py_XDECREF(kind);
        Py_XDECREF(trace);
    }
    Py_XDECREF(value);
    return (size_t)valid;
}

yut_reader *open_reader(PyObject *text) {
    const char *bytes = NULL;
    Py_ssize_t size = 0;
    yut_reader *reader = NULL;
    if (PyUnicode_Check(text)) {
        bytes = PyUnicode_AsUTF8AndSize(text, &size);
    } else if (PyBytes_Check(text)) {
        bytes = PyBytes_AsString(text);
        size = PyBytes_Size(text);
    } else {
        PyErr_Format(PyExc_TypeError, "expected text, not %.80R", text);
    }
    if (bytes) succeeded(yut_reader_from_text(bytes, (size_t)size, valid_bytes, &reader));
    return reader;
}

static void raise_input_error(const yut_error *error, const char *source) {
    raise_with(input_error,
               Py_BuildValue("(NKKsNN)", decoded(source), (unsigned long long)error->line,
                             (unsigned long long)error->column, error->id, decoded(error->found),
                             WRITTEN(yut_describe_error, YUT_ENGLISH, error)));
}

bool close_reader(yut_reader *reader, yut_status status, const char *source) {
    if (status == YUT_ERROR_INPUT) raise_input_error(yut_reader_error(reader), source);
    if (status == YUT_END)
        raise_with(input_error,
                   Py_BuildValue("(siisss)", source, 1, 1, "input.empty", "", "found no input"));
    yut_reader_free(reader);
    return succeeded(status);
}

bool goes_on(void *watching, const char *stage, double done) {
    watch *own = watching;
    double now = seconds_now();
    if (own->stopped || now - own->last_look < SECONDS_BETWEEN_LOOKS) return !own->stopped;
    PyGILState_STATE lock = PyGILState_Ensure();
    if (PyErr_CheckSignals() == 0 && own->progress && own->progress != Py_None)
        Py_XDECREF(
            PyObject_CallFunction(own->progress, "sd", yut_message(YUT_ENGLISH, stage), done));
    own->stopped = PyErr_Occurred() != NULL;
    PyGILState_Release(lock);
    own->last_look = seconds_now();
    return !own->stopped;
}

yut_options watched_options(watch *watching) {
    yut_options options = YUT_OPTIONS_INIT;
    options.progress = goes_on;
    options.context = watching;
    watching->last_look = seconds_now();
    return options;
}
