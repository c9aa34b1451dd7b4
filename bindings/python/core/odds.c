/* Chances and best play, from a table or the estimator. */
#include "core.h"

static const char CAPSULE[] = "yutnori._core.Odds";

/* A table is read in place, so its bytes are held for as long as its odds. */
typedef struct {
    yut_odds *odds;
    int teams;
    Py_buffer table;
} source;

static void free_source(source *own) {
    yut_odds_free(own->odds);
    PyBuffer_Release(&own->table);
    PyMem_Free(own);
}

static void release(PyObject *capsule) {
    free_source(PyCapsule_GetPointer(capsule, CAPSULE));
}

static PyObject *take_source(source *own, bool sound) {
    PyObject *capsule = sound ? PyCapsule_New(own, CAPSULE, release) : NULL;
    if (!capsule) free_source(own);
    return capsule;
}

int as_odds(PyObject *value, void *odds) {
    const source *own = PyCapsule_GetPointer(value, CAPSULE);
    if (own) *(const yut_odds **)odds = own->odds;
    return own != NULL;
}

FUNCTION(open_table) {
    source *own = PyMem_Calloc(1, sizeof *own);
    if (!own) return PyErr_NoMemory();
    own->teams = 2;
    bool opened = PyArg_ParseTuple(args, "y*", &own->table) &&
                  UNLOCKED(yut_odds_from_table(own->table.buf, (size_t)own->table.len, &own->odds));
    return take_source(own, opened);
}

FUNCTION(estimator) {
    const yut_rules *rules;
    int pieces, teams;
    double flat;
    if (!PyArg_ParseTuple(args, "O&idi", as_rules, &rules, &pieces, &flat, &teams)) return NULL;
    source *own = PyMem_Calloc(1, sizeof *own);
    if (!own) return PyErr_NoMemory();
    own->teams = teams;
    return take_source(own, UNLOCKED(yut_odds_estimator(rules, pieces, flat, &own->odds)));
}

FUNCTION(game_of) {
    const yut_odds *odds;
    if (!PyArg_ParseTuple(args, "O&", as_odds, &odds)) return NULL;
    return Py_BuildValue("(sidNN)", YUT_RULES_NAME(yut_odds_rules(odds)), yut_odds_pieces(odds),
                         yut_odds_flat(odds), PyBool_FromLong(yut_odds_exact(odds)),
                         PyBool_FromLong(yut_odds_rough(odds)));
}

/* What most of the functions below take first, as a pair. */
typedef struct {
    const yut_odds *odds;
    const yut_position *at;
} question;

static int as_question(PyObject *pair, void *converted) {
    question *asked = converted;
    PyObject *capsule;
    if (!PyArg_ParseTuple(pair, "OO&", &capsule, as_position, &asked->at) ||
        !as_odds(capsule, &asked->odds))
        return false;
    const source *own = PyCapsule_GetPointer(capsule, CAPSULE);
    const yut_rules *rules = yut_position_rules(asked->at);
    int pieces = yut_position_pieces(asked->at), teams = yut_position_teams(asked->at);
    if (rules == yut_odds_rules(own->odds) && pieces == yut_odds_pieces(own->odds) &&
        teams == own->teams)
        return true;
    PyErr_Format(
        PyExc_ValueError,
        "the position has rules='%s', pieces=%d, teams=%d, and the engine rules='%s', pieces=%d, teams=%d",
        YUT_RULES_NAME(rules), pieces, teams, YUT_RULES_NAME(yut_odds_rules(own->odds)),
        yut_odds_pieces(own->odds), own->teams);
    return false;
}

FUNCTION(win) {
    question asked;
    double chance;
    if (!PyArg_ParseTuple(args, "O&", as_question, &asked)) return NULL;
    return UNLOCKED(yut_odds_win(asked.odds, asked.at, &chance)) ? PyFloat_FromDouble(chance)
                                                                 : NULL;
}

FUNCTION(wins) {
    question asked;
    double chances[YUT_MAX_TEAMS];
    if (!PyArg_ParseTuple(args, "O&", as_question, &asked) ||
        !UNLOCKED(yut_odds_wins(asked.odds, asked.at, chances)))
        return NULL;
    return VIEWED(0, yut_view_wins, asked.at, chances);
}

