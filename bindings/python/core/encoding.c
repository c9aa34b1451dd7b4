/* Makes observations, and turns moves into actions and back. */
#include "core.h"

#include "encoding.h"

#include <string.h>

enum { PLACES = YUT_FINISHED + 1, MOST_OBSERVED = 32 /* throws of a kind, or owed */ };

int action_for(const yut_rules *rules, const yut_move *move) {
    int places[WAYS];
    size_t ways = yut_destinations(rules, move->from, move->thrown, places, WAYS);
    bool is_second_way = ways == WAYS && places[1] == move->to;
    return ((int)move->thrown * ORIGINS + move->from) * WAYS + is_second_way;
}

yut_move move_for(const yut_position *at, int action) {
    int way = action % WAYS, places[WAYS];
    yut_move move = {.thrown = (yut_throw)(action / WAYS / ORIGINS),
                     .from = action / WAYS % ORIGINS};
    int came_from =
        move.thrown == YUT_BACKDO ? yut_position_came_from(at, move.from) : YUT_NO_MEMORY;
    if (came_from != YUT_NO_MEMORY)
        move.to = came_from;
    else if ((size_t)way <
             yut_destinations(yut_position_rules(at), move.from, move.thrown, places, WAYS))
        move.to = places[way];
    else
        move.to = YUT_WAITING; /* a Backdo that is lost */
    return move;
}

layout layout_for(const yut_position *position) {
    const yut_rules *rules = yut_position_rules(position);
    int teams = yut_position_teams(position);
    layout own = {.teams = teams};
    own.memory_count = yut_rules_memories(rules, own.memories, YUT_MAX_MEMORIES);
    own.size = (size_t)(teams * PLACES + THROWS + 1 + teams - 1) + own.memory_count;
    return own;
}

void write_observation(const layout *own, const yut_position *at, yut_team team, float *out) {
    for (int seat = 0; seat < own->teams; seat++) {
        yut_team seated = (team + (yut_team)seat) % (yut_team)own->teams;
        int places[YUT_MAX_PIECES];
        memset(out, 0, PLACES * sizeof *out);
        for (size_t i = yut_position_places(at, seated, places); i--;) out[places[i]]++;
        out += PLACES;
    }
    for (int thrown = 0; thrown < THROWS; thrown++)
        *out++ = (float)Py_MIN(yut_position_banked(at, (yut_throw)thrown), MOST_OBSERVED);
    *out++ = (float)Py_MIN(yut_position_owed(at), MOST_OBSERVED);
    /* The last team's turn shows as all zeros. */
    for (int seat = 0; seat < own->teams - 1; seat++)
        *out++ = (float)(yut_position_turn(at) == (team + (yut_team)seat) % (yut_team)own->teams);
    for (const yut_memory *memory = own->memories; memory < own->memories + own->memory_count;
         memory++)
        *out++ = (float)(yut_position_came_from(at, memory->square) == memory->came_from);
}

static PyObject *new_floats(size_t count, float **numbers) {
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(count * sizeof(float)));
    if (bytes) *numbers = (float *)PyByteArray_AsString(bytes);
    return bytes;
}

FUNCTION(observe) {
    const yut_position *at;
    yut_team team;
    float *numbers;
    if (!PyArg_ParseTuple(args, "O&O&", as_position, &at, as_team, &team) || !has_team(at, team))
        return NULL;
    layout own = layout_for(at);
    PyObject *bytes = new_floats(own.size, &numbers);
    if (bytes) write_observation(&own, at, team, numbers);
    return bytes;
}

/* The most that each number of an observation can be, in any position of this one's game. */
FUNCTION(observation_limits) {
    const yut_position *at;
    float *limits;
    if (!PyArg_ParseTuple(args, "O&", as_position, &at)) return NULL;
    layout own = layout_for(at);
    size_t counts_end = (size_t)own.teams * PLACES, hand_end = counts_end + THROWS + 1;
    PyObject *bytes = new_floats(own.size, &limits);
    for (size_t i = 0; bytes && i < own.size; i++)
        limits[i] = (float)(i < counts_end ? YUT_MAX_PIECES : i < hand_end ? MOST_OBSERVED : 1);
    return bytes;
}

FUNCTION(action_of) {
    const yut_rules *rules;
    yut_move move;
    if (!PyArg_ParseTuple(args, "O&O&", as_move, &move, as_rules, &rules)) return NULL;
    if ((int)move.thrown >= THROWS || move.from >= ORIGINS)
        return PyErr_Format(PyExc_ValueError, "that move has no action");
    return PyLong_FromLong(action_for(rules, &move));
}

PyMethodDef encoding_functions[] = {
    LISTED(observe), LISTED(observation_limits), LISTED(action_of), {0}};
