/* Records, reviews and matches. In Python a history is its start and a list of throws and moves. */
#include "core.h"

static bool add_event(yut_history *history, PyObject *event) {
    yut_move move;
    if (!PyUnicode_Check(event))
        return as_move(event, &move) && succeeded(yut_history_play(history, &move));
    return read_throw(event, yut_position_rules(yut_history_now(history)), &move.thrown) &&
           succeeded(yut_history_throw(history, move.thrown));
}

static yut_history *new_history(PyObject *pair) {
    const yut_position *start;
    PyObject *events;
    yut_history *history;
    if (!PyArg_ParseTuple(pair, "O&O!", as_position, &start, &PyList_Type, &events)) return NULL;
    bool sound = succeeded(yut_history_new(start, &history));
    for (Py_ssize_t i = 0; sound && i < PyList_Size(events); i++)
        sound = add_event(history, PyList_GetItem(events, i));
    if (!sound) yut_history_free(history);
    return sound ? history : NULL;
}

PyObject *history_value(const yut_history *history) {
    PyObject *events = PyList_New(0);
    for (size_t i = 0; events && i < yut_history_length(history); i++) {
        const yut_event *event = yut_history_event(history, i);
        append(&events,
               event->is_move ? move_value(&event->move) : throw_value(&event->move.thrown));
    }
    return Py_BuildValue("(NN)", position_value(yut_history_position(history, 0)), events);
}

FUNCTION(read_record) {
    PyObject *text;
    const char *source;
    yut_record_header header;
    yut_history *history;
    if (!PyArg_ParseTuple(args, "Oy", &text, &source)) return NULL;
    yut_reader *reader = open_reader(text);
    if (!reader || !close_reader(reader, yut_read_record(reader, &header, &history), source))
        return NULL;
    PyObject *seed =
        header.has_seed ? PyLong_FromUnsignedLongLong(header.seed) : Py_NewRef(Py_None);
    PyObject *players = header.has_players
                            ? Py_BuildValue("(ss)", yut_player_name(header.players[0]),
                                            yut_player_name(header.players[1]))
                            : Py_NewRef(Py_None);
    PyObject *record = Py_BuildValue("(NNdN)", history_value(history), seed, header.flat, players);
    yut_history_free(history);
    return record;
}

static int as_players(PyObject *pair, void *both) {
    yut_player *players = both;
    return PyArg_Parse(pair, "(O&O&);expected two players", as_player, &players[0], as_player,
                       &players[1]);
}

FUNCTION(write_record) {
    PyObject *past, *seed, *players;
    yut_record_header header = {0};
    if (!PyArg_ParseTuple(args, "OOdO", &past, &seed, &header.flat, &players)) return NULL;
    header.has_seed = seed != Py_None;
    header.has_players = players != Py_None;
    if ((header.has_seed && !as_count(seed, &header.seed)) ||
        (header.has_players && !as_players(players, header.players)))
        return NULL;
    yut_history *history = new_history(past);
    PyObject *text = history ? WRITTEN(yut_write_record, &header, history) : NULL;
    yut_history_free(history);
    return text;
}

FUNCTION(analyse) {
    const yut_odds *odds;
    PyObject *past;
    yut_analysis *analysis = NULL;
    watch watching = {0};
    yut_options options = watched_options(&watching);
    if (!PyArg_ParseTuple(args, "O&O", as_odds, &odds, &past)) return NULL;
    yut_history *history = new_history(past);
    bool done = history && UNLOCKED(yut_analyse_with(odds, history, &options, &analysis));
    PyObject *result = done ? VIEWED(0, yut_view_review, odds, history, analysis) : NULL;
    yut_analysis_free(analysis);
    yut_history_free(history);
    return result;
}

typedef struct {
    PyObject *ask, *finish;
} referee;

static bool ask_bot(void *context, const yut_position *position, const yut_move *Py_UNUSED(moves),
                    size_t Py_UNUSED(count), size_t *choice) {
    PyGILState_STATE lock = PyGILState_Ensure();
    PyObject *index =
        PyObject_CallFunction(((referee *)context)->ask, "N", position_value(position));
    if (index) *choice = PyLong_AsSize_t(index);
    Py_XDECREF(index);
    bool answered = !PyErr_Occurred();
    PyGILState_Release(lock);
    return answered;
}

static bool finish_game(void *context, uint64_t Py_UNUSED(game), uint64_t seed,
                        const yut_history *history) {
    PyGILState_STATE lock = PyGILState_Ensure();
    Py_XDECREF(PyObject_CallFunction(((referee *)context)->finish, "KN", (unsigned long long)seed,
                                     history_value(history)));
    bool finished = !PyErr_Occurred();
    PyGILState_Release(lock);
    return finished;
}

FUNCTION(match) {
    const yut_odds *odds;
    referee calls;
    yut_match_setup setup = {.bot = ask_bot, .game_over = finish_game, .context = &calls};
    watch watching = {0};
    yut_options options = watched_options(&watching);
    yut_match *played = NULL;
    const char *names[2];
    if (!PyArg_ParseTuple(args, "O&O&(ss)O&O&OOO&", as_odds, &odds, as_players, setup.players,
                          &names[0], &names[1], as_count, &setup.games, as_count, &setup.seed,
                          &calls.ask, &calls.finish, as_threads, &options.threads))
        return NULL;
    PyObject *result =
        UNLOCKED(yut_play_match(odds, &setup, &options, &played)) ? PyList_New(0) : NULL;
    for (int i = 0; result && yut_match_standing(played, i); i++)
        append(&result, VIEWED(0, yut_view_standing, names[i], yut_match_standing(played, i)));
    yut_match_free(played);
    return result;
}

PyMethodDef game_functions[] = {
    LISTED(read_record), LISTED(write_record), LISTED(analyse), LISTED(match), {0}};
