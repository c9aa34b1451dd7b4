/* Making positions, telling their moves, and playing on from them. */
#include "core.h"

/* `teams` has a tuple of places for each of YUT_MAX_TEAMS, empty for those that do not play. */
static bool start_with_sizes(const yut_rules *rules, PyObject *teams, yut_position **position) {
    Py_ssize_t pieces = PyTuple_Size(PyTuple_GetItem(teams, 0));
    int count = YUT_MAX_TEAMS;
    while (count > 2 && !PyTuple_Size(PyTuple_GetItem(teams, count - 1))) count--;
    bool fits = pieces >= 1 && pieces <= YUT_MAX_PIECES;
    for (int team = 1; team < count; team++)
        fits &= PyTuple_Size(PyTuple_GetItem(teams, team)) == pieces;
    if (fits) return succeeded(yut_position_new_teams(rules, count, (int)pieces, position));
    PyErr_Format(PyExc_ValueError, "found %.200R; expected equal teams of 1 to %d pieces", teams,
                 YUT_MAX_PIECES);
    return false;
}

static bool set_places(yut_position *position, PyObject *teams, yut_team turn) {
    int places[YUT_MAX_TEAMS * YUT_MAX_PIECES], pieces = yut_position_pieces(position);
    for (int i = 0; i < yut_position_teams(position) * pieces; i++) {
        PyObject *place = PyTuple_GetItem(PyTuple_GetItem(teams, i / pieces), i % pieces);
        if (!place || !as_place(place, &places[i])) return false;
    }
    if (yut_position_set(position, places, places + pieces, turn) == YUT_OK) return true;
    PyErr_Format(illegal_error, "found %R, where %s", teams, ILLEGAL_PLACES);
    return false;
}

static bool set_memories(yut_position *position, PyObject *memories) {
    PyObject *key, *value;
    for (Py_ssize_t next = 0; PyDict_Next(memories, &next, &key, &value);) {
        int square, came_from;
        if (!as_place(key, &square) || !as_place(value, &came_from)) return false;
        if (came_from != YUT_NO_MEMORY &&
            yut_position_remember(position, square, came_from) == YUT_OK)
            continue;
        PyErr_Format(illegal_error, "no piece is on %R that can remember %R under %s", key, value,
                     YUT_RULES_NAME(yut_position_rules(position)));
        return false;
    }
    return true;
}

static bool set_bank(yut_position *position, PyObject *text, PyObject *given_owed) {
    yut_throw bank[YUT_MAX_BANK];
    size_t count;
    yut_reader *reader = open_reader(text);
    if (!reader) return false;
    yut_reader_set_rules(reader, yut_position_rules(position));
    if (!close_reader(reader, yut_read_throws(reader, bank, COUNT_OF(bank), &count), "bank"))
        return false;
    if (!count && given_owed == Py_None) return true;
    int owed = 0;
    if (given_owed != Py_None && !PyArg_Parse(given_owed, "i", &owed)) return false;
    if (yut_position_set_bank(position, bank, count, owed) == YUT_OK) return true;
    PyErr_Format(illegal_error, "no turn on that board leads to a bank of %.80R with owed=%d", text,
                 owed);
    return false;
}

FUNCTION(position) {
    const yut_rules *rules;
    PyObject *teams, *memories, *bank, *owed;
    yut_team turn;
    yut_position *made;
    if (!PyArg_ParseTuple(args, "O&O!O!O&OO", as_rules, &rules, &PyTuple_Type, &teams, &PyDict_Type,
                          &memories, as_team, &turn, &bank, &owed) ||
        !start_with_sizes(rules, teams, &made))
        return NULL;
    return take_position(made, has_team(made, turn) && set_places(made, teams, turn) &&
                                   set_memories(made, memories) && set_bank(made, bank, owed));
}

