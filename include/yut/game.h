/* A game: its sticks and players, every throw and move so far, and undo. record.h saves and loads
 * it, and analysis.h reviews it. yut.h states the conventions for errors and threads. */
#ifndef YUT_GAME_H
#define YUT_GAME_H

#include <yut/rules.h>

/* Throw number `index` of the sticks for a seed, which is the same on every system. `flat_sides`,
 * which may be NULL, gets a bit for each stick that fell flat side up. */
YUT_API yut_throw yut_toss(const yut_rules *rules, double flat, uint64_t seed, uint64_t index,
                           unsigned *flat_sides);

/* Who plays a team. The levels, from easy to best, misjudge each move by less and less, and never
 * pass up a sure win. */
typedef enum yut_player {
    YUT_PLAYER_HUMAN = 0,   /* or anyone else but this library */
    YUT_PLAYER_RANDOM = 1,  /* any legal move */
    YUT_PLAYER_CAPTURE = 2, /* any capture, or else any move */
    YUT_PLAYER_EASY = 3,
    YUT_PLAYER_MEDIUM = 4,
    YUT_PLAYER_HARD = 5,
    YUT_PLAYER_BEST = 6
} yut_player;

/* "human", "random" and so on; NULL for an unknown player. */
YUT_API const char *yut_player_name(yut_player player);

/* How a game is played, besides its rules. */
typedef struct yut_game_header {
    double flat; /* the chance that a stick lands flat side up */
    bool has_seed, has_players;
    uint64_t seed; /* for yut_game_toss and yut_choose */
    yut_player players[YUT_MAX_TEAMS];
} yut_game_header;

/* A throw or a move. For a throw only the move's team and thrown are set. */
typedef struct yut_event {
    bool is_move;
    yut_move move;
} yut_event;

/* The most throws and moves that a game may hold, so that its record can always be read again. */
enum { YUT_MAX_EVENTS = 20000 };

/* The most bytes in its record, and in a team's name. */
enum { YUT_MAX_RECORD = 16 << 20, YUT_MAX_NAME = 60 };

/* What a function returns of a game lasts until the game next changes. */
typedef struct yut_game yut_game;

/* A game from a copy of `start`. A NULL `header` gives the usual sticks, with no seed or players.
 * Errors: as yut_game_set_header; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_new(const yut_position *start, const yut_game_header *header,
                                yut_game **game);

/* A new game that is the same in every way. Errors: YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_copy(const yut_game *game, yut_game **copy);

/* Frees a game that the caller made, copied or read. */
YUT_API void yut_game_free(yut_game *game);

/* Its sticks, seed and players. */
YUT_API const yut_game_header *yut_game_get_header(const yut_game *game);

/* Changes them. Errors: YUT_ERROR_ARGUMENT unless flat is above 0 and below 1 and each player is
 * known. */
YUT_API yut_status yut_game_set_header(yut_game *game, const yut_game_header *header);

/* YUT_MAX_TEAMS names for yut_team_name, which are NULL until yut_read_names has set them. */
YUT_API const char *const *yut_game_names(const yut_game *game);

/* The position now. */
YUT_API const yut_position *yut_game_position(const yut_game *game);

/* How many throws and moves there have been. */
YUT_API size_t yut_game_length(const yut_game *game);

/* One of them, from 0; NULL past the end. */
YUT_API const yut_event *yut_game_event(const yut_game *game, size_t index);

/* The position after so many events, where 0 gives the start; NULL past the end. */
YUT_API const yut_position *yut_game_position_after(const yut_game *game, size_t events);

/* How many of the first events are moves. */
YUT_API size_t yut_game_moves_among(const yut_game *game, size_t events);

/* Enters a throw of real sticks.
 * Errors: as yut_position_throw; YUT_ERROR_ILLEGAL if the game is full; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_throw(yut_game *game, yut_throw thrown);

/* Throws the game's own sticks. The result depends only on the seed and on how many throws came
 * before, Nak aside, so an undo changes no luck. `thrown` and `flat_sides` may be NULL.
 * Errors: YUT_ERROR_ARGUMENT if the game has no seed; as yut_game_throw. */
YUT_API yut_status yut_game_toss(yut_game *game, yut_throw *thrown, unsigned *flat_sides);

/* Plays a move. Only its thrown, from and to are read.
 * Errors: YUT_ERROR_ILLEGAL if it is not legal, or the game is full; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_play(yut_game *game, const yut_move *move);

/* Undoes all but the first events. Errors: YUT_ERROR_ARGUMENT if there are fewer. */
YUT_API yut_status yut_game_rewind(yut_game *game, size_t events);

#endif
