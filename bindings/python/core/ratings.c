/* Reviews of games, and matches between levels and Python's functions. */
#include "core.h"

FUNCTION(analyse) {
    const yut_odds *odds;
    yut_game *given, *game; /* a copy, since another thread may play on */
    yut_analysis *analysis = NULL;
    yut_options options = watched_options(&(watch){0});
    if (!PyArg_ParseTuple(args, "O&O&", as_odds, &odds, as_game, &given) ||
        !succeeded(yut_game_copy(given, &game)))
        return NULL;
    bool done = UNLOCKED(yut_analyse(odds, game, &options, &analysis));
    PyObject *review = done ? VIEWED(0, yut_view_review, odds, game, analysis) : NULL;
    yut_analysis_free(analysis);
    yut_game_free(game);
    return review;
}

/* `referee` is a Referee of ../yutnori/_match.py. */
static bool ask_bot(void *referee, const yut_position *position, const yut_move *Py_UNUSED(moves),
                    size_t Py_UNUSED(count), size_t *choice) {
    PyGILState_STATE lock = PyGILState_Ensure();
    PyObject *index = PyObject_CallMethod(referee, "ask", "N", position_value(position));
    if (index) *choice = PyLong_AsSize_t(index);
    Py_XDECREF(index);
    bool answered = !PyErr_Occurred();
    PyGILState_Release(lock);
    return answered;
}

static bool finish_game(void *referee, uint64_t Py_UNUSED(number), const yut_game *game) {
    PyGILState_STATE lock = PyGILState_Ensure();
    Py_XDECREF(PyObject_CallMethod(referee, "finish", "N", game_value(game)));
    bool finished = !PyErr_Occurred();
    PyGILState_Release(lock);
    return finished;
}

static PyObject *standings_of(const yut_match *played, PyObject *names) {
    PyObject *list = PyList_New(0);
    for (int i = 0; list && yut_match_standing(played, i); i++) {
        const char *name = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(names, i), NULL);
        append(&list,
               name ? VIEWED(0, yut_view_standing, name, yut_match_standing(played, i)) : NULL);
    }
    return list;
}

FUNCTION(match) {
    const yut_odds *odds;
    PyObject *players, *names;
    yut_match_setup setup = {.bot = ask_bot, .game_over = finish_game};
    yut_options options = watched_options(&(watch){0});
    yut_match *played = NULL;
    if (!PyArg_ParseTuple(args, "O&iO!O!O&O&OO&", as_odds, &odds, &setup.teams, &PyTuple_Type,
                          &players, &PyTuple_Type, &names, as_count, &setup.games, as_count,
                          &setup.seed, &setup.context, as_threads, &options.threads) ||
        !read_players(players, setup.teams, setup.players))
        return NULL;
    bool done = UNLOCKED(yut_play_match(odds, &setup, &options, &played));
    PyObject *standings = done ? standings_of(played, names) : NULL;
    yut_match_free(played);
    return standings;
}

PyMethodDef rating_functions[] = {LISTED(analyse), LISTED(match), {0}};
