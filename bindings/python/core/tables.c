/* Solving a game, into memory or into a file. */
#include "core.h"

#include "system/files.h"
#include "system/memory.h"
#include "system/table_files.h"

#include <errno.h>
#include <stdlib.h>

static int as_table_game(PyObject *triple, void *info) {
    yut_table_info *game = info;
    return PyArg_ParseTuple(triple, "O&id", as_rules, &game->rules, &game->pieces, &game->flat);
}

FUNCTION(table_path) {
    yut_table_info game;
    if (!PyArg_ParseTuple(args, "O&", as_table_game, &game)) return NULL;
    char *path = cached_table_path(game.rules, game.pieces, game.flat);
    PyObject *value = path ? PyUnicode_DecodeFSDefault(path) : Py_NewRef(Py_None);
    free(path);
    return value;
}

/* Refuses at once a game that is too large for any machine, or for this one. */
static bool can_solve(yut_table_info game, const yut_options *options) {
    const char *refusal = yut_solver_refusal(game.rules, game.pieces);
    if (refusal) {
        const char *name = YUT_RULES_NAME(game.rules);
        return raise_with(PyExc_ValueError, WRITTEN(yut_format, YUT_ENGLISH, refusal, &name, 1));
    }
    unsigned long long needed = yut_solver_memory(game.rules, game.pieces, game.flat, options);
    unsigned long long limit = options->max_memory ? options->max_memory : available_memory();
    if (needed > limit)
        PyErr_Format(PyExc_MemoryError, "solving takes %llu bytes, and the limit is %llu", needed,
                     limit);
    return needed <= limit;
}

FUNCTION(solve_in_memory) {
    yut_table_info game;
    yut_options options = watched_options(&(watch){0});
    if (!PyArg_ParseTuple(args, "O&O&", as_table_game, &game, as_threads, &options.threads) ||
        !can_solve(game, &options))
        return NULL;
    size_t size = (size_t)yut_table_size(game.rules, game.pieces);
    PyObject *table = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (!table) return NULL;
    char *room = PyBytes_AsString(table);
    if (!UNLOCKED(yut_solve(game.rules, game.pieces, game.flat, &options, room, size)))
        Py_CLEAR(table);
    return table;
}

static yut_status solve_fully(yut_table_info game, const yut_options *options,
                              yut_solver **solver) {
    yut_status status = yut_solver_new(game.rules, game.pieces, game.flat, options, solver);
    while (status == YUT_OK) status = yut_solver_step(*solver);
    return status == YUT_END ? YUT_OK : status;
}

static bool write_bytes(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static bool write_table(void *solver, FILE *file) {
    yut_status status = yut_solver_write(solver, write_bytes, file);
    if (status == YUT_ERROR_MEMORY) errno = ENOMEM;
    return status == YUT_OK;
}

/* Without a solver, it only checks that the file may be replaced. */
static bool save_table(const char *path, yut_table_info game, bool force, yut_solver *solver) {
    file_claim claim;
    yut_table_info held;
    PyThreadState *thread = PyEval_SaveThread();
    save_status status = claim_table(path, game, force, &claim, &held);
    if (status == SAVE_OK && solver) status = save_content(&claim, write_table, solver);
    PyEval_RestoreThread(thread);
    bool done = saved(status, path, held.rules ? "It is for another game" : "It is not a table");
    release_claim(&claim);
    return done;
}

FUNCTION(solve) {
    yut_table_info game;
    const char *path;
    int force, makes_folders;
    watch watching = {0};
    yut_options options = watched_options(&watching);
    if (!PyArg_ParseTuple(args, "O&yppO&O&O", as_table_game, &game, &path, &force, &makes_folders,
                          as_threads, &options.threads, as_count, &options.max_memory,
                          &watching.progress) ||
        !can_solve(game, &options))
        return NULL;
    watching.last_look = 0; /* so that progress is told of the start */
    if (makes_folders && !make_folders_for(path, 0700))
        return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    /* The file is claimed anew for saving, since another solve may have made it meanwhile. */
    yut_solver *solver = NULL;
    bool done = save_table(path, game, force, NULL) &&
                UNLOCKED(solve_fully(game, &options, &solver)) &&
                save_table(path, game, force, solver);
    yut_solver_free(solver);
    return none_if(done);
}

PyMethodDef table_functions[] = {LISTED(table_path), LISTED(solve_in_memory), LISTED(solve), {0}};