FUNCTION(read_position) {
    const yut_rules *rules;
    PyObject *text;
    yut_position *first, *second = NULL;
    if (!PyArg_ParseTuple(args, "OO&", &text, as_rules, &rules)) return NULL;
    yut_reader *reader = open_reader(text);
    if (!reader) return NULL;
    yut_status status = yut_read_position(reader, rules, &first);
    yut_status rest = status == YUT_OK ? yut_read_position(reader, rules, &second) : YUT_END;
    if (second) PyErr_SetString(PyExc_ValueError, "found two positions; expected one");
    yut_position_free(second);
    return take_position(first, close_reader(reader, rest == YUT_END ? status : rest, "position"));
}

FUNCTION(about_position) {
    const yut_position *at;
    if (!PyArg_ParseTuple(args, "O&", as_position, &at)) return NULL;
    builder own = new_builder(0);
    own.sink.position = NULL;
    yut_view_position(&own.sink, NULL, at);
    return built(&own);
}

FUNCTION(read_move) {
    const yut_position *at;
    PyObject *text;
    yut_move move;
    if (!PyArg_ParseTuple(args, "O&O", as_position, &at, &text)) return NULL;
    yut_reader *reader = open_reader(text);
    if (!reader || !close_reader(reader, yut_read_move(reader, at, &move), "move")) return NULL;
    return move_value(&move);
}

FUNCTION(write_move) {
    const yut_position *at;
    yut_move move;
    if (!PyArg_ParseTuple(args, "O&O&", as_position, &at, as_move, &move)) return NULL;
    return WRITTEN(yut_write_move, at, &move);
}

FUNCTION(describe_move) {
    const yut_position *at;
    yut_move wanted, moves[YUT_MAX_MOVES];
    yut_language language;
    if (!PyArg_ParseTuple(args, "O&O&O&", as_position, &at, as_move, &wanted, as_language,
                          &language))
        return NULL;
    for (size_t i = yut_position_moves(at, moves, COUNT_OF(moves)); i--;)
        if (moves[i].thrown == wanted.thrown && moves[i].from == wanted.from &&
            moves[i].to == wanted.to)
            return WRITTEN(yut_describe_game_move, language, yut_position_rules(at), NULL,
                           &moves[i]);
    succeeded(YUT_ERROR_ILLEGAL);
    return NULL;
}

/* A game may follow, for its teams' names. */
FUNCTION(draw_position) {
    const yut_position *at;
    yut_drawing how = {.tells_turn = true};
    yut_game *named = NULL;
    if (!PyArg_ParseTuple(args, "O&O&O&|O&", as_position, &at, as_medium, &how.medium, as_language,
                          &how.language, as_game, &named))
        return NULL;
    if (named) how.names = yut_game_names(named);
    return WRITTEN(yut_draw_position, &how, at);
}

typedef struct {
    const yut_position *start;
    PyObject *list;
} plan_list;

static bool add_plan(void *context, const yut_plan *plan, const yut_position *Py_UNUSED(after)) {
    plan_list *found = context;
    append(&found->list, VIEWED(0, yut_view_plan, found->start, plan));
    return found->list && PyErr_CheckSignals() == 0;
}

FUNCTION(plans) {
    const yut_position *at;
    if (!PyArg_ParseTuple(args, "O&", as_position, &at)) return NULL;
    plan_list found = {at, PyList_New(0)};
    if (!succeeded(yut_position_plans(at, add_plan, &found))) Py_CLEAR(found.list);
    return found.list;
}

FUNCTION(playouts) {
    const yut_position *start;
    uint64_t games, seed, wins[YUT_MAX_TEAMS];
    double flat;
    yut_options options = watched_options(&(watch){0});
    if (!PyArg_ParseTuple(args, "O&O&O&d", as_position, &start, as_count, &games, as_count, &seed,
                          &flat) ||
        !UNLOCKED(yut_playouts(start, flat, games, seed, &options, wins)))
        return NULL;
    return Py_BuildValue("(KKKK)", (unsigned long long)wins[0], (unsigned long long)wins[1],
                         (unsigned long long)wins[2], (unsigned long long)wins[3]);
}

PyMethodDef position_functions[] = {LISTED(position),       LISTED(read_position),
                                    LISTED(about_position), LISTED(read_move),
                                    LISTED(write_move),     LISTED(describe_move),
                                    LISTED(draw_position),  LISTED(plans),
                                    LISTED(playouts),       {0}};
