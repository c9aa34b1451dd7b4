/* A game keeps the position after every event, so that an undo only shortens it. */
#include "game/game.h"

#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

/* In a record, the most bytes that an event or a whole header can add. */
enum { FIRST_ROOM = 64, EVENT_BYTES = 24, HEADER_BYTES = 1024 };

static bool is_valid(const yut_game_header *header, int teams) {
    for (int team = 0; team < teams && header->has_players; team++)
        if (!yut_player_name(header->players[team])) return false;
    return header->flat > 0 && header->flat < 1;
}

yut_status yut_game_set_header(yut_game *game, const yut_game_header *header) {
    if (!is_valid(header, game->moments->position.teams)) return YUT_ERROR_ARGUMENT;
    game->header = *header;
    return YUT_OK;
}

const yut_game_header *yut_game_get_header(const yut_game *game) {
    return &game->header;
}

void yut_game_set_names(yut_game *game, const yut_names *names) {
    game->names = *names;
    for (int team = 0; team < YUT_MAX_TEAMS; team++)
        game->name_list[team] = team < names->count ? game->names.of[team] : NULL;
}

const char *const *yut_game_names(const yut_game *game) {
    return game->name_list;
}

yut_status yut_game_new(const yut_position *start, const yut_game_header *header, yut_game **game) {
    yut_game fresh = {header ? *header : (yut_game_header){YUT_DEFAULT_FLAT},
                      .moments = &(yut_moment){.position = *start}};
    *game = NULL;
    return is_valid(&fresh.header, start->teams) ? yut_game_copy(&fresh, game) : YUT_ERROR_ARGUMENT;
}

yut_status yut_game_copy(const yut_game *game, yut_game **copy) {
    size_t moments = MAX(game->length, game->typed_events) + 1;
    yut_game *made = malloc(sizeof *made);
    *copy = NULL;
    if (!made) return YUT_ERROR_MEMORY;
    *made = *game;
    made->room = MAX(moments, FIRST_ROOM);
    made->moments = malloc(made->room * sizeof *made->moments);
    made->typed = game->typed ? malloc(game->typed_bytes) : NULL;
    if (!made->moments || (game->typed && !made->typed)) {
        yut_game_free(made);
        return YUT_ERROR_MEMORY;
    }
    memcpy(made->moments, game->moments, moments * sizeof *made->moments);
    if (game->typed) memcpy(made->typed, game->typed, game->typed_bytes);
    yut_game_set_names(made, &game->names);
    *copy = made;
    return YUT_OK;
}

void yut_game_free(yut_game *game) {
    if (!game) return;
    free(game->moments);
    free(game->typed);
    free(game);
}

size_t yut_game_length(const yut_game *game) {
    return game->length;
}

const yut_position *yut_game_position(const yut_game *game) {
    return &game->moments[game->length].position;
}

const yut_event *yut_game_event(const yut_game *game, size_t index) {
    return index < game->length ? &game->moments[index + 1].event : NULL;
}

const yut_position *yut_game_position_after(const yut_game *game, size_t events) {
    return events <= game->length ? &game->moments[events].position : NULL;
}

size_t yut_game_moves_among(const yut_game *game, size_t events) {
    return game->moments[MIN(events, game->length)].moves;
}

bool yut_is_same_event(const yut_event *first, const yut_event *second) {
    return first->is_move == second->is_move && yut_is_same_move(&first->move, &second->move);
}

bool yut_game_is_full(const yut_game *game) {
    size_t added = game->length - MIN(game->length, game->typed_events) + 1;
    return game->length == YUT_MAX_EVENTS ||
           game->typed_bytes + HEADER_BYTES + added * EVENT_BYTES > YUT_MAX_RECORD;
}

static yut_status add_moment(yut_game *game, const yut_moment *next) {
    if (yut_game_is_full(game)) return YUT_ERROR_ILLEGAL;
    if (game->length + 1 == game->room) {
        yut_moment *larger = realloc(game->moments, 2 * game->room * sizeof *larger);
        if (!larger) return YUT_ERROR_MEMORY;
        game->moments = larger;
        game->room *= 2;
    }
    yut_moment *slot = &game->moments[game->length + 1];
    if (game->length < game->typed_events && !yut_is_same_event(&slot->event, &next->event))
        game->typed_events = game->length;
    *slot = *next;
    game->length++;
    return YUT_OK;
}

yut_status yut_game_throw(yut_game *game, yut_throw thrown) {
    yut_moment next = game->moments[game->length];
    next.event = (yut_event){false, {next.position.turn, thrown}};
    next.tosses += thrown != YUT_NAK;
    yut_status status = yut_position_throw(&next.position, thrown);
    return status == YUT_OK ? add_moment(game, &next) : status;
}

yut_status yut_game_toss(yut_game *game, yut_throw *thrown, unsigned *flat_sides) {
    const yut_moment *now = &game->moments[game->length];
    if (!game->header.has_seed) return YUT_ERROR_ARGUMENT;
    yut_throw shown = yut_toss(now->position.rules, game->header.flat, game->header.seed,
                               now->tosses, flat_sides);
    if (thrown) *thrown = shown;
    return yut_game_throw(game, shown);
}

yut_status yut_game_play(yut_game *game, const yut_move *move) {
    yut_moment next = game->moments[game->length];
    if (!yut_find_move(&next.position, move, &next.event.move)) return YUT_ERROR_ILLEGAL;
    next.event.is_move = true;
    next.moves++;
    next.position = yut_after_move(&next.position, &next.event.move);
    return add_moment(game, &next);
}

yut_status yut_game_rewind(yut_game *game, size_t events) {
    if (events > game->length) return YUT_ERROR_ARGUMENT;
    game->length = events;
    return YUT_OK;
}
