/* Plays many games on without the interpreter's lock, and describes them in NumPy's arrays. This is
 * the C half of ../yutnori/envs/_batch.py, which says what each array holds. */
#include "core.h"

#include "encoding.h"
#include "system/clock.h"

#include <string.h>

enum { ROWS, CHOSEN, SEATS, OBSERVATIONS, MASKS, TURNS, WINNERS, LOSSES, ARRAYS };

typedef struct {
    const yut_odds *odds;
    layout encoding;
    yut_player level;
    int skips_forced;
    Py_buffer arrays[ARRAYS];
    size_t count;
    PyObject **owners; /* of the games in the chosen rows, and NULL in the others */
    yut_game **games;
} batch;

typedef yut_status row_fn(const batch *own, size_t row);

#define AT(type, array, index) ((type *)own->arrays[array].buf + (index))

static yut_status play_action(yut_game *game, int action) {
    yut_move move = move_for(yut_game_position(game), action);
    return yut_game_play(game, &move);
}

/* Makes one throw or move that needs no agent. Gives YUT_END if there is none. */
static yut_status play_unasked(const batch *own, yut_game *game, yut_team seat) {
    const yut_position *at = yut_game_position(game);
    yut_move move;
    if (yut_position_throw_due(at)) return yut_game_toss(game, NULL, NULL);
    if (yut_position_over(at, NULL)) return YUT_END;
    if (own->level == YUT_PLAYER_HUMAN || yut_position_turn(at) == seat) {
        bool is_skipped = own->skips_forced && yut_position_moves(at, &move, 1) == 1;
        return is_skipped ? yut_game_play(game, &move) : YUT_END;
    }
    yut_status status =
        yut_choose(own->odds, at, own->level, yut_game_get_header(game)->seed, &move);
    return status == YUT_OK ? yut_game_play(game, &move) : status;
}

/* The observation is the mover's, or once the game is over that of the row's seat. */
static void describe(const batch *own, size_t row, const yut_position *at) {
    yut_team winner, seat = (yut_team)*AT(int8_t, SEATS, row);
    bool over = yut_position_over(at, &winner);
    *AT(int8_t, TURNS, row) = (int8_t)(over ? NOBODY : (int)yut_position_turn(at));
    *AT(int8_t, WINNERS, row) = (int8_t)(over ? (int)winner : NOBODY);
    write_observation(&own->encoding, at, over ? seat : yut_position_turn(at),
                      AT(float, OBSERVATIONS, row * own->encoding.size));

    yut_move moves[YUT_MAX_MOVES];
    int8_t *mask = memset(AT(int8_t, MASKS, row * ACTIONS), 0, ACTIONS);
    for (size_t i = yut_position_moves(at, moves, COUNT_OF(moves)); i--;)
        mask[action_for(yut_position_rules(at), &moves[i])] = 1;
}

static yut_status advance_row(const batch *own, size_t row) {
    yut_game *game = own->games[row];
    int action = *AT(int16_t, CHOSEN, row);
    yut_status status = action == NO_ACTION ? YUT_OK : play_action(game, action);
    while (status == YUT_OK) status = play_unasked(own, game, (yut_team)*AT(int8_t, SEATS, row));
    if (status != YUT_END) return status;
    describe(own, row, yut_game_position(game));
    return YUT_OK;
}

static yut_status rate_row(const batch *own, size_t row) {
    const yut_position *at = yut_game_position(own->games[row]);
    yut_choice ranked[YUT_MAX_MOVES];
    size_t count;
    double *losses = AT(double, LOSSES, row *ACTIONS);
    yut_status status = yut_odds_rank(own->odds, at, ranked, COUNT_OF(ranked), &count);
    for (size_t i = 0; status == YUT_OK && i < count; i++)
        losses[action_for(yut_position_rules(at), &ranked[i].move)] = ranked->win - ranked[i].win;
    return status;
}

/* Many games do not fit in the processor's cache. So this asks early for a later row's game, and
 * for a nearer one's position, which the positions of its next events will follow in memory. */