/* Stops at the first illegal position, with `done` short of `count`. */
static yut_status rate_all(const yut_odds *odds, int teams, const uint8_t *bytes, double *wins,
                           Py_ssize_t count, Py_ssize_t *done) {
    watch watching = {0};
    yut_position *at;
    int pieces = yut_odds_pieces(odds), places[YUT_MAX_TEAMS * YUT_MAX_PIECES];
    yut_status status = yut_position_new_teams(yut_odds_rules(odds), teams, pieces, &at);
    for (*done = 0; *done < count && status == YUT_OK && goes_on(&watching, "", 0); ++*done) {
        for (int i = 0; i < teams * pieces; i++) places[i] = *bytes++;
        if (yut_position_set(at, places, places + pieces, YUT_TEAM_A) != YUT_OK) break;
        status = yut_odds_win(odds, at, &wins[*done]);
    }
    yut_position_free(at);
    return status;
}

FUNCTION(win_many) {
    const yut_odds *odds;
    PyObject *bytes;
    Py_ssize_t done;
    int teams;
    if (!PyArg_ParseTuple(args, "O&iS", as_odds, &odds, &teams, &bytes)) return NULL;
    const uint8_t *places = (const uint8_t *)PyBytes_AsString(bytes);
    Py_ssize_t count = PyBytes_Size(bytes) / teams / yut_odds_pieces(odds);
    PyObject *wins = PyByteArray_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof(double));
    if (!wins) return NULL;
    void *room = PyByteArray_AsString(wins);
    if (UNLOCKED(rate_all(odds, teams, places, room, count, &done)) && done < count)
        PyErr_Format(illegal_error, "positions[%zd]: %s", done, ILLEGAL_PLACES);
    if (PyErr_Occurred()) Py_CLEAR(wins);
    return wins;
}

FUNCTION(rank) {
    question asked;
    yut_choice choices[YUT_MAX_MOVES];
    size_t count;
    if (!PyArg_ParseTuple(args, "O&", as_question, &asked) ||
        !UNLOCKED(yut_odds_rank(asked.odds, asked.at, choices, COUNT_OF(choices), &count)))
        return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, VIEWED(0, yut_view_choice, asked.at, &choices[i]));
    return list;
}

FUNCTION(replies) {
    question asked;
    yut_move move;
    yut_reply found[YUT_MAX_REPLIES];
    size_t count;
    if (!PyArg_ParseTuple(args, "O&O&", as_question, &asked, as_move, &move) ||
        !UNLOCKED(yut_odds_replies(asked.odds, asked.at, &move, found, COUNT_OF(found), &count)))
        return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) append(&list, VIEWED(0, yut_view_reply, &found[i]));
    return list;
}

/* The last argument is a game, for its teams' names. */
FUNCTION(why) {
    question asked;
    PyObject *given;
    yut_move other;
    yut_game *named;
    yut_why found;
    if (!PyArg_ParseTuple(args, "O&OO&", as_question, &asked, &given, as_game, &named) ||
        (given != Py_None && !as_move(given, &other)) ||
        !UNLOCKED(yut_odds_why(asked.odds, asked.at, given != Py_None ? &other : NULL, &found)))
        return NULL;
    return VIEWED(YUT_VIEW_SENTENCES, yut_view_why, asked.at, yut_game_names(named), &found);
}

FUNCTION(rated_plans) {
    question asked;
    uint64_t room;
    size_t count;
    if (!PyArg_ParseTuple(args, "O&O&", as_question, &asked, as_count, &room)) return NULL;
    yut_rated_plan *plans = PyMem_Calloc((size_t)room, sizeof *plans);
    if (!plans) return PyErr_NoMemory();
    bool rated = UNLOCKED(yut_odds_plans(asked.odds, asked.at, plans, (size_t)room, &count));
    PyObject *list = rated ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < count; i++)
        append(&list, VIEWED(0, yut_view_rated_plan, asked.at, &plans[i]));
    PyMem_Free(plans);
    return list;
}

FUNCTION(choose) {
    question asked;
    yut_player player;
    uint64_t seed;
    yut_move move;
    if (!PyArg_ParseTuple(args, "O&O&O&", as_question, &asked, as_player, &player, as_count, &seed))
        return NULL;
    if (!yut_position_moves(asked.at, NULL, 0))
        return PyErr_Format(illegal_error, "there is no move to choose: %s",
                            yut_position_throw_due(asked.at) ? "a throw is due"
                                                             : "the game is over");
    return UNLOCKED(yut_choose(asked.odds, asked.at, player, seed, &move)) ? move_value(&move)
                                                                           : NULL;
}

PyMethodDef odds_functions[] = {LISTED(open_table),  LISTED(estimator), LISTED(game_of),
                                LISTED(win),         LISTED(wins),      LISTED(win_many),
                                LISTED(rank),        LISTED(replies),   LISTED(why),
                                LISTED(rated_plans), LISTED(choose),    {0}};
