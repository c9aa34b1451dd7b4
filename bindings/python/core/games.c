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

static PyObject *history_value(const yut_history *history) {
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

static PyObject *assessment_value(const void *item) {
    static const char *const GRADES[] = {"best", "slip", "mistake", "blunder"};
    const yut_assessment *event = item;
    return Py_BuildValue("(ddnNs)", event->after, event->cost, (Py_ssize_t)event->choices,
                         event->choices ? move_value(&event->best) : Py_NewRef(Py_None),
                         GRADES[event->grade]);
}

static PyObject *index_value(const void *index) {
    return PyLong_FromSize_t(*(const size_t *)index);
}

static PyObject *summary_value(const yut_analysis *analysis, yut_team team) {
    const yut_summary *sum = yut_analysis_summary(analysis, team);
    size_t count = yut_analysis_costly(analysis, team, NULL, 0);
    size_t *costly = PyMem_Calloc(count, sizeof *costly);
    if (!costly) return PyErr_NoMemory();
    yut_analysis_costly(analysis, team, costly, count);
    PyObject *indexes = LIST_OF(costly, count, index_value);
    PyMem_Free(costly);
    return Py_BuildValue("((dddddn)N)", sum->start, sum->end, sum->luck, sum->given_away,
                         sum->received, (Py_ssize_t)sum->decisions, indexes);
}

static PyObject *analysis_value(const yut_analysis *analysis) {
    size_t count;
    const yut_assessment *events = yut_analysis_events(analysis, &count);
    return Py_BuildValue("(NNN)", LIST_OF(events, count, assessment_value),
                         summary_value(analysis, YUT_TEAM_A), summary_value(analysis, YUT_TEAM_B));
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
    PyObject *result = done ? analysis_value(analysis) : NULL;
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

static PyObject *costly_value(const void *item) {
    const yut_costly_move *move = item;
    return Py_BuildValue("(NNNd)", position_value(move->position), move_value(&move->played.move),
                         move_value(&move->best.move), move->best.win - move->played.win);
}

static PyObject *standing_value(const yut_standing *own) {
    return Py_BuildValue("((KKddd)N)", (unsigned long long)own->wins,
                         (unsigned long long)own->decisions, own->given_away, own->adjusted,
                         own->margin, LIST_OF(own->worst, own->worst_count, costly_value));
}

FUNCTION(match) {
    const yut_odds *odds;
    referee calls;
    yut_match_setup setup = {.bot = ask_bot, .game_over = finish_game, .context = &calls};
    watch watching = {0};
    yut_options options = watched_options(&watching);
    yut_match *played = NULL;
    if (!PyArg_ParseTuple(args, "O&O&O&O&OOO&", as_odds, &odds, as_players, setup.players, as_count,
                          &setup.games, as_count, &setup.seed, &calls.ask, &calls.finish,
                          as_threads, &options.threads))
        return NULL;
    PyObject *result = NULL;
    if (UNLOCKED(yut_play_match(odds, &setup, &options, &played)))
        result = Py_BuildValue("(NN)", standing_value(yut_match_standing(played, 0)),
                               standing_value(yut_match_standing(played, 1)));
    yut_match_free(played);
    return result;
}

PyMethodDef game_functions[] = {
    LISTED(read_record), LISTED(write_record), LISTED(analyse), LISTED(match), {0}};
