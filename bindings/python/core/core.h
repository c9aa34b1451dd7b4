/* yutnori._core: the library's functions, with Python's values and exceptions. It is private, and
 * ../yutnori gives them their shape. A function that fails has set an exception. */
#ifndef YUTNORI_CORE_H
#define YUTNORI_CORE_H

#include <Python.h>

/* One wheel must run on Python 3.11 whichever later one built it, and later headers forget that.
 * From 3.12 these macros take no reference, which 3.11 needs. From 3.13 the formats "s#" and "y#"
 * call functions that refuse them in 3.11. Leaving PY_SSIZE_T_CLEAN undefined makes 3.11 refuse
 * them always, so that the tests find any use. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED

#include "system/saving.h"

#include <yut/yut.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Defines a function of the module, and lists it in a table of PyMethodDef. */
#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)
#define LISTED(name)                                                                               \
    { #name, name, METH_VARARGS, NULL }

extern PyMethodDef rules_functions[], position_functions[], odds_functions[], table_functions[],
    game_functions[], record_functions[], rating_functions[], encoding_functions[],
    batch_functions[], puzzle_functions[];

/* calls.c: errors, text, and calls that take long. */

extern PyObject *illegal_error;
bool load_errors(void);

/* Raises the status's exception, unless a callback has raised one. */
bool succeeded(yut_status status);

/* What a function with no result returns: None, or NULL after a failure. */
PyObject *none_if(bool done);

/* `succeeded` for saving a file. `other_content` is the cause to give for SAVE_OTHER_CONTENT. */
bool saved(save_status status, const char *path, const char *other_content);

/* Raises an exception with a message or a tuple of arguments, which it takes over, and returns
 * false. */
bool raise_with(PyObject *exception, PyObject *message);

/* The reader of a str or bytes that outlives it. Closing raises its error, if it has one, under the
 * name `source`. YUT_END stands for text that should not have been empty. */
yut_reader *open_reader(PyObject *text);
bool close_reader(yut_reader *reader, yut_status status, const char *source);

/* The str from one of the library's functions that work like snprintf. */
#define WRITTEN(write, ...)                                                                        \
    ({                                                                                             \
        size_t room_ = write(NULL, 0, __VA_ARGS__) + 1;                                            \
        char *out_ = PyMem_Malloc(room_);                                                          \
        if (out_) write(out_, room_, __VA_ARGS__);                                                 \
        take_text(out_);                                                                           \
    })
PyObject *take_text(char *text);
PyObject *decoded(const char *text);

/* Makes a call without the interpreter's lock, and then is `succeeded`. */
#define UNLOCKED(call)                                                                             \
    ({                                                                                             \
        PyThreadState *thread_ = PyEval_SaveThread();                                              \
        yut_status status_ = (call);                                                               \
        PyEval_RestoreThread(thread_);                                                             \
        succeeded(status_);                                                                        \
    })

/* Lets Ctrl-C stop a long call. Start from zeros. */
typedef struct {
    PyObject *progress; /* a function, None or NULL */
    double last_look;
    bool stopped;
} watch;
bool goes_on(void *watching, const char *stage, double done);
yut_options watched_options(watch *watching);

/* values.c. Each as_* converts an argument for "O&", and each *_value gives a new reference. */

extern PyTypeObject *move_class;
extern PyObject *place_names;
bool load_names(void);

int as_threads(PyObject *value, void *threads);
int as_count(PyObject *value, void *uint64);
int as_rules(PyObject *value, void *rules);
int as_team(PyObject *value, void *team);
int as_place(PyObject *value, void *place);
int as_player(PyObject *value, void *player);
int as_language(PyObject *value, void *language);
int as_medium(PyObject *value, void *medium);
int as_move(PyObject *value, void *move); /* only its thrown, from and to */
bool read_throw(PyObject *text, const yut_rules *rules, yut_throw *thrown);

PyObject *rules_value(const yut_rules *rules);
PyObject *team_value(yut_team team);
PyObject *place_value(const void *place);
PyObject *throw_value(const void *thrown);
PyObject *move_value(const void *move);

typedef PyObject *(*value_fn)(const void *item);
#define LIST_OF(items, count, value) list_of(items, count, sizeof *(items), value)
PyObject *list_of(const void *items, size_t count, size_t size, value_fn value);

/* Takes over `item`, which may be NULL. After a failure `list` is released and NULL. */
void append(PyObject **list, PyObject *item);

/* sink.c */

extern PyObject *described_classes; /* a dict, by the library's name for each kind */

typedef struct {
    yut_sink sink;
    struct {
        const char *key;
        PyObject *value;
    } open[16];
    size_t depth;
    PyObject *result;
} builder;

builder new_builder(unsigned parts);
PyObject *built(builder *own);

/* The object that one of the yut_view_* functions describes, with the optional `parts`. */
#define VIEWED(parts, view, ...)                                                                   \
    ({                                                                                             \
        builder builder_ = new_builder(parts);                                                     \
        view(&builder_.sink, NULL, __VA_ARGS__);                                                   \
        built(&builder_);                                                                          \
    })

/* game.c: the base class of Game. Its take_game is like take_position. */

extern PyTypeObject *game_class;
extern PyType_Spec game_spec;

int as_game(PyObject *value, void *game);
PyObject *game_value(const yut_game *game);
PyObject *take_game(yut_game *game, bool sound);

/* Keeps a Game alive and all other threads from it, so that it can be played without the lock. */
yut_game *borrow_game(PyObject *self);
void return_game(PyObject *self);

/* A tuple with "human" or a level for each team. */
bool read_players(PyObject *tuple, int teams, yut_player *players);

/* state.c: the base class of Position. */

extern PyTypeObject *position_class;
extern PyType_Spec state_spec;

int as_position(PyObject *value, void *position);
PyObject *position_value(const yut_position *position);

/* `succeeded` for a throw that was tried in that position. */
bool was_thrown(yut_status status, const yut_position *position);
bool has_team(const yut_position *position, yut_team team);

/* Why yut_position_set refuses. */
#define ILLEGAL_PLACES                                                                             \
    "teams share a square, two have finished, or a piece is on 0 under finish=reach"

/* The last step of freeing an instance of either base class. */
void free_instance(PyObject *self);

/* Takes over `position`, and frees it unless it is `sound`. */
PyObject *take_position(yut_position *position, bool sound);

/* odds.c */

int as_odds(PyObject *value, void *odds);

#endif