static void prefetch_after(const batch *own, size_t row) {
    enum { NEARER = 2, LATER = 4, LINE = 64, GAME_LINES = 2, POSITION_LINES = 6 };
    if (row + LATER >= own->count || !own->games[row + NEARER] || !own->games[row + LATER]) return;
    const char *game = (const char *)own->games[row + LATER];
    const char *position = (const char *)yut_game_position(own->games[row + NEARER]);
    for (size_t line = 0; line < GAME_LINES; line++) __builtin_prefetch(game + line * LINE);
    for (size_t line = 0; line < POSITION_LINES; line++) __builtin_prefetch(position + line * LINE);
}

static yut_status for_each_row(const batch *own, row_fn *work) {
    watch watching = {.last_look = seconds_now()};
    yut_status status = YUT_OK;
    for (size_t row = 0; row < own->count && status == YUT_OK; row++) {
        if (!own->games[row]) continue;
        prefetch_after(own, row);
        status = goes_on(&watching, "", 0) ? work(own, row) : YUT_ERROR_CANCELLED;
    }
    return status;
}

/* Whether each array has so many bytes for each game. */
static bool has_sizes(const batch *own, const size_t *row_sizes) {
    for (size_t i = 0; i < ARRAYS; i++)
        if ((size_t)own->arrays[i].len != own->count * row_sizes[i])
            return succeeded(YUT_ERROR_ARGUMENT);
    return true;
}

static bool borrow_games(batch *own, PyObject *list) {
    own->owners = PyMem_Calloc(own->count, sizeof(PyObject *));
    own->games = PyMem_Calloc(own->count, sizeof(yut_game *));
    if (!own->owners || !own->games) return succeeded(YUT_ERROR_MEMORY);
    for (size_t row = 0; row < own->count; row++) {
        if (!*AT(bool, ROWS, row)) continue;
        PyObject *owner = PyList_GetItem(list, (Py_ssize_t)row);
        own->games[row] = borrow_game(owner);
        if (!own->games[row]) return false;
        own->owners[row] = owner;
    }
    return true;
}

/* Does the work in each chosen row, and then gives back the games and the arrays. */
static PyObject *run(batch *own, PyObject *list, const size_t *row_sizes, row_fn *work) {
    own->count = (size_t)PyList_Size(list);
    bool done =
        has_sizes(own, row_sizes) && borrow_games(own, list) && UNLOCKED(for_each_row(own, work));
    for (size_t row = 0; own->owners && row < own->count; row++)
        if (own->owners[row]) return_game(own->owners[row]);
    for (size_t i = 0; i < ARRAYS; i++) PyBuffer_Release(&own->arrays[i]);
    PyMem_Free(own->owners);
    PyMem_Free(own->games);
    return none_if(done);
}

FUNCTION(advance) {
    batch own = {0};
    Py_buffer *arrays = own.arrays;
    const yut_position *start;
    PyObject *list;
    if (!PyArg_ParseTuple(args, "O&O&O&pO!y*y*y*w*w*w*w*", as_odds, &own.odds, as_position, &start,
                          as_player, &own.level, &own.skips_forced, &PyList_Type, &list,
                          &arrays[ROWS], &arrays[CHOSEN], &arrays[SEATS], &arrays[OBSERVATIONS],
                          &arrays[MASKS], &arrays[TURNS], &arrays[WINNERS]))
        return NULL;
    own.encoding = layout_for(start);
    const size_t row_sizes[ARRAYS] = {
        [ROWS] = 1,        [CHOSEN] = sizeof(int16_t),
        [SEATS] = 1,       [OBSERVATIONS] = own.encoding.size * sizeof(float),
        [MASKS] = ACTIONS, [TURNS] = 1,
        [WINNERS] = 1};
    return run(&own, list, row_sizes, advance_row);
}

FUNCTION(losses) {
    batch own = {0};
    PyObject *list;
    if (!PyArg_ParseTuple(args, "O&O!y*w*", as_odds, &own.odds, &PyList_Type, &list,
                          &own.arrays[ROWS], &own.arrays[LOSSES]))
        return NULL;
    const size_t row_sizes[ARRAYS] = {[ROWS] = 1, [LOSSES] = ACTIONS * sizeof(double)};
    return run(&own, list, row_sizes, rate_row);
}

PyMethodDef batch_functions[] = {LISTED(advance), LISTED(losses), {0}};
