/* The library's game. JavaScript holds its address, and frees it: see src/arena.ts. */
#include "take.h"

static yut_status put_header(const yut_game *game) {
    const yut_game_header *header = yut_game_get_header(game);
    const yut_position *start = yut_game_position_after(game, 0);
    const char *const *names = yut_game_names(game);
    yut_status status = YUT_OK;
    open_object("value");
    put_number("address", (double)(uintptr_t)game);
    put_number("flat", header->flat);
    if (header->has_seed) put_seed("seed", header->seed);
    PUT_VIEW(status, "start", yut_view_position, start);
    open_list("players");
    for (int team = 0; header->has_players && team < yut_position_teams(start); team++)
        put_name(NULL, yut_player_name(header->players[team]));
    close_value();
    open_list("names");
    for (int team = 0; team < YUT_MAX_TEAMS && names[team]; team++) put_text(NULL, names[team]);
    close_value();
    close_value();
    return status;
}

/* Gives JavaScript a new game, unless reading it has failed. */
static yut_status hand_over(yut_game *game, yut_reader *reader, yut_status status) {
    if (!status) status = put_header(game);
    if (status) yut_game_free(game);
    return finish_reading(reader, status);
}

/* `players` is empty, or has one for each team. */
EXPORT(game_new)(numbers *in, double flat, numbers *players, const text *names) {
    yut_game_header header = {.flat = flat, .has_players = players->size > 0};
    for (int team = 0; team < YUT_MAX_TEAMS; team++)
        header.players[team] = (yut_player)take(players);
    yut_position *start;
    yut_game *game = NULL;
    yut_reader *reader = NULL;
    yut_status status = take_position(in, &start);
    if (!status) status = yut_game_new(start, &header, &game);
    if (!status) status = start_reading(names, &reader);
    if (!status) status = yut_read_names(reader, game);
    yut_position_free(start);
    return hand_over(game, reader, status);
}

EXPORT(game_read)(const text *record) {
    yut_game *game = NULL;
    yut_reader *reader;
    yut_status status = start_reading(record, &reader);
    if (!status) status = yut_read_record(reader, &game);
    return hand_over(game, reader, status);
}

EXPORT(game_free)(yut_game *game) {
    yut_game_free(game);
    return YUT_OK;
}

EXPORT(game_write)(const yut_game *game) {
    yut_status status = YUT_OK;
    PUT_WRITTEN(status, "value", yut_write_record, game);
    return status;
}

EXPORT(game_set_seed)(yut_game *game, uint64_t seed) {
    yut_game_header header = *yut_game_get_header(game);
    header.has_seed = true;
    header.seed = seed;
    return yut_game_set_header(game, &header);
}

EXPORT(game_events)(const yut_game *game, size_t first) {
    yut_status status = YUT_OK;
    open_list("value");
    for (size_t i = first; i < yut_game_length(game); i++)
        PUT_VIEW(status, NULL, yut_view_event, game, i);
    return status;
}

static yut_status put_last_event(const yut_game *game, yut_status status) {
    PUT_VIEW(status, "value", yut_view_event, game, yut_game_length(game) - 1);
    return status;
}

EXPORT(game_throw)(yut_game *game, yut_throw thrown) {
    return put_last_event(game, yut_game_throw(game, thrown));
}

EXPORT(game_toss)(yut_game *game) {
    return put_last_event(game, yut_game_toss(game, NULL, NULL));
}

/* JavaScript has the move already, so this gives only the position after it. */
EXPORT(game_play)(yut_game *game, yut_throw thrown, int from, int to) {
    yut_status status = yut_game_play(game, &(yut_move){.thrown = thrown, .from = from, .to = to});
    PUT_VIEW(status, "value", yut_view_position, yut_game_position(game));
    return status;
}

EXPORT(game_enter)(yut_game *game, const text *events) {
    yut_reader *reader;
    yut_status status = start_reading(events, &reader);
    return finish_reading(reader, status ? status : yut_read_events(reader, game));
}

EXPORT(game_rewind)(yut_game *game, size_t events) {
    return yut_game_rewind(game, events);
}

/* What the game's own sticks show when the event with this index is theirs to make. */
EXPORT(game_toss_at)(const yut_game *game, size_t index) {
    yut_game *earlier;
    yut_throw thrown;
    unsigned flat_sides;
    yut_status status = yut_game_copy(game, &earlier);
    if (!status) status = yut_game_rewind(earlier, index);
    if (!status) status = yut_game_toss(earlier, &thrown, &flat_sides);
    if (!status) put_toss(thrown, flat_sides);
    yut_game_free(earlier);
    return status;
}
